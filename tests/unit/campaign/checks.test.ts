import { expect, it } from "vitest";
import { chanceInSix, isSecret, nerveHolds, reactionTo, setbacksOf } from "../../../src/rules/campaign/checks.ts";
import { nextNumber, withoutNumber } from "../../../src/rules/campaign/numbering.ts";
import { presetOf } from "../../../src/rules/campaign/presets.ts";

it("gives chances in 6 by Strength and class", () => {
  expect([3, 10, 13, 18].map((strength) => chanceInSix("doors", "fighter", strength))).toEqual([1, 2, 3, 5]);
  expect(["elf", "dwarf", ""].map((key) => chanceInSix("secretDoors", key, 10))).toEqual([2, 1, 1]);
  expect(["elf", "dwarf", ""].map((key) => chanceInSix("traps", key, 10))).toEqual([1, 2, 1]);
  expect(["halfling", "cleric"].map((key) => chanceInSix("listen", key, 10))).toEqual([2, 1]);
});

it("keeps searches and stealth secret, but not what the character can see fail", () => {
  expect(["listen", "secretDoors", "traps", "findTraps", "sneak", "hide"].every(isSecret)).toBe(true);
  expect(["doors", "surprise", "locks", "climb", "pockets", "removeTraps"].some(isSecret)).toBe(false);
});

it("reads a reaction at each edge of the table", () => {
  expect([-1, 2, 3, 5, 6, 8, 9, 11, 12, 15].map(reactionTo).join(" ")).toBe(
    "attacks attacks hostile hostile unsure unsure open open friendly friendly",
  );
});

it("holds morale on the score or less, always at 12 and never at 2", () => {
  expect([nerveHolds(7, 7), nerveHolds(8, 7), nerveHolds(12, 12), nerveHolds(2, 2)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

it("calls for morale at the first death and at half losses, while anyone is left", () => {
  expect([0, 1, 2, 3, 4, 5].map((dead) => setbacksOf(dead, 5).length)).toEqual([0, 1, 1, 2, 2, 0]);
  expect(setbacksOf(1, 2)).toEqual(["firstDeath", "halfLost"]);
});

it("numbers a monster after the highest of its own kind", () => {
  expect(nextNumber("Kobold", [])).toBe(1);
  expect(nextNumber("Kobold", ["Kobold 1", "Kobold (4)", "Kobold chief 9", "Orc 7", "Kobold"])).toBe(5);
  expect(nextNumber("Rat (giant)", ["Rat (giant) 2"])).toBe(3);
  expect(withoutNumber("R2")).toBe("R2");
});

it("recognises a preset only when every book matches", () => {
  expect(presetOf((book) => book === "choice")).toBe("choice");
  expect(presetOf(() => true)).toBe("everything");
  expect(presetOf((book) => book !== "stunt")).toBeUndefined();
});
