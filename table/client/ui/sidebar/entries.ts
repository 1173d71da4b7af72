import { setDragData } from "../application/drag-drop.ts";
import type { Doc } from "../documents.ts";
import { closest, h, icon } from "../dom.ts";

/** A searchable list of documents or index entries, which drag as `{type, uuid}` (T14 `client/documents/abstract`). */
export function entryList(type: string, entries: Doc[], folders: Doc[] = []): HTMLElement {
  const row = (entry: Doc) =>
    h(
      "li",
      {
        class: "directory-item entry document",
        "data-entry-id": entry._id,
        "data-uuid": entry.uuid,
        draggable: "true",
      },
      entry.img && h("img", { class: "thumbnail", src: entry.img, alt: "", loading: "lazy", draggable: "false" }),
      h("button", { type: "button", class: "entry-name", "data-action": "activateEntry" }, entry.name),
    );
  const folderOf = (entry: Doc) => folders.find((folder) => folder.id === (entry.folder?.id ?? entry.folder));
  const list = h("ol", { class: "directory-list plain" });
  for (const folder of [...folders, undefined]) {
    const rows = entries.filter((entry) => folderOf(entry) === folder).map(row);
    if (folder && rows.length)
      list.append(h("li", { class: "folder-header" }, icon("fa-solid fa-folder-open"), folder.name));
    list.append(...rows);
  }
  list.addEventListener("dragstart", (event) => {
    const uuid = closest(event, "[data-uuid]")?.dataset.uuid;
    if (uuid) setDragData(event, { type, uuid });
  });
  return list;
}

/** Draws a header with a search box above a list, keeping the search and the scroll from the last time. */
export function showDirectory(content: HTMLElement, list: HTMLElement, actions: (HTMLElement | false)[]): void {
  const before = content.querySelector<HTMLInputElement>("input[type=search]");
  const scrolled = content.querySelector(".directory-list")?.scrollTop;
  const search = h("input", {
    type: "search",
    name: "search",
    placeholder: "Search",
    "aria-label": "Search",
    value: before?.value,
  });
  const filter = () => {
    const wanted = search.value.toLowerCase();
    for (const row of list.querySelectorAll<HTMLElement>("li"))
      row.hidden = !row.textContent?.toLowerCase().includes(wanted);
  };
  search.addEventListener("input", filter);
  filter();
  // Systems add their buttons to `.directory-header .header-actions`, and to `.directory-footer`.
  const header = h(
    "header",
    { class: "directory-header flexcol" },
    h("div", { class: "header-actions action-buttons flexrow" }, ...actions),
    search,
  );
  content.replaceChildren(header, list, h("footer", { class: "directory-footer action-buttons flexcol" }));
  if (scrolled) list.scrollTop = scrolled;
}

/** Copies a document from a pack, or from an actor, into the world. */
export function importDocument(source: Doc): Promise<Doc> {
  const collection = game.collections.get(source.documentName);
  return collection.documentClass.create(collection.fromCompendium(source, { clearFolder: true }));
}
