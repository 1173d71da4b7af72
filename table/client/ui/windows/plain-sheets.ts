import { DocumentSheetV2 } from "../application/document-sheet.ts";
import type { FormDataExtended } from "../application/form-data.ts";
import type { Context } from "../application/options.ts";
import { h, textButton } from "../dom.ts";

const CHANGE_TYPES = ["add", "subtract", "multiply", "override", "upgrade", "downgrade"];

const field = (label: string, control: HTMLElement) =>
  h("label", { class: "form-group" }, h("span", {}, label), h("div", { class: "form-fields" }, control));

/** A name, some fields and a button that saves them. */
class PlainSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: object = {
    window: { contentClasses: ["standard-form"] },
    position: { width: 520 },
    form: { closeOnSubmit: true },
  };

  override _replaceHTML(fields: unknown, content: HTMLElement): void {
    const name = field("Name", h("input", { type: "text", name: "name", value: this.document.name, required: true }));
    const footer = h("footer", { class: "form-footer" }, h("button", { type: "submit" }, "Save Changes"));
    content.replaceChildren(name, ...(fields as HTMLElement[]), footer);
  }
}

/** An effect's changes, in v14's `system.changes` (T14 `client/applications/sheets/active-effect-config`). */
export class ActiveEffectConfig extends PlainSheet {
  static override DEFAULT_OPTIONS = { classes: ["active-effect-config"] };

  /** There is always one empty row to fill in, and a row without a key is dropped. */
  override _renderHTML(): HTMLElement[] {
    const { disabled, system } = this.document.toObject();
    const rows = [...system.changes, { key: "", type: "add", value: "" }].map(({ key, type, value }, index) => {
      const named = (part: string, label: string) => ({ name: `system.changes.${index}.${part}`, "aria-label": label });
      return h(
        "div",
        { class: "form-fields" },
        h("input", { ...named("key", "Attribute key"), type: "text", value: key, placeholder: "Attribute key" }),
        h(
          "select",
          named("type", "Change"),
          ...CHANGE_TYPES.map((each) => h("option", { selected: each === type }, each)),
        ),
        h("input", { ...named("value", "Value"), type: "text", value: String(value), placeholder: "Value" }),
      );
    });
    return [field("Suspended", h("input", { type: "checkbox", name: "disabled", checked: disabled })), ...rows];
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, data: FormDataExtended): Context {
    const submitted = super._processFormData(event, form, data);
    const { changes } = submitted.system as { changes: Record<string, { key: string }> };
    return { ...submitted, system: { changes: Object.values(changes).filter(({ key }) => key) } };
  }
}

/** T14 `client/applications/sheets/macro-config`. */
export class MacroConfig extends PlainSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["macro-config"],
    actions: {
      execute(this: MacroConfig) {
        return this.document.execute();
      },
    },
  };

  override _renderHTML(): HTMLElement[] {
    const command = h("textarea", { name: "command", rows: 12, "aria-label": "Command" }, this.document.command);
    return [command, textButton("fa-dice-d20", "execute", "Execute Macro")];
  }

  /** A macro in a locked pack can still be run. */
  override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    this.element.querySelector("[data-action=execute]")?.removeAttribute("disabled");
  }
}
