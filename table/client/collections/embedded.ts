/** Typings: common/abstract/embedded-collection. A child's `_source` is the very entry in its parent's `_source`. */
import type { Data, Loose } from "../../shared/loose.ts";
import { DocumentCollection } from "./documents.ts";

export class EmbeddedCollection extends DocumentCollection {
  constructor(documentName: string, name: string, model: Loose) {
    super(documentName);
    this.name = name;
    Object.defineProperty(this, "model", { value: model });
  }

  override get _context(): Data {
    return { parent: this.model, pack: this.model.pack };
  }

  get _source(): Data[] {
    return this.model._source[this.name];
  }

  /** Brings the children into line with the parent's source, keeping the instances that are still there. */
  initialize({ strictChildren = false }: Data = {}): void {
    const known = new Map(this.entries());
    this.clear();
    for (const [index, source] of this._source.entries()) {
      let child = known.get(source._id);
      if (child) {
        if (child._source !== source) child._source = child._initializeSource(source);
        child._initialize();
      } else child = strictChildren ? this.#build(source) : this._load(source);
      if (!child) continue;
      this.set(child.id, child);
      this._source[index] = child._source;
    }
  }

  #build(source: Data): Loose {
    return new this.documentClass(source, { ...this._context, strictChildren: true });
  }

  override _add(source: Data): Loose {
    const child = this._load(source);
    this._source.push(child?._source ?? source);
    return child;
  }

  override _remove(id: string): void {
    super._remove(id);
    this.model._source[this.name] = this._source.filter((source) => source._id !== id);
  }

  toObject(source = true): Data[] {
    return this.map((child) => child.toObject(source));
  }
}
