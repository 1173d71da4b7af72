import { embeddedOf, kindOf, WORLD_TYPES } from "../shared/hierarchy.ts";
import type { Data } from "../shared/loose.ts";
import { deepClone, randomID } from "../shared/objects.ts";
import type { Fault, PackSummary } from "../shared/protocol.ts";

export type Store = Map<string, Data>;

export interface Pack {
  metadata: Data;
  locked: boolean;
  documents: Store;
}

/** A world as JSON. Everything is optional, so a fixture can be as small as its test. */
export interface SavedWorld {
  /** By collection: `actors`, `items`, `scenes`, `combats`, `messages`, `journal`, `macros`, `folders`, `users`. */
  documents?: Record<string, Data[]>;
  /** By `namespace.key`. */
  settings?: Data;
  /** The world's own compendiums. */
  packs?: { name: string; label: string; type: string; locked?: boolean; documents: Data[] }[];
}

export const CORE_VERSION = "14.366";

export const USERS = [
  { _id: "userGamemaster01", name: "Gamemaster", role: 4, color: "#b5432e" },
  { _id: "userGamemaster02", name: "Assistant", role: 4, color: "#8a6d1d" },
  { _id: "userPlayerAda001", name: "Ada", role: 1, color: "#2f6fb0" },
  { _id: "userPlayerBen002", name: "Ben", role: 1, color: "#3b8a4a" },
  { _id: "userPlayerCy0003", name: "Cy", role: 1, color: "#8550b0" },
];

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

export const toStore = (documents: Data[]): Store => new Map(documents.map((document) => [document._id, document]));

export function summarize({ metadata, locked, documents }: Pack): PackSummary {
  const index = [...documents.values()].map((entry) => Object.fromEntries(INDEXED.map((key) => [key, entry[key]])));
  return { metadata, locked, index };
}

/** Everything that the server holds. Like Foundry's server, it never runs the system's data models. */
export class World {
  readonly manifest: Data;
  readonly packs: Map<string, Pack>;
  readonly settings: Data;
  readonly faults = new Set<Fault>();
  readonly #stores = new Map<string, Store>(WORLD_TYPES.map((type) => [type, new Map()]));

  constructor(manifest: Data, packs: Pack[], saved: SavedWorld) {
    this.manifest = manifest;
    this.packs = new Map(packs.map((pack) => [pack.metadata.id, pack]));
    this.settings = deepClone(saved.settings ?? {});
    this.seed("User", USERS);
    for (const type of WORLD_TYPES) this.seed(type, saved.documents?.[kindOf(type).collection] ?? []);
    for (const { documents, locked = false, ...metadata } of saved.packs ?? []) {
      const stamped = documents.map((document) => this.complete(metadata.type, deepClone(document)));
      Object.assign(this.addPack(metadata), { locked, documents: toStore(stamped) });
    }
  }

  store(type: string, pack: string | null = null): Store {
    const store = pack ? this.pack(pack).documents : this.#stores.get(type);
    if (!store) throw new Error(`A ${type} needs a parent document.`);
    return store;
  }

  pack(id: string): Pack {
    const pack = this.packs.get(id);
    if (!pack) throw new Error(`There is no compendium "${id}".`);
    return pack;
  }

  addPack({ name, label, type }: Data): Pack {
    const id = `world.${name}`;
    if (this.packs.has(id)) throw new Error(`The compendium "${id}" already exists.`);
    const metadata = { id, name, label, type, packageType: "world", packageName: "world", system: this.manifest.id };
    this.packs.set(id, { metadata, locked: false, documents: new Map() });
    return this.pack(id);
  }

  /** Stores documents as they are, telling nobody. */
  seed(type: string, documents: Data[]): void {
    for (const data of documents) {
      const document = this.complete(type, deepClone(data));
      this.store(type).set(document._id, document);
    }
  }

  /** The `_stats` of a write. Typings: `DocumentStatsField` in common/data/fields. */
  stats(userId: string | null): Data {
    return {
      coreVersion: CORE_VERSION,
      systemId: this.manifest.id,
      systemVersion: this.manifest.version,
      modifiedTime: Date.now(),
      lastModifiedBy: this.faults.has("no-modified-by") ? null : userId,
    };
  }

  /** Gives a document and those inside it their ids and `_stats`. A writer cannot choose the `_stats`; a save can. */
  complete(type: string, document: Data, userId?: string): Data {
    document._id ??= randomID();
    if (!kindOf(type).noStats) {
      const stats = this.stats(userId ?? document.author ?? null);
      // Foundry's two times for a new document are sometimes a millisecond apart (crucible's pack sources).
      stats.createdTime = stats.modifiedTime - 1;
      document._stats = userId ? { ...document._stats, ...stats } : { ...stats, ...document._stats };
    }
    for (const [childType, field] of embeddedOf(type)) {
      document[field] = (document[field] ?? []).map((child: Data) => this.complete(childType, child, userId));
    }
    return document;
  }

  documents(): Record<string, Data[]> {
    return Object.fromEntries(WORLD_TYPES.map((type) => [kindOf(type).collection, [...this.store(type).values()]]));
  }

  save(): Required<SavedWorld> {
    const packs = [...this.packs.values()]
      .filter(({ metadata }) => metadata.packageType === "world")
      .map(({ metadata: { name, label, type }, locked, documents }) => {
        return { name, label, type, locked, documents: [...documents.values()] };
      });
    return deepClone({ documents: this.documents(), settings: this.settings, packs });
  }
}
