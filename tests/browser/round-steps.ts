/** Reading and pressing the combat tracker. */

export const row = (name) => `#combat .yob-turn:has(.yob-turn-name:text-is("${name}"))`;
export const step = (action) => `#combat .yob-steps [data-action=${action}]`;
export const side = (id, choice) => `#combat .yob-side[data-side=${id}] [data-choice=${choice}]`;
export const option = (within, value) => `${within} .yob-choices [data-value="${value}"]`;
export const PHASE = "#combat .yob-phase";

export async function openTrackers(...seats) {
  for (const seat of seats) await seat.click("#sidebar-tabs [data-tab=combat]");
}

/** Each row as "name number", with a star for the one whose turn it is. */
export const order = (seat) =>
  seat.page.locator("#combat .yob-turn").evaluateAll((rows) =>
    rows.map((element) => {
      const number = element.querySelector(".yob-number");
      const name = element.querySelector(".yob-turn-name").textContent;
      return `${element.matches(".active") ? "*" : ""}${name} ${number?.value ?? number?.textContent ?? ""}`.trim();
    }),
  );

export const text = async (seat, selector) =>
  (await seat.page.locator(selector).textContent()).replace(/\s+/g, " ").trim();

export const facts = (seat, name) => text(seat, `${row(name)} .yob-turn-facts`);

/** The faces in each initiative message. */
export const initiativeDice = (seat) =>
  seat.run(() =>
    game.messages
      .filter(({ content }) => content.includes("yob-initiative"))
      .map(({ rolls }) => rolls.flatMap(({ dice }) => dice[0].results.map(({ result }) => result))),
  );

export const armed = (from, system = {}) => ({ from, system: { hand: "main", ...system } });
export const mastery = (key, rank) => ({ type: "mastery", name: key, system: { key, rank } });
export const hp = (value) => ({ value, max: value });

export const attack = (seat, by, target, options = {}) =>
  seat.run(
    async ([from, to, rest]) => {
      const targets = to.map((uuid) => fromUuidSync(uuid));
      return (await game.system.api.attack(fromUuidSync(from), { targets, ...rest }))?.id;
    },
    [by.token, [target].flat().map(({ token }) => token), options],
  );

export async function clearWorld(gm) {
  for (const type of ["Combat", "Scene", "Actor", "ChatMessage"]) {
    await gm.run(async (name) => {
      await CONFIG[name].documentClass.deleteDocuments(game.collections.get(name).map(({ id }) => id));
    }, type);
  }
}
