import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Packs } from "./check.ts";

/** Writes each pack as a LevelDB folder of `outDir`. foundryvtt-cli reads files, so the documents pass through some. */
export async function compilePacks(packs: Packs, outDir: string): Promise<void> {
  const staging = await mkdtemp(join(tmpdir(), "yield-or-bleed-packs-"));
  try {
    for (const [name, documents] of packs) {
      const folder = join(staging, name);
      await mkdir(folder);
      await Promise.all(documents.map((doc) => writeFile(join(folder, `${doc._id}.json`), JSON.stringify(doc))));
      await compilePack(folder, join(outDir, name));
    }
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
