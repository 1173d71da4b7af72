import { afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { derivedId } from "../../src/foundry/documents.ts";
import { alarms, answer, card, hero, loadDice, openCards, orcs, state } from "./fault-steps.ts";
import { attack, clearWorld, text } from "./round-steps.ts";
import { openTable } from "./support/index.ts";

// A GM's dice always show 3, so a sword or a spear does 3 damage and every save fails.
const KNOCK_DOWN = { maneuver: "choice.knock-down" };
const PATIENT = { timeout: 20_000 };

let table;
let gm;
let ada;
let ben;
let made;

/** A hit with the attacker's owner's d20. Gives the card's id. */
async function hit(seat, by, target, options) {
  await seat.dice(18);
  return attack(
    seat,
    made[by],
    [target].flat().map((name) => made[name]),
    options,
  );
}

const stateOf = (name) => state(ben.online ? ben : ada, made[name]);
const remove = (uuid) => gm.run(async (id) => void (await fromUuidSync(id).delete()), uuid);

beforeAll(async () => {
  table = await openTable();
  [gm, ada, ben] = await table.seats("Gamemaster", "Ada", "Ben");
  await loadDice(gm, 3);
});

beforeEach(async () => {
  for (const seat of [gm, ben]) if (!seat.online) await seat.reload();
  await clearWorld(gm);
  made = await table.stage({
    actors: [
      hero("Brannoc", "Ada", [2, 2]),
      hero("Mira", "Ben", [2, 3]),
      hero("Mule", ["Ada", "Ben"], [1, 2]),
      orcs([
        [3, 2],
        [3, 3],
      ]),
    ],
  });
});

afterEach(async () => expect(await openCards(gm), "cards left open").toBe(0));

const fight = () =>
  gm.run(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    await CONFIG.Token.documentClass.createCombatants(canvas.scene.tokens.contents, { combat });
    await combat.startCombat();
    await combat.rollAll();
    return combat.uuid;
  });

const nextRound = () => gm.run(async () => void (await game.combat.nextRound()));

const afflict = (name, ...condition) =>
  gm.run(
    ([uuid, ...rest]) => game.system.api.applyCondition(fromUuidSync(uuid), ...rest),
    [made[name].token, ...condition],
  );

async function clearChat() {
  await gm.click("#chat [data-action=flush]");
  await gm.click("dialog [data-action=yes]");
}

describe("answers", () => {
  it("take one of two owners' that cross", async () => {
    const id = await hit(ada, "Brannoc", "Mule", KNOCK_DOWN);
    await table.crossing(2, () =>
      Promise.all([ada.page.click(answer(id, "effect")), ben.page.click(answer(id, "damage"))]),
    );
    expect(["20 prone", "17"]).toContain(await stateOf("Mule"));
    expect(await alarms(gm)).toEqual([]);
  });

  it("take both when two owners answer different cards at once", async () => {
    const first = await hit(ada, "Brannoc", "Mira", KNOCK_DOWN);
    const second = await hit(ben, "Mira", "Brannoc", KNOCK_DOWN);
    await table.crossing(2, () =>
      Promise.all([ben.page.click(answer(first, "effect")), ada.page.click(answer(second, "damage"))]),
    );
    expect([await stateOf("Mira"), await stateOf("Brannoc")]).toEqual(["20 prone", "17"]);
  });

  it("wait for an owner who is offline or reloads, unless the GM gives them", async () => {
    await ben.leave();
    const first = await hit(ada, "Brannoc", "Mira", KNOCK_DOWN);
    await gm.click(answer(first, "damage"));
    const second = await hit(ada, "Brannoc", "Mira", KNOCK_DOWN);
    expect(await stateOf("Mira")).toBe("17");
    await ben.reload();
    ben.cutOffAfter(1);
    await ben.page.click(answer(second, "damage"));
    await expect.poll(() => ben.online, PATIENT).toBe(false);
    await ben.reload();
    expect(await stateOf("Mira")).toBe("14");
    expect(await ben.page.locator("#chat .yob-prompt").count()).toBe(0);
  });

  it("go to the target of the roll, whatever is targeted or selected since", async () => {
    await ada.target("Orc 1");
    await ada.dice(18);
    const id = await ada.run(
      async ([uuid, options]) => (await game.system.api.attack(fromUuidSync(uuid), options)).id,
      [made.Brannoc.token, KNOCK_DOWN],
    );
    await ada.target("Orc 2");
    await ada.click(`#board .token[data-token-id="${made.Mule.tokenId}"]`);
    await gm.target("Mira");
    await gm.click(`#board .token[data-token-id="${made["Orc 2"].tokenId}"]`);
    await gm.click(answer(id, "damage"));
    const all = await Promise.all(["Orc 1", "Orc 2", "Orc", "Mira", "Mule"].map(stateOf));
    expect(all).toEqual(["17", "20", "20", "20", "20"]);
  });
});

