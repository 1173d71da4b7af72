import type { Doc } from "../documents.ts";
import { closest } from "../dom.ts";
import { TextEditor } from "../text-editor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DragDrop, setDragData } from "./drag-drop.ts";
import type { Context, RenderOptions } from "./options.ts";

const SORT_STEP = 100_000;

/** What actor and item sheets share in v14: `.draggable` rows drag, and the whole sheet takes drops. */
class DropSheet extends DocumentSheetV2 {
  #dragDrop?: DragDrop;

  get _dragDrop(): DragDrop {
    this.#dragDrop ??= new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    });
    return this.#dragDrop;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this._dragDrop.bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if (closest(event, "[data-link]")) return;
    const { itemId, effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const dragged = itemId ? this.document.items.get(itemId) : this.document.effects.get(effectId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data) === false) return;
    const dropped = data.uuid ? await fromUuid(data.uuid) : null;
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Doc): Promise<Doc> {
    return dropped.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Doc): Promise<Doc> {
    if (!this.document.isOwner || effect.parent === this.document) return null;
    const [created = null] = await this.document.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    return created;
  }
}

/** T14 `client/applications/sheets/actor-sheet`. */
export class ActorSheetV2 extends DropSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 600 } };

  get actor(): Doc {
    return this.document;
  }

  get token(): Doc {
    return this.document.token ?? null;
  }

  override async _onDropDocument(event: DragEvent, dropped: Doc): Promise<Doc> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    return super._onDropDocument(event, dropped);
  }

  async _onDropActor(_event: DragEvent, _actor: Doc): Promise<Doc> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Doc): Promise<Doc> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.get(item.id);
    const [created = null] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created;
  }

  _onSortItem(event: DragEvent, item: Doc): Promise<Doc[]> | undefined {
    const row = closest(event, "[data-item-id]");
    if (!row?.parentElement || row.dataset.itemId === item.id) return;
    const ids = [...row.parentElement.children].flatMap((each) => (each as HTMLElement).dataset.itemId ?? []);
    const order = ids.filter((id) => id !== item.id);
    order.splice(ids.indexOf(row.dataset.itemId as string), 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

/** T14 `client/applications/sheets/item-sheet`. */
export class ItemSheetV2 extends DropSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 480 } };

  get item(): Doc {
    return this.document;
  }

  get actor(): Doc {
    return this.document.actor;
  }
}
