import { ApplicationV2 } from "../application/application.ts";
import { openMenu } from "../application/menu.ts";
import type { Doc } from "../documents.ts";
import { closest, h, icon, localize } from "../dom.ts";
import { entryList, importDocument, showDirectory } from "./entries.ts";
import { AbstractSidebarTab } from "./tab.ts";

const documentAt = (target: HTMLElement) => fromUuid(target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid);

/** One pack's window (T14 `client/applications/sidebar/apps/compendium`). */
export class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["compendium-directory", "directory", "sidebar-popout"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { top: 60, left: 20, width: 300, height: 560 },
    actions: {
      activateEntry: async (_event: Event, target: HTMLElement) =>
        (await documentAt(target)).sheet?.render({ force: true }),
    },
  };

  get collection(): Doc {
    return this.options.collection;
  }

  override get title(): string {
    return localize(this.collection.metadata.label);
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const entries = [...(await this.collection.getIndex())].sort((a, b) => a.name.localeCompare(b.name));
    return entryList(this.collection.documentName, entries);
  }

  override _replaceHTML(list: unknown, content: HTMLElement): void {
    showDirectory(content, list as HTMLElement, []);
  }

  override async _onFirstRender(): Promise<void> {
    const visible = game.user.isGM && this.collection.documentName !== "Adventure";
    const onClick = async (_event: Event, row: HTMLElement) => importDocument(await documentAt(row));
    this.element.addEventListener("contextmenu", (event) => {
      const row = closest(event, "[data-uuid]");
      if (row) openMenu(event, row, [{ label: "Import", icon: "fa-solid fa-download", visible, onClick }]);
    });
  }
}

const windows = new Map<string, Compendium>();

export function compendiumFor(pack: Doc): Compendium {
  const app =
    windows.get(pack.collection) ??
    new Compendium({ id: `compendium-${pack.collection.replace(".", "_")}`, collection: pack });
  windows.set(pack.collection, app);
  return app;
}

/** T14 `client/applications/sidebar/tabs/compendium-directory`. */
export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS = {
    classes: ["directory", "flexcol"],
    window: { title: "Compendium Packs" },
    actions: {
      activateEntry: (_event: Event, target: HTMLElement) =>
        compendiumFor(game.packs.get(target.parentElement?.dataset.pack)).render({ force: true }),
    },
  };

  override _renderHTML(): HTMLElement {
    const row = (pack: Doc) =>
      h(
        "li",
        { class: "directory-item entry compendium", "data-pack": pack.collection },
        icon("fa-solid fa-book-atlas"),
        h(
          "button",
          { type: "button", class: "entry-name", "data-action": "activateEntry" },
          localize(pack.metadata.label),
        ),
      );
    return h("ol", { class: "directory-list plain" }, ...game.packs.filter((pack: Doc) => pack.visible).map(row));
  }

  override _replaceHTML(list: unknown, content: HTMLElement): void {
    showDirectory(content, list as HTMLElement, []);
  }
}