describe("the GM", () => {
  it("may be two, or one with the canvas off, or none", async () => {
    const assistant = await table.seat("Assistant", { canvas: false });
    onTestFinished(() => assistant.leave());
    await loadDice(assistant, 3);
    const both = await hit(ada, "Brannoc", "Orc 1", KNOCK_DOWN);
    await table.crossing(2, () => Promise.all([gm, assistant].map(({ page }) => page.click(answer(both, "damage")))));
    expect(await stateOf("Orc 1")).toBe("17");

    const push = await hit(ada, "Brannoc", "Orc 1", { maneuver: "choice.push" });
    await gm.leave();
    await assistant.click(answer(push, "effect"));
    expect(await ada.run((uuid) => fromUuidSync(uuid).x, made["Orc 1"].token)).toBe(500);

    await assistant.leave();
    const plain = await hit(ben, "Mira", "Orc 2");
    const asked = await hit(ada, "Brannoc", "Mira", KNOCK_DOWN);
    await ben.click(answer(asked, "effect"));
    expect(await text(ben, card(plain))).toContain("No GM is here");
    expect([await stateOf("Orc 2"), await stateOf("Mira")]).toEqual(["20", "20"]);
    await gm.reload();
    expect(await Promise.all(["Orc 1", "Orc 2", "Mira"].map(stateOf))).toEqual(["17", "17", "20 prone"]);
  });

  it("may die part of the way through, and the other finishes", async () => {
    const assistant = await table.seat("Assistant");
    onTestFinished(() => assistant.leave());
    // The first write saves the plan, and the second takes the hit points.
    gm.cutOffAfter(2);
    await hit(ada, "Brannoc", "Orc 1");
    expect([gm.online, await stateOf("Orc 1"), await openCards(ada)]).toEqual([false, "17", 0]);
    await gm.reload();
    expect(await stateOf("Orc 1")).toBe("17");
  });

  it("may be viewing another scene", async () => {
    await gm.run(async () => void (await (await CONFIG.Scene.documentClass.create({ name: "Elsewhere" })).view()));
    await hit(ben, "Mira", "Orc 2");
    await gm.click(answer(await hit(ada, "Brannoc", "Orc 1", { maneuver: "choice.push" }), "effect"));
    expect(await gm.run((uuid) => [canvas.scene.name, fromUuidSync(uuid).x], made["Orc 1"].token)).toEqual([
      "Elsewhere",
      500,
    ]);
    expect(await stateOf("Orc 2")).toBe("17");
  });
});

