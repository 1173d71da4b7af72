import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { EngineArena } from "../../../tools/replay/in-engine.ts";
import { failuresOf, play } from "../../../tools/replay/play.ts";
import { readScenarios } from "../../../tools/replay/scenario.ts";

const FOLDER = new URL("../../fixtures/scenarios/", import.meta.url);

describe.each(readdirSync(FOLDER))("%s", (file) => {
  const scenarios = readScenarios(readFileSync(new URL(file, FOLDER), "utf8"));
  test.each(scenarios.map((scenario) => [scenario.id, scenario]))("%s", async (_id, scenario) => {
    expect(failuresOf(scenario, await play(scenario, new EngineArena()))).toEqual([]);
  });
});

describe("a scenario fails on", () => {
  const sound = {
    id: "x",
    fighters: { a: {}, b: {} },
    steps: [{ attack: "a", target: "b" }, { expect: { "b.hp": 25 } }],
    dice: { "a.attack": [12], "a.damage": [5] },
  };
  test.each([
    ["a wrong figure", { dice: { "a.attack": [12], "a.damage": [4] } }, "b.hp is 26, not 25"],
    ["a missing die", { dice: { "a.attack": [12] } }, "missing die: a.damage"],
    ["a leftover die", { dice: { ...sound.dice, "b.save": [3] } }, "leftover dice: b.save"],
    ["a face that the die lacks", { dice: { "a.attack": [12], "a.damage": [9] } }, "1d8 cannot show 9"],
    ["a leftover answer", { answers: { "b.choice": ["effect"] } }, "leftover answers: b.choice"],
    ["an unknown weapon", { fighters: { a: { weapon: "spoon" }, b: {} } }, 'no weapon "spoon"'],
    ["an unknown fighter", { steps: [{ attack: "a", target: "z" }] }, 'no fighter "z"'],
  ])("%s", async (_name, change, message) => {
    const scenario = { ...sound, ...change };
    expect(failuresOf(scenario, await play(scenario, new EngineArena())).join()).toContain(message);
  });
});
