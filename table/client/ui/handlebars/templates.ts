import Handlebars from "handlebars";
import { track } from "../../core/activity.ts";

const CORE = import.meta.glob<string>("./templates/**/*.hbs", { eager: true, query: "?raw", import: "default" });

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function source(path: string): Promise<string> {
  const core = CORE[`./${path}`];
  if (core !== undefined) return core;
  const response = path.startsWith("systems/") && /\.(hbs|html)$/.test(path) ? await fetch(`/${path}`) : null;
  if (!response?.ok) throw new Error(`There is no template at "${path}".`);
  return response.text();
}

/** Loading a template also registers it as a partial (T14 `client/applications/handlebars`). */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  let loading = compiled.get(path);
  if (!loading) {
    loading = track(source(path)).then((text) => Handlebars.compile(text, { preventIndent: true }));
    compiled.set(path, loading);
  }
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

/** Templates may read getters and methods of documents, as draw-steel's do. */
export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
