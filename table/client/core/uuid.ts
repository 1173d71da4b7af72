/** Typings: `parseUuid` in common/utils/helpers; `fromUuid` and `fromUuidSync` in client/utils/helpers. */
import type { Data, Loose } from "../../shared/loose.ts";

export function parseUuid(uuid: string): Data | null {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [primaryType = "", primaryId, ...embedded] = parts;
  const collection = pack ? game.packs.get(pack) : game.collections.get(primaryType);
  return { uuid, type: parts.at(-2), id: parts.at(-1), collection, embedded, primaryType, primaryId };
}

/** Follows `[type, id, …]` down from a document. */
export function descend(root: Loose, path: string[]): Loose {
  let document = root;
  for (let index = 0; document && index < path.length; index += 2) {
    const [type, id] = path.slice(index);
    const synthetic = document.documentName === "Token" && type === "Actor";
    document = synthetic ? document.actor : document.getEmbeddedDocument(type, id);
  }
  return document ?? null;
}

export async function fromUuid(uuid: string): Promise<Loose> {
  const { collection, primaryId, embedded } = parseUuid(uuid) ?? {};
  return descend(await (collection?.getDocument?.(primaryId) ?? collection?.get(primaryId)), embedded);
}

/** Gives only the index entry of a compendium's document, since Foundry may have dropped it from its cache. */
export function fromUuidSync(uuid: string, { strict = true } = {}): Loose {
  const { collection, primaryId, embedded } = parseUuid(uuid) ?? {};
  if (!collection?.index) return descend(collection?.get(primaryId), embedded);
  if (embedded.length && strict) throw new Error(`fromUuidSync cannot reach inside a compendium's document: ${uuid}`);
  const entry = !embedded.length && collection.index.get(primaryId);
  return entry ? { ...entry, pack: collection.collection } : null;
}
