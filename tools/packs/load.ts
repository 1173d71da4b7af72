/** Turns a pack's sources into the whole documents that Foundry stores. */
import { inRoot } from "../paths.ts";
import type { PackDocument } from "./document.ts";
import { type ItemDocument, itemDocument } from "./items.ts";
import { documentNameOf } from "./manifest.ts";
import { type Source, Sources } from "./sources.ts";

const KINDS: Record<string, { collection: string; make(source: Source, sources: Sources): PackDocument }> = {
  Item: { collection: "items", make: itemDocument },
};

export function loadPack(name: "weapons", sources?: Sources): ItemDocument<"weapon">[];
export function loadPack(name: "classes", sources?: Sources): ItemDocument<"class">[];
export function loadPack(name: string, sources?: Sources): PackDocument[];
export function loadPack(name: string, sources = new Sources(inRoot("packs"))): PackDocument[] {
  const kind = KINDS[documentNameOf(name)];
  if (!kind) return [];
  return sources.of(name).map((source) => {
    const document = kind.make(source, sources);
    return { ...document, _key: `!${kind.collection}!${document._id}` };
  });
}
