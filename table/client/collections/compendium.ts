/** Typings: client/documents/collections/compendium-collection. */
import type { Data, Loose } from "../../shared/loose.ts";
import { getProperty, setProperty } from "../../shared/objects.ts";
import type { PackSummary } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { ask } from "../core/connection.ts";
import { DocumentCollection } from "./documents.ts";

function matches(source: Data, query: Data): boolean {
  return Object.entries(query).every(([key, wanted]) =>
    key.endsWith("__in") ? wanted.includes(getProperty(source, key.slice(0, -4))) : getProperty(source, key) === wanted,
  );
}

export class CompendiumCollection extends DocumentCollection {
  constructor({ metadata, locked, index }: PackSummary) {
    super(metadata.type);
    Object.assign(this, { metadata, locked, collection: metadata.id, title: metadata.label, index: new Collection() });
    for (const entry of index) this.#index(entry);
  }

  static async createCompendium(metadata: Data): Promise<CompendiumCollection> {
    return ask({ kind: "create-pack", metadata: { name: metadata.label.slugify({ strict: true }), ...metadata } });
  }

  override get _context(): Data {
    return { pack: this.collection };
  }

  get visible(): boolean {
    return this.getUserLevel(game.user) >= 2;
  }

  getUserLevel(user: Loose = game.user): number {
    const ownership = this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    const held = Object.entries<string>(ownership).filter(([role]) => user.hasRole(role));
    return user.isGM ? 3 : Math.max(0, ...held.map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level]));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async configure({ locked }: Data): Promise<void> {
    await ask({ kind: "lock-pack", pack: this.collection, locked });
  }

  async getIndex({ fields = [] }: Data = {}): Promise<Collection> {
    for (const source of fields.length ? await this.#read() : []) {
      const entry = this.index.get(source._id);
      for (const path of fields) setProperty(entry, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Loose> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  async getDocuments(query: Data = {}): Promise<Loose[]> {
    const sources = (await this.#read()).filter((source) => matches(source, query));
    return sources.map((source) => this.get(source._id) ?? this._load(source)).filter(Boolean);
  }

  async importDocument(document: Loose): Promise<Loose> {
    return this.documentClass.create(document.toObject(), { pack: this.collection });
  }

  override _add(source: Data): Loose {
    const { _id, name, img, type, sort, folder } = source;
    this.#index({ _id, name, img, type, sort, folder });
    return super._add(source);
  }

  override _remove(id: string): void {
    this.index.delete(id);
    super._remove(id);
  }

  #index(entry: Data): void {
    this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
  }

  #read(): Promise<Data[]> {
    return ask({ kind: "read-pack", pack: this.collection });
  }
}