describe("deleting mid-prompt", () => {
  const weaponOf = (name) =>
    gm.run((uuid) => fromUuidSync(uuid).items.find(({ type }) => type === "weapon").uuid, made[name].actor);

  it.each([
    ["weapon", () => weaponOf("Brannoc")],
    ["attacker's token", () => made.Brannoc.token],
    ["attacker", () => made.Brannoc.actor],
    ["combat", () => gm.run(() => game.combat.uuid)],
  ])("the %s leaves the hit to be answered", async (_, find) => {
    await fight();
    const id = await hit(ada, "Brannoc", "Mira", KNOCK_DOWN);
    await remove(await find());
    expect(await text(ben, card(id))).toContain("Brannoc");
    await ben.click(answer(id, "damage"));
    expect(await stateOf("Mira")).toBe("17");
  });

  it.each([
    ["target's token", () => made["Orc 1"].token],
    ["target's actor", () => made.Orc.actor],
    ["card", (id) => `ChatMessage.${id}`],
  ])("the %s withdraws the question, and holds up no other", async (_, find) => {
    const id = await hit(ada, "Brannoc", "Orc 1", KNOCK_DOWN);
    const other = await hit(ada, "Brannoc", "Mira", KNOCK_DOWN);
    await remove(find(id));
    await expect.poll(() => gm.page.locator(`.yob-prompt[data-card="${id}"]`).count(), PATIENT).toBe(0);
    await ben.click(answer(other, "damage"));
    expect([await stateOf("Mira"), await stateOf("Brannoc")]).toEqual(["17", "20"]);
  });

  it("the whole chat leaves conditions to run their course", async () => {
    await fight();
    await afflict("Orc 1", "skewered", { rounds: 3 });
    const seen = [];
    for (let round = 0; round < 5; round++) {
      await nextRound();
      await clearChat();
      seen.push(await stateOf("Orc 1"));
    }
    expect(seen).toEqual(["20 skewered", "17 skewered", "14 skewered", "11", "11"]);
  });
});

