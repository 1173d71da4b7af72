import { join } from "node:path";
import { buildClient } from "../table/build.ts";
import { build } from "./build.ts";
import { temporaryFolder } from "./temporary.ts";

/** Builds the system and the practice table into a temporary folder, and gives what `startTable` needs. */
export async function buildTable(): Promise<{ systemDir: string; clientDir: string }> {
  const folder = temporaryFolder();
  const systemDir = join(folder, "system");
  const clientDir = join(folder, "client");
  await Promise.all([build({ outDir: systemDir }), buildClient({ outDir: clientDir })]);
  return { systemDir, clientDir };
}
