import { readFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { expect, test } from "vitest";
import { dependencies, files } from "../../../package.json";
import { inRoot, ROOT } from "../../../tools/paths.ts";

const IMPORT = /^(?:import|export) (?!type\b)(?:[^;"]*? from )?"([^"]+)"|\bimport\("([^"]+)"\)/gm;

/** Every file and package that running `entry` can load. */
function reach(entry, found = { files: new Set(), packages: new Set() }) {
  if (found.files.has(entry)) return found;
  found.files.add(entry);
  for (const [, eager, lazy] of readFileSync(entry, "utf8").matchAll(IMPORT)) {
    const name = eager ?? lazy;
    if (name.startsWith(".")) reach(resolve(dirname(entry), name), found);
    else if (!name.startsWith("node:")) found.packages.add(/^(@[^/]+\/)?[^/]+/.exec(name)[0]);
  }
  return found;
}

test("the installed command needs only files that are packed, and no development dependency", () => {
  const needs = reach(inRoot("tools", "cli.ts"), reach(inRoot("bin", "yield-or-bleed.js")));
  const paths = [...needs.files].map((path) => relative(ROOT, path).replaceAll(sep, "/"));

  expect(paths).toEqual(expect.arrayContaining(["tools/replay/on-table.ts", "table/server/index.ts"]));
  expect(paths.filter((path) => !files.some((packed) => `${path}/`.startsWith(`${packed}/`)))).toEqual([]);
  expect([...needs.packages].filter((name) => !dependencies[name])).toEqual([]);
});
