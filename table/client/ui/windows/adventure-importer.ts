import { DocumentSheetV2 } from "../application/document-sheet.ts";
import { h, icon, parseFragment } from "../dom.ts";
import { TextEditor } from "../text-editor.ts";

/** T14 `client/applications/sheets/adventure-importer`. */
export class AdventureImporter extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["adventure-importer"],
    window: { icon: "fa-solid fa-download", contentClasses: ["standard-form"] },
    position: { width: 480 },
    form: {
      closeOnSubmit: true,
      handler(this: AdventureImporter) {
        return this.document.import();
      },
    },
  };

  override get isEditable(): boolean {
    return game.user.isGM;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const description = parseFragment(await TextEditor.enrichHTML(this.document.description));
    const submit = h("button", { type: "submit" }, icon("fa-solid fa-download"), "Import Adventure");
    return [
      h("section", {}, h("h2", {}, this.document.name), description),
      h("footer", { class: "form-footer" }, submit),
    ];
  }

  override _replaceHTML(parts: unknown, content: HTMLElement): void {
    content.replaceChildren(...(parts as HTMLElement[]));
  }
}
