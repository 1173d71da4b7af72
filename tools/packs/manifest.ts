import manifest from "../../system.json" with { type: "json" };
import { PackError } from "./sources.ts";

export const MANIFEST = manifest;

/** The kind of document in a pack, such as `Item`. */
export function documentNameOf(pack: string): string {
  const found = manifest.packs.find(({ name }) => name === pack);
  if (!found) throw new PackError(`system.json has no pack named "${pack}"`);
  return found.type;
}
