/** Builds the system as Foundry installs it: the bundle, templates, strings, icons, packs and manifest. */
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { build as bundle } from "vite";
import config from "../vite.config.ts";
import { iconsIn, STANDARD_ICONS, writeIcons } from "./icons.ts";
import { checkedPacks } from "./packs/check.ts";
import { compilePacks } from "./packs/compile.ts";
import { inRoot } from "./paths.ts";

export interface BuildOptions {
  /** Emptied first. */
  outDir: string;
  /** The folder of pack sources. */
  packsDir?: string;
}

function iconsInCode(): string[] {
  return ["src", "templates", "styles"]
    .filter((folder) => existsSync(inRoot(folder)))
    .flatMap((folder) =>
      readdirSync(inRoot(folder), { recursive: true, encoding: "utf8" }).map((file) => inRoot(folder, file)),
    )
    .filter((path) => /\.(ts|hbs|css)$/.test(path))
    .flatMap((path) => iconsIn(readFileSync(path, "utf8")));
}

export async function build({ outDir, packsDir = inRoot("packs") }: BuildOptions): Promise<void> {
  const packs = checkedPacks(packsDir);
  await bundle({
    ...config,
    configFile: false,
    logLevel: "warn",
    build: { ...config.build, outDir: resolve(outDir), emptyOutDir: true, reportCompressedSize: false },
  });
  writeIcons([...STANDARD_ICONS, ...iconsInCode(), ...iconsIn(JSON.stringify([...packs]))], join(outDir, "icons"));
  cpSync(join(packsDir, "maps"), join(outDir, "maps"), { recursive: true });
  cpSync(inRoot("docs", "credits.md"), join(outDir, "CREDITS.md"));
  cpSync(
    createRequire(import.meta.url).resolve("@fontsource/im-fell-english-sc/LICENSE"),
    join(outDir, "FONT-LICENSE"),
  );
  await compilePacks(packs, join(outDir, "packs"));
}
