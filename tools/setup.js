/** Installs a checkout's dependencies when they are missing or stale. Plain JavaScript, as nothing is installed yet. */
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const readJson = (...path) => (existsSync(join(...path)) ? JSON.parse(readFileSync(join(...path), "utf8")) : undefined);

/** The packages that package.json asks for and node_modules lacks, or holds in another version than the lockfile's. */
function stale(root, lock) {
  const { dependencies, devDependencies } = readJson(root, "package.json");
  return Object.keys({ ...dependencies, ...devDependencies }).filter((name) => {
    const installed = readJson(root, "node_modules", name, "package.json");
    return !installed || installed.version !== lock.packages[`node_modules/${name}`]?.version;
  });
}

/** What Vite needs. */
function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Error(`This needs Node.js 20.19, or 22.12 or later, and found ${process.version}. See https://nodejs.org.`);
}

/** Writes only to stderr, so that a command's own output stays clean on its first run. */
export function setUp(root = ROOT) {
  checkNode();
  // A package that npm has installed has its dependencies already, and no lockfile.
  const lock = readJson(root, "package-lock.json");
  if (!lock || root.split(/[\\/]/).includes("node_modules")) return;

  const missing = stale(root, lock);
  if (lstatSync(join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) {
    if (!missing.length) return;
    throw new Error(
      `node_modules is a link to a folder that lacks ${missing.join(", ")}. Update it, or remove the link.`,
    );
  }
  // npm writes this file last, so without it an install was cut short.
  if (!missing.length && existsSync(join(root, "node_modules", ".package-lock.json"))) return;

  console.error("Installing dependencies with npm ci. This happens once.");
  // The native packages ship prebuilt, so no install script, and no compiler, is needed.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", {
    cwd: root,
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) throw new Error("npm ci failed, as shown above. Check the network and run the command again.");
}
