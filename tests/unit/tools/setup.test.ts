import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { chromium } from "playwright-core";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { main as ensureChromium, findChromium } from "../../../tools/chromium.ts";
import { setUp } from "../../../tools/setup.js";

let root: string;

function write(path, content, mode) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content), { mode });
}
const program = (name, body = "") => write(`bin/${name}`, `#!/bin/sh\n${body}\n`, 0o755);

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "setup-"));
  vi.stubEnv("PATH", join(root, "bin"));
  vi.stubEnv("CHROMIUM", "");
  vi.spyOn(console, "error").mockImplementation(() => {});
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(root, { recursive: true });
});

// The stand-ins for npm and the browsers are shell scripts.
describe.skipIf(process.platform === "win32")("set-up", () => {
  const npmCalls = () => (existsSync(join(root, "calls")) ? readFileSync(join(root, "calls"), "utf8") : "");
  function installed(folder, version) {
    write(`${folder}/left-pad/package.json`, { version });
    write(`${folder}/.package-lock.json`, {});
  }

  beforeEach(() => {
    write("package.json", { devDependencies: { "left-pad": "^1" } });
    write("package-lock.json", { packages: { "node_modules/left-pad": { version: "1.3.0" } } });
    program("npm", 'echo "$@" >> calls');
  });

  test("installs in a fresh clone", () => {
    setUp(root);
    expect(npmCalls()).toMatch(/^ci --include=dev/);
  });

  test.each([
    ["1.3.0", /^$/],
    ["1.2.0", /^ci /],
  ])("installs again only when a package is stale (%s)", (version, calls) => {
    installed("node_modules", version);
    setUp(root);
    expect(npmCalls()).toMatch(calls);
  });

  test("never installs through a linked node_modules", () => {
    installed("elsewhere", "1.3.0");
    symlinkSync(join(root, "elsewhere"), join(root, "node_modules"));
    setUp(root);
    installed("elsewhere", "1.2.0");
    expect(() => setUp(root)).toThrow(/link to a folder that lacks left-pad/);
    expect(npmCalls()).toBe("");
  });

  test("says when the install fails", () => {
    program("npm", "exit 1");
    expect(() => setUp(root)).toThrow(/npm ci failed/);
  });

  test("finds Chromium on PATH, prefers the setting, and names a wrong one", () => {
    program("chromium-browser");
    program("my-browser");
    expect(findChromium()).toBe(join(root, "bin", "chromium-browser"));
    vi.stubEnv("CHROMIUM", join(root, "bin", "my-browser"));
    expect(findChromium()).toBe(join(root, "bin", "my-browser"));
    vi.stubEnv("CHROMIUM", "absent");
    expect(findChromium).toThrow(/CHROMIUM is set to "absent", which is not a program/);
  });

  describe.skipIf(process.platform !== "linux")("with no browser", () => {
    beforeEach(() => {
      vi.spyOn(chromium, "executablePath").mockReturnValue(join(root, "absent"));
      program("apt-get", `[ "$1" = install ] && /bin/cp "$0" "${root}/bin/chromium"`);
    });

    test("root gets one from apt", async () => {
      vi.spyOn(process, "getuid").mockReturnValue(0);
      await ensureChromium();
      expect(findChromium()).toBe(join(root, "bin", "chromium"));
    });

    test("anyone else is told how", async () => {
      vi.spyOn(process, "getuid").mockReturnValue(1000);
      await expect(ensureChromium()).rejects.toThrow(/sudo apt-get install chromium.*set CHROMIUM/s);
    });
  });
});
