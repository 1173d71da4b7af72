import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { EngineArena } from "../../../tools/replay/in-engine.ts";
import { failuresOf, play } from "../../../tools/replay/play.ts";
import { readScenarios } from "../../../tools/replay/scenario.ts";

const scenarios = readScenarios(readFileSync(new URL("../../fixtures/rulings.json", import.meta.url), "utf8"));

test.each(scenarios)("$rule $id", async (scenario) => {
  expect(failuresOf(scenario, await play(scenario, new EngineArena()))).toEqual([]);
});
