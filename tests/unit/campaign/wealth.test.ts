import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { afterPaying, inGold } from "../../../src/rules/campaign/coins.ts";
import { primeBonus, splitXp } from "../../../src/rules/campaign/experience.ts";
import { buyKit } from "../../../src/rules/campaign/kits.ts";
import { chooseOutfit } from "../../../src/rules/campaign/outfit.ts";
import { loadPack } from "../../../tools/packs/load.ts";

const shop = new Map(
  [...(await loadPack("weapons")), ...(await loadPack("equipment"))].map((item) => [
    item.flags["yield-or-bleed"].key,
    item,
  ]),
);
const priceOf = (key) => shop.get(key) && shop.get(key).system.cost * shop.get(key).system.quantity;
const classKeys = [...(await loadPack("classes")).map(({ system }) => system.key), "home-made"];

describe("experience", () => {
  const sharer = (retainer, bonus = 0) => ({ retainer, bonus });

  it("gives a retainer half a share", () => {
    expect(splitXp(1000, [sharer(false), sharer(false), sharer(true)])).toEqual([400, 400, 200]);
    expect(splitXp(100, [sharer(false), sharer(false), sharer(false)])).toEqual([33, 33, 33]);
    expect(splitXp(100, [])).toEqual([]);
  });

  it("adjusts a share by the lowest prime score", () => {
    expect([3, 5, 6, 8, 9, 12, 13, 15, 16].map((score) => primeBonus([18, score]))).toEqual([
      -20, -20, -10, -10, 0, 0, 5, 5, 10,
    ]);
    expect(primeBonus([])).toBe(0);
    expect(splitXp(200, [sharer(false, 10), sharer(false, -20)])).toEqual([110, 80]);
  });
});

describe("coins", () => {
  it("spends gold first, then breaks larger coins", () => {
    expect(afterPaying({ pp: 3, gp: 4, ep: 0, sp: 7, cp: 0 }, 10)).toEqual({ pp: 1, gp: 4, ep: 0, sp: 7, cp: 0 });
  });

  it("takes exactly the price, or nothing from a purse that is short", () => {
    const count = fc.nat(300);
    const purse = fc.record({ pp: count, gp: count, ep: count, sp: count, cp: count });
    fc.assert(
      fc.property(purse, fc.nat(2000), (coins, price) => {
        const left = afterPaying(coins, price);
        if (inGold(coins) < price) return left === null;
        expect(inGold(left)).toBeCloseTo(inGold(coins) - price);
        return Object.values(left).every((number) => Number.isInteger(number) && number >= 0);
      }),
      { seed: 1 },
    );
  });
});

describe("starting kits", () => {
  it.each(classKeys)("arms a %s on any roll of gold, without overspending", (classKey) => {
    for (let gold = 30; gold <= 180; gold += 10) {
      const keys = buyKit(classKey, gold, priceOf);
      const items = keys.map((key) => shop.get(key));
      expect(keys.reduce((sum, key) => sum + priceOf(key), 0)).toBeLessThanOrEqual(gold);
      expect(items[0].type).toBe("weapon");
      for (const { system } of items.filter((item) => item.system.form === "launcher")) {
        expect(items.some((item) => item.type === "gear" && item.system.ammo === system.ammo)).toBe(true);
      }
    }
  });

  it.each(classKeys)("asks only for things in the packs for a %s", (classKey) => {
    const asked = new Set();
    buyKit(classKey, 0, (key) => void asked.add(key));
    expect([...asked].filter((key) => !shop.has(key))).toEqual([]);
  });

  it("falls back to cheaper armour", () => {
    expect(buyKit("fighter", 180, priceOf)).toContain("chain");
    expect(buyKit("fighter", 40, priceOf)).toContain("leather");
  });

  it("wears the best armour, and a shield only beside a one-handed weapon", () => {
    const [bow, sword, staff, leather, chain, shield] = "bow-short sword-normal staff leather chain shield"
      .split(" ")
      .map((key) => shop.get(key).system);
    expect(chooseOutfit([bow, sword], [leather, shield, chain])).toEqual({ weapon: sword, worn: [chain, shield] });
    expect(chooseOutfit([staff], [shield, leather])).toEqual({ weapon: staff, worn: [leather] });
  });
});
