/** Typings: client/documents/item. */
import type { Data, Loose } from "../../shared/loose.ts";
import { EmbeddedCollectionField } from "../data/document-fields.ts";
import { ClientDocument } from "./client-document.ts";
import { image, listed, owned, typed } from "./schema.ts";

export class Item extends ClientDocument {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Data {
    return {
      ...listed(),
      ...owned(),
      ...typed("Item"),
      img: image((source: Data) => this.implementation.getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): Data {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Loose {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  override getUserLevel(user?: Loose): number {
    return this.parent ? this.parent.getUserLevel(user) : super.getUserLevel(user);
  }

  getRollData(): Data {
    return this.system;
  }
}
