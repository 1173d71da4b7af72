import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { build } from "../../../tools/build.ts";
import { inRoot } from "../../../tools/paths.ts";

const scratch = mkdtempSync(join(tmpdir(), "pack-faults-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const gear = (more = "", icon = "torch") => `{ type: gear, name: Thing, icon: ${icon}, ${more} }`;
const monster = (more) => `{ type: monster, name: Imp, icon: imp, hd: 1, hp: 4, ac: 12, move: 30, morale: 7, ${more} }`;
const adventure = (scene) => `{ name: Tale, icon: torch, scenes: { cave: { name: Cave, size: [5, 5], ${scene} } } }`;

test.each([
  ["a key used twice", "equipment", `rope: ${gear()}`, /duplicate id rope0+, for "Thing" and "Rope/],
  ["two keys with one id", "equipment", `holy_water: ${gear()}`, /duplicate id holyWater0+/],
  [
    "a duplicate id inside an actor",
    "monsters",
    `imp: ${monster("items: { equipment/shield: {}, spells/shield: {} }")}`,
    /"Imp": duplicate id shield0+/,
  ],
  ["a link to no entry", "equipment", `a: ${gear('description: "[x](weapons/spoon)"')}`, /dead link to .*spoon/],
  ["a link to no pack", "equipment", `a: ${gear('description: "[x](cutlery/spoon)"')}`, /dead link to cutlery\/spoon/],
  ["a link to no page", "equipment", `a: ${gear('description: "[x](#cooking)"')}`, /dead link to .*cooking/],
  ["an actor's missing item", "monsters", `imp: ${monster("items: { weapons/spoon: {} }")}`, /dead link to weapons/],
  ["an unknown mastery", "monsters", `imp: ${monster("masteries: { spoon: basic }")}`, /dead link to the mastery/],
  ["unknown ammunition", "weapons", "a: { type: weapon, name: A, icon: sling, ammo: pea }", /the ammunition pea/],
  [
    "a token with no actor",
    "adventure",
    `a: ${adventure("map: kettle-ford.svg, tokens: { x: { actor: nobody, at: [0, 0] } }")}`,
    /dead link to the actor nobody/,
  ],
  ["a missing icon", "equipment", `a: ${gear("", "no-such-glyph")}`, /"Thing": missing icon no-such-glyph/],
  ["a missing map", "adventure", `a: ${adventure("map: cave.svg")}`, /missing picture packs\/maps\/cave.svg/],
  ["an unknown field", "equipment", `a: ${gear("wieght: 5")}`, /extra.yaml \(a\): invalid document: .*wieght/],
  ["a value out of range", "equipment", `a: ${gear("weight: -5")}`, /invalid document: weight/],
  ["an unknown type", "equipment", "a: { type: potion, name: A, icon: torch }", /invalid document: type/],
  [
    "a bad formula",
    "weapons",
    "a: { type: weapon, name: A, icon: sling, chart: { basic: { damage: 99999999d6 } } }",
    /invalid document: chart.basic.damage: not a formula/,
  ],
  ["a macro that does not parse", "macros", 'a: { name: A, icon: torch, command: "if (" }', /not valid JavaScript/],
  ["broken YAML", "equipment", "a: [", /extra.yaml: invalid YAML/],
])("the build fails on %s, and writes nothing", async (_, pack, source, message) => {
  const packsDir = mkdtempSync(join(scratch, "packs-"));
  cpSync(inRoot("packs"), packsDir, { recursive: true });
  writeFileSync(join(packsDir, pack, "extra.yaml"), source);
  const outDir = join(packsDir, "out");

  await expect(build({ outDir, packsDir })).rejects.toThrow(message);
  expect(existsSync(outDir)).toBe(false);
});
