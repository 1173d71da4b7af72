/** `npm run build`: the system in dist/, and its zip and manifest in release/. */
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { build } from "./build.ts";
import { MANIFEST } from "./packs/manifest.ts";
import { inRoot } from "./paths.ts";

const ZIP = `${MANIFEST.id}.zip`;

type Settings = Partial<Record<"RELEASE_URL" | "MANIFEST_URL" | "RELEASE_TAG", string>>;

function address(name: string, value: string): string {
  if (/^https?:\/\/[^\s?#]+$/.test(value) && URL.canParse(value)) return value.replace(/\/+$/, "");
  throw new Error(`${name} must be an http or https address with no query, not "${value}".`);
}

/** The manifest to publish. It has addresses only when they are given. */
export function stampedManifest({ RELEASE_URL, MANIFEST_URL, RELEASE_TAG }: Settings): object {
  if (RELEASE_TAG && RELEASE_TAG !== `v${MANIFEST.version}`) {
    throw new Error(
      `The tag ${RELEASE_TAG} does not match system.json, whose version needs the tag v${MANIFEST.version}.`,
    );
  }
  if (!RELEASE_URL) return MANIFEST;
  const folder = address("RELEASE_URL", RELEASE_URL);
  const manifest = MANIFEST_URL ? address("MANIFEST_URL", MANIFEST_URL) : `${folder}/system.json`;
  return { ...MANIFEST, manifest, download: `${folder}/${ZIP}` };
}

function zipOf(folder: string): Uint8Array {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();
  return zipSync(
    Object.fromEntries(files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))])),
  );
}

export async function release(outDir: string, releaseDir: string, settings: Settings): Promise<void> {
  const manifest = `${JSON.stringify(stampedManifest(settings), null, 2)}\n`;
  await build({ outDir });
  mkdirSync(releaseDir, { recursive: true });
  for (const folder of [outDir, releaseDir]) writeFileSync(join(folder, "system.json"), manifest);
  writeFileSync(join(releaseDir, ZIP), zipOf(outDir));
}

export async function main(): Promise<number> {
  await release(inRoot("dist"), inRoot("release"), process.env);
  const shown = (...path: string[]) => relative(process.cwd(), inRoot(...path)) || ".";
  console.log(`Built ${shown("dist")}, ${shown("release", ZIP)} and ${shown("release", "system.json")}.`);
  return 0;
}
