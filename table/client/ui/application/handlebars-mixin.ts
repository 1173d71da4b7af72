import { parseFragment } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../handlebars/templates.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Context, FormConfiguration, RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfiguration>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

// biome-ignore lint/suspicious/noExplicitAny: TypeScript requires this signature of a mixin's base.
type Base = new (...args: any[]) => ApplicationV2;

const find = (root: Element, selector: string) => (selector ? root.querySelector(selector) : root);

/** T14 `client/applications/api/handlebars-application`. `PARTS` is not merged with a parent's. */
export function HandlebarsApplicationMixin<Parent extends Base>(parent: Parent) {
  return class HandlebarsApplication extends parent {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const { PARTS } = this.constructor as typeof HandlebarsApplication;
      return Object.fromEntries(Object.entries(PARTS).map(([id, part]) => [id, { ...part }]));
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`"${id}" is not a template part of ${this.constructor.name}.`);
      return part;
    }

    override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    async _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const holder = document.createElement("div");
        holder.append(parseFragment(html));
        // Only a root part may have several top elements (foundryvtt/foundryvtt issue 11492).
        if (!part.root && holder.children.length !== 1) {
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        }
        const element = part.root ? holder : (holder.firstElementChild as HTMLElement);
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    /** A part that is no longer configured stays in the window, and a new one is added at the end. */
    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const element = root ? content : fresh;
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Focus survives only on an element with an id or a name, and typing that was not yet submitted is lost. */
    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = [];
      for (const selector of this.#part(partId).scrollable ?? []) {
        const before = find(prior, selector);
        const after = !selector && this.#part(partId).root ? prior : find(fresh, selector);
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, top, left] of state.scrollPositions ?? []) if (top || left) element.scrollTo(left, top);
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(partId).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Context): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
