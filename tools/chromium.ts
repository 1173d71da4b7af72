/** Finds the browser that drives the practice table. */
import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { chromium } from "playwright-core";

/** The headless shell comes first because it opens a seat in a third of the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** Where browsers live on systems that do not put them on PATH. */
const USUAL_PLACES: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
  win32: [
    `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
    `${process.env.LOCALAPPDATA}\\Google\\Chrome\\Application\\chrome.exe`,
    `${process.env["ProgramFiles(x86)"]}\\Microsoft\\Edge\\Application\\msedge.exe`,
  ],
};

const HOW_TO_INSTALL = `Chromium was not found on PATH. Install it in one of these ways, then run the command again:
  Debian        sudo apt-get install chromium
  Fedora        sudo dnf install chromium
  macOS         brew install --cask google-chrome
  Any system    npx playwright-core install chromium
Or set CHROMIUM to the path of a Chromium, Chrome or Edge that you have.`;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(name: string): string | undefined {
  const file = process.platform === "win32" && !name.endsWith(".exe") ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

function search(): string | undefined {
  const set = process.env.CHROMIUM;
  if (set) {
    const found = isProgram(set) ? resolve(set) : onPath(set);
    if (found) return found;
    throw new Error(`CHROMIUM is set to "${set}", which is not a program. Correct it or unset it.`);
  }
  const elsewhere = [...(USUAL_PLACES[process.platform] ?? []), chromium.executablePath()];
  return NAMES.map(onPath).find(Boolean) ?? elsewhere.find(isProgram);
}

/** The browser's path, from the CHROMIUM setting or PATH. Throws with instructions if there is none. */
export function findChromium(): string {
  const found = search();
  if (!found) throw new Error(HOW_TO_INSTALL);
  return found;
}

function installWithApt(): void {
  console.error("Chromium was not found. Installing it with apt-get.");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const apt = (...args: string[]) =>
    spawnSync("apt-get", args, { env, stdio: ["ignore", process.stderr, process.stderr] }).status === 0;
  const install = (browser: string) => apt("install", "-y", "--no-install-recommends", browser, "fonts-liberation");
  apt("update");
  if (!install("chromium-headless-shell")) install("chromium");
}

/** Makes sure of a browser before the tests. It installs one only where that takes no password: as root, with apt. */
export async function main(): Promise<number> {
  if (!search() && process.getuid?.() === 0 && onPath("apt-get")) installWithApt();
  console.error(`Browser: ${findChromium()}`);
  return 0;
}
