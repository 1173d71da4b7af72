import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { embeddedOf, kindOf } from "../shared/hierarchy.ts";
import type { Data } from "../shared/loose.ts";
import { type Pack, toStore } from "./world.ts";

/** LevelDB locks and rewrites a folder that it opens, so this reads a copy. */
async function readEntries(folder: string): Promise<Map<string, Data>> {
  const copy = await mkdtemp(join(tmpdir(), "practice-table-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    const entries = await database.iterator().all();
    await database.close();
    return new Map(entries);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** A parent lists its children's ids, and each child has a key such as `!actors.items!parentId.childId`. */
function assemble(entries: Map<string, Data>, type: string, path: string, ids: string): Data {
  const document = entries.get(`!${path}!${ids}`);
  if (!document) throw new Error(`The entry !${path}!${ids} is missing.`);
  for (const [child, field] of embeddedOf(type)) {
    document[field] = (document[field] ?? []).map((id: string) =>
      assemble(entries, child, `${path}.${field}`, `${ids}.${id}`),
    );
  }
  return document;
}

async function readPack(systemDir: string, systemId: string, declared: Data): Promise<Pack> {
  const { name, type, path = `packs/${name}` } = declared;
  const { collection } = kindOf(type);
  try {
    const entries = await readEntries(join(systemDir, path));
    const documents = [...entries]
      .filter(([key]) => key.startsWith(`!${collection}!`))
      .map(([, { _id }]) => assemble(entries, type, collection, _id));
    const metadata = { ...declared, id: `${systemId}.${name}`, packageType: "system", packageName: systemId };
    return { metadata, locked: true, documents: toStore(documents) };
  } catch (cause) {
    throw new Error(`The pack "${name}" cannot be read: ${(cause as Error).message}`, { cause });
  }
}

export const readPacks = (systemDir: string, manifest: Data): Promise<Pack[]> =>
  Promise.all((manifest.packs ?? []).map((declared: Data) => readPack(systemDir, manifest.id, declared)));
