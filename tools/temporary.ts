import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A new folder that goes when the process ends. An installed package may have no right to write to its own. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "yield-or-bleed-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
