import { buildClient } from "../../../table/build.ts";
import { build } from "../../../tools/build.ts";
import { findChromium } from "../../../tools/chromium.ts";
import { clientDir, systemDir } from "./folders.ts";

export default async function setup() {
  findChromium();
  if (process.env.SKIP_BUILD) return;
  await Promise.all([build({ outDir: systemDir }), buildClient({ outDir: clientDir })]);
}
