/** What world, embedded and compendium collections share. Typings: client/documents/abstract/document-collection. */
import type { Data, Loose } from "../../shared/loose.ts";
import { Collection } from "../core/collection.ts";
import { Hooks } from "../core/hooks.ts";

export class DocumentCollection extends Collection {
  constructor(documentName: string) {
    super();
    this.documentName = documentName;
    this.apps = [];
    this._invalid = new Map<string, Data>();
  }

  get documentClass(): Loose {
    return CONFIG[this.documentName].documentClass;
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this._invalid.keys());
  }

  /** How this collection's documents are constructed. */
  get _context(): Data {
    return {};
  }

  /** An invalid stored document is reported and left out (foundryvtt/foundryvtt issue 8486). */
  _load(source: Data, context: Data = {}): Loose {
    try {
      const document = new this.documentClass(source, { ...this._context, ...context });
      this.set(document.id, document);
      this._invalid.delete(document.id);
      return document;
    } catch (error) {
      this._invalid.set(source._id, source);
      Hooks.onError("initialize", error as Error, { msg: `Failed to initialize ${this.documentName} [${source._id}]` });
      return undefined;
    }
  }

  _add(source: Data): Loose {
    return this._load(source);
  }

  _remove(id: string): void {
    this.delete(id);
    this._invalid.delete(id);
  }

  override get(id: string, { strict = false, invalid = false } = {}): Loose {
    const document = super.get(id) ?? (invalid ? this.getInvalid(id, { strict: false }) : undefined);
    if (strict && !document) throw new Error(`${this.documentName} "${id}" does not exist!`);
    return document;
  }

  getInvalid(id: string, { strict = true } = {}): Loose {
    const source = this._invalid.get(id);
    if (!source && strict) throw new Error(`${this.documentName} "${id}" is not in the set of invalid ids.`);
    return source && this.documentClass.fromSource(source, this._context);
  }

  get documentsByType(): Record<string, Loose[]> {
    const groups = Object.fromEntries(this.documentClass.TYPES.map((type: string) => [type, []]));
    for (const document of this.values()) groups[document.type]?.push(document);
    return groups;
  }

  render(force = false, context: Data = {}): void {
    for (const app of this.apps) app.render(force, { ...context });
  }
}
