import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import MANIFEST from "../../system.json" with { type: "json" };
import { temporaryFolder } from "../temporary.ts";
import { misuse, readArguments } from "./arguments.ts";

const USAGE = `Usage: yield-or-bleed install <Foundry user data folder>

Builds the system and puts it in Data/systems/${MANIFEST.id}, in place of an earlier copy. Close Foundry first.

The folder is the one that holds Config, Data and Logs. Foundry shows it under Configuration, as "User Data Path".
It is usually:
  Windows  %LOCALAPPDATA%\\FoundryVTT
  macOS    ~/Library/Application Support/FoundryVTT
  Linux    ~/.local/share/FoundryVTT`;

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function folderProblem(folder: string): string | null {
  if (!existsSync(folder)) return `${folder} does not exist.`;
  if (!isFolder(folder)) return `${folder} is a file, not a folder.`;
  if (isFolder(join(folder, "Data"))) {
    const systems = join(folder, "Data", "systems");
    return existsSync(systems) && !isFolder(systems) ? `${systems} is a file, not a folder.` : null;
  }
  const data = [folder, dirname(folder), dirname(dirname(folder))].find((path) => basename(path) === "Data");
  if (data) return `${folder} is inside the user data folder. Give ${dirname(data)} instead.`;
  if (isFolder(join(folder, "resources", "app"))) return `${folder} holds the Foundry program, not its user data.`;
  return `${folder} has no Data folder in it, so it is not Foundry's user data folder.`;
}

function holdsThisSystem(target: string): boolean {
  try {
    return JSON.parse(readFileSync(join(target, "system.json"), "utf8")).id === MANIFEST.id;
  } catch {
    return false;
  }
}

/** Only an empty folder or an earlier install may be replaced: anything else could be somebody's work. */
function targetProblem(target: string): string | null {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return null;
  if (found.isSymbolicLink()) return `${target} is a link.`;
  if (existsSync(join(target, ".git"))) return `${target} is a git checkout.`;
  const replaceable = found.isDirectory() && (!readdirSync(target).length || holdsThisSystem(target));
  return replaceable ? null : `${target} is not an earlier copy of ${MANIFEST.title}.`;
}

/** Copies beside the target and then renames, so that a failure leaves the earlier copy whole. */
function replace(target: string, built: string): void {
  mkdirSync(dirname(target), { recursive: true });
  const staging = mkdtempSync(join(dirname(target), `.${MANIFEST.id}-`));
  const [fresh, earlier] = [join(staging, "new"), join(staging, "old")];
  try {
    cpSync(built, fresh, { recursive: true });
    if (existsSync(target)) renameSync(target, earlier);
    renameSync(fresh, target);
  } finally {
    if (!existsSync(target) && existsSync(earlier)) renameSync(earlier, target);
    rmSync(staging, { recursive: true, force: true });
  }
}

export async function main(args: string[]): Promise<number> {
  const read = readArguments({ args, allowPositionals: true }, USAGE);
  if (typeof read === "number") return read;
  const [given, ...extra] = read.positionals;
  if (!given) return misuse("Name Foundry's user data folder.", USAGE);
  if (extra.length) return misuse("Name one folder. Put quotes around a path with spaces.", USAGE);

  const folder = resolve(given);
  const wrongFolder = folderProblem(folder);
  if (wrongFolder) return misuse(wrongFolder, USAGE);
  const target = join(folder, "Data", "systems", MANIFEST.id);
  const inTheWay = targetProblem(target);
  if (inTheWay) throw new Error(`${inTheWay} Move it away and try again. Nothing was changed.`);

  const { build } = await import("../build.ts");
  const built = join(temporaryFolder(), "system");
  await build({ outDir: built });
  try {
    replace(target, built);
  } catch (cause) {
    const advice = "Close Foundry, and check that you may write there.";
    throw new Error(`${target} could not be written: ${(cause as Error).message}\n${advice}`, { cause });
  }
  console.log(`Installed ${MANIFEST.title} ${MANIFEST.version} in ${target}`);
  console.log("Start Foundry v14, create a world with it, and import the adventure from its compendium packs.");
  return 0;
}