it("keeps a waiting card and everyone's numbers when a side rerolls and reinforcements join", async () => {
  await gm.dice(5, 2);
  await fight();
  const id = await hit(ada, "Brannoc", "Mira", KNOCK_DOWN);
  await gm.dice(6);
  await gm.run(async (uuid) => {
    const orc = fromUuidSync(uuid);
    await game.combat.rollInitiative([orc.combatant.id]);
    const late = await canvas.scene.createEmbeddedDocuments("Token", [{ ...orc.toObject(), name: "Orc 3", x: 900 }]);
    await CONFIG.Token.documentClass.createCombatants(late, { combat: game.combat });
  }, made["Orc 1"].token);
  await ben.click(answer(id, "damage"));
  expect(await stateOf("Mira")).toBe("17");
  const order = await ben.run(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
  expect(order).toEqual(["Orc 1 6", "Orc 2 6", "Orc 3 6", "Brannoc 5", "Mira 5", "Mule 5"]);
});

describe("a player's forgery", () => {
  const post = (seat, id, key, value) =>
    seat.run(
      async (letter) => {
        const outbox = JSON.stringify([{ id: foundry.utils.randomID(), at: 0, take: 0, targets: [], ...letter }]);
        await game.user.setFlag(game.system.id, "outbox", outbox);
      },
      { card: id, key, value },
    );

  /** Ada rewrites a part of her own card with `change`, a function of its parsed JSON. */
  const edit = async (id, part, change) => {
    const value = JSON.parse(await ada.run(([id, part]) => game.messages.get(id).system[part], [id, part]));
    change(value);
    await ada.run(
      async ([id, system]) => void (await game.messages.get(id).update({ system })),
      [id, { [part]: JSON.stringify(value) }],
    );
  };

  it("of an answer or a correction is ignored, and only the GM is told", async () => {
    const id = await hit(ada, "Brannoc", "Mira", KNOCK_DOWN);
    const key = await ben.page.locator(answer(id, "effect")).getAttribute("data-prompt");
    await post(ada, id, key, "effect");
    expect(await stateOf("Mira")).toBe("20");
    await ben.click(answer(id, "damage"));
    await post(ben, id, "order", "undo");
    expect(await stateOf("Mira")).toBe("17");
    expect(await alarms(gm)).toEqual([
      expect.stringMatching(/^Ada sent an answer/),
      expect.stringMatching(/^Ben sent a correction/),
    ]);
    expect(await alarms(ada)).toEqual([]);
  });

  it.each([
    [
      "bonuses",
      "record",
      ({ card }) => {
        const before = JSON.stringify(card.facts);
        card.facts = JSON.parse(before.replaceAll('"damageBonus":0', '"damageBonus":9'));
        expect(JSON.stringify(card.facts)).not.toBe(before);
      },
    ],
    ["target", "record", ({ card }) => card.request.targets.splice(0, 1, made["Orc 1"].token)],
    ["request", "request", ({ targets }) => targets.splice(0, 1, made["Orc 1"].token)],
    [
      "plan",
      "record",
      (record) => {
        record.card.answers[record.shown.prompts[0].key] = "effect";
        record.status = "applying";
      },
    ],
  ])("of her own card's %s is put back", async (_, part, change) => {
    const id = await hit(ada, "Brannoc", "Mira", KNOCK_DOWN);
    await edit(id, part, change);
    expect(await alarms(gm)).toEqual([expect.stringMatching(/^Ada edited a card/)]);
    await ben.click(answer(id, "damage"));
    expect([await stateOf("Mira"), await stateOf("Orc 1")]).toEqual(["17", "20"]);
  });

  it("of a finished card does not apply it again", async () => {
    const id = await hit(ada, "Brannoc", "Orc 1");
    await edit(id, "record", (record) => Object.assign(record, { status: "waiting", take: 7, receipts: [] }));
    await ada.run(async (id) => void (await game.messages.get(id).update({ "system.open": true })), id);
    expect(await stateOf("Orc 1")).toBe("17");
    expect(await alarms(gm)).toHaveLength(2);
  });

  it("of a card for another's fighter, or with the GM's powers, is set aside", async () => {
    const id = await hit(ada, "Brannoc", "Orc 1");
    const copy = (changes, record) =>
      ada.run(
        async ([id, changes, keepRecord]) => {
          const { system, rolls, type } = game.messages.get(id).toObject();
          const request = JSON.stringify({ ...JSON.parse(system.request), ...changes });
          const record = keepRecord
            ? JSON.stringify({ ...JSON.parse(system.record), status: "waiting", take: 3, receipts: [] })
            : "";
          await ChatMessage.create({ type, rolls, system: { ...system, request, record, open: true } });
        },
        [id, changes, record],
      );
    await copy({ by: made["Orc 2"].token, weapon: "unarmed" });
    await copy({ force: true });
    await copy({}, true);
    expect(await stateOf("Orc 1")).toBe("17");
    expect(await alarms(gm)).toHaveLength(3);
  });

  it("of a round's summary does not stand in for the real one", async () => {
    const combat = (await fight()).split(".")[1];
    await afflict("Brannoc", "skewered", { rounds: 3 });
    await nextRound();
    const forged = { _id: derivedId(combat, "end", 2), content: "All quiet." };
    await ada.run(async (data) => void (await ChatMessage.create(data, { keepId: true })), forged);
    await nextRound();
    expect(await stateOf("Brannoc")).toBe("17 skewered");
  });

  it("made while no GM is here applies nothing on the GM's return", async () => {
    const id = await hit(ada, "Brannoc", "Mira", KNOCK_DOWN);
    await gm.leave();
    await edit(id, "record", (record) => {
      record.card.answers[record.shown.prompts[0].key] = "effect";
    });
    await gm.reload();
    expect(await stateOf("Mira")).toBe("20");
    expect(await alarms(gm)).toEqual([expect.stringMatching(/^Ada edited a card while no GM was here/)]);
    await gm.click(`${card(id)} [data-order=allow]`);
    await ben.click(answer(id, "damage"));
    expect(await stateOf("Mira")).toBe("17");
  });
});
