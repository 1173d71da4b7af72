import { ApplicationV2 } from "../application/application.ts";
import type { FormDataExtended } from "../application/form-data.ts";
import type { Doc } from "../documents.ts";
import { h, icon, localize } from "../dom.ts";

function control(id: string, setting: Doc): HTMLElement {
  const value = game.settings.get(setting.namespace, setting.key);
  const base = { id: `settings-config-${id}`, name: id };
  const choices = setting.choices ?? setting.type?.choices;
  if (choices) {
    const options = Object.entries<string>(choices).map(([key, label]) =>
      h("option", { value: key, selected: key === String(value) }, localize(label)),
    );
    return h("select", { ...base, "data-dtype": typeof value === "number" && "Number" }, ...options);
  }
  if (typeof value === "boolean") return h("input", { ...base, type: "checkbox", checked: value });
  return h("input", { ...base, ...setting.range, type: typeof value === "number" ? "number" : "text", value });
}

const group = ({ name, hint }: Doc, field: HTMLElement) =>
  h(
    "div",
    { class: "form-group" },
    h("label", { for: field.id || null }, localize(name ?? "")),
    h("div", { class: "form-fields" }, field),
    hint && h("p", { class: "hint" }, localize(hint)),
  );

function section(namespace: string, title: string): HTMLElement {
  const fieldset = h("fieldset", { "data-category": namespace }, h("legend", {}, title));
  for (const [key, menu] of game.settings.menus) {
    if (!key.startsWith(`${namespace}.`) || (menu.restricted && !game.user.isGM)) continue;
    const attributes = { type: "button", "data-action": "openSubmenu", "data-key": key };
    fieldset.append(group(menu, h("button", attributes, menu.icon && icon(menu.icon), localize(menu.label))));
  }
  for (const [id, setting] of game.settings.settings) {
    const mine = setting.scope !== "world" || game.user.isGM;
    if (setting.namespace === namespace && setting.config && mine)
      fieldset.append(group(setting, control(id, setting)));
  }
  return fieldset;
}

/** T14 `client/applications/settings/config`. A menu's class is built with no arguments. */
export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", icon: "fa-solid fa-gears", resizable: true, contentClasses: ["standard-form"] },
    position: { width: 580, height: 640 },
    form: { closeOnSubmit: true, handler: SettingsConfig.#save },
    actions: {
      openSubmenu: (_event: Event, target: HTMLElement) =>
        new (game.settings.menus.get(target.dataset.key).type)().render(true),
    },
  };

  static async #save(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Promise<void> {
    let reload = false;
    for (const [id, value] of Object.entries(data.object)) {
      const { namespace, key, requiresReload } = game.settings.settings.get(id);
      if (game.settings.get(namespace, key) === value) continue;
      await game.settings.set(namespace, key, value);
      reload ||= requiresReload;
    }
    if (reload) location.reload();
  }

  override _renderHTML(): HTMLElement[] {
    const save = h("button", { type: "submit" }, icon("fa-solid fa-floppy-disk"), "Save Changes");
    return [
      h(
        "div",
        { class: "scrollable standard-form" },
        section(game.system.id, game.system.title),
        section("core", "Practice table"),
      ),
      h("footer", { class: "form-footer" }, save),
    ];
  }

  override _replaceHTML(parts: unknown, content: HTMLElement): void {
    content.replaceChildren(...(parts as HTMLElement[]));
  }
}
