/** Attack routines, whether each attack carries its damage in brackets or a second field lists it. */
import { type Damage, readDamage, riderIn, WEAPON_DAMAGE } from "./damage.ts";
import { COUNT, capitalised, countOf, outside, splitOutside, take } from "./text.ts";
import type { Attack, Doubts, Fields } from "./types.ts";

const MOST_ATTACKS = 20;
const MOST_ROUTINES = 8;
const OR = /,? or /gi;
const AND = /[,;/&]| and | \+ (?=[a-z\d])(?!\d+(?: ?\(|$))|(?<=\)) (?=\d+ ?x )/gi;
const COUNT_FIRST = new RegExp(`^${COUNT}(?: ?x(?![a-z]) ?| |$|(?=\\())`, "i");
const TIMES = /\(? ?(?<![a-z])x ?(\d{1,2})\)?/i;
const POWER = /special|gaze|breath|spell|spit|wail|charm|^poison$|^paralysis$/i;

interface Part {
  name: string;
  count: number;
  /** What its brackets hold. */
  aside?: string;
  bonus?: number;
}

function readPart(text: string, doubts: Doubts): Part {
  const [counted = text, first] = take(text, COUNT_FIRST);
  const [uncounted = counted, times] = take(counted, /(?<![a-z(])\(?x ?(\d{1,2})\)?(?![^(]*\))/i);
  const asides = Array.from(outside(uncounted).matchAll(/\(_*\)?/g), ({ 0: found, index }) =>
    uncounted.slice(index + 1, index + found.length).replace(/\)$/, ""),
  );
  let name = outside(uncounted).replace(/\(_*\)?|\}/g, "");
  // A weapon may carry its dice with no brackets: `sword 1d8`.
  const [bare = name, dice] = take(name, /(?<=^| )(\d{0,2}d\d.*|\d+-\d+$)/i);
  if (dice && /[a-z]/i.test(bare)) [name] = [bare, asides.unshift(dice)];
  const [plain = name, bonus] = take(name.trim(), / ?([+-] ?\d{1,2})(?: melee| ranged| to hit)?$/i);
  const aside = asides.find((inside) => /^\d*d\d|^\d+(?:-\d+)?(?![\d'])/i.test(inside)) ?? asides[0];
  for (const other of asides) if (other !== aside) doubts.leave("Attack", other);
  const count = countOf(first ?? times ?? "1");
  if (count > MOST_ATTACKS) doubts.guess("manyAttacks", { printed: text, count: MOST_ATTACKS });
  return {
    name: plain.trim(),
    count: Math.min(count, MOST_ATTACKS),
    aside,
    bonus: bonus ? Number(bonus.replace(" ", "")) : undefined,
  };
}

/** One entry for each blow that a damage list such as `1d3/1d3/1d6` or `1d4 x2` gives. */
function readBlows(text: string, doubts: Doubts): Damage[] {
  const listed = splitOutside(text, /\/(?!r(?:oun|n)?d)|[,;](?= ?\d)/gi).slice(0, MOST_ATTACKS);
  const blows = listed.flatMap((blow): Damage[] => {
    const [rest = blow, before, after] = take(blow, new RegExp(`^(\\d{1,2}) ?x ?(?=\\d)|${TIMES.source}`, "i"));
    const count = Number(before ?? after ?? 1);
    return count > 8 ? [readDamage(blow, doubts)] : Array(count).fill(readDamage(rest.trim(), doubts));
  });
  const riders = /\ball\b|\beach\b/i.test(text) && blows.at(-1)?.riders;
  return riders ? blows.map((blow) => ({ ...blow, riders })) : blows;
}

function pair(parts: Part[], blows: Damage[], printed: string, doubts: Doubts): Attack[] {
  const blowsOf = (some: Part[]) => some.reduce((sum, { count }) => sum + count, 0);
  // In "2 claws/1 bite + gaze" the damage list may or may not have an entry for the gaze.
  const striking = parts.filter(({ name }) => !POWER.test(name));
  const listedParts = blows.length === blowsOf(striking) ? striking : parts;
  const total = blowsOf(listedParts);
  const eachBlow = blows.length === total || blows.length > parts.length;
  if (blows.length > 1 && blows.length !== total && blows.length !== parts.length) doubts.guess("pairing", { printed });
  const attacks: Attack[] = [];
  let next = 0;
  for (const [index, part] of parts.entries()) {
    const { name, count, aside } = part;
    const own = aside !== undefined && (!blows.length || /^\d*d\d|^\d+-\d/i.test(aside)) && readDamage(aside, doubts);
    if (aside && !own) doubts.leave("Attack", aside);
    for (let made = 0; made < count; made++) {
      const listed = listedParts.includes(part) ? blows[eachBlow ? next++ : index] : undefined;
      const rider = !own && !listed && riderIn(name, doubts);
      // "1 bite + poison" names a rider, and "1 bite + gaze" something that deals no listed damage.
      const last = attacks.at(-1);
      if (rider && last && !rider.name.startsWith("Ent")) {
        if (!last.riders.some(({ name }) => name === rider.name)) last.riders = [...last.riders, rider];
        continue;
      }
      let blow = own || listed || (rider && { damage: "", riders: [rider], remark: "" });
      if (!blow && POWER.test(name)) {
        doubts.leave("Attack", name);
        break;
      }
      if (!blow && !made && (!blows.length || (blows.length === 1 && index))) {
        doubts.guess("noDamage", { damage: blows[0]?.damage ?? WEAPON_DAMAGE });
      }
      blow ||= blows.at(-1) ?? { damage: WEAPON_DAMAGE, riders: [], remark: "" };
      const attack = { name: capitalised(name), count: 1, ...blow };
      if (last && JSON.stringify({ ...last, count: 1 }) === JSON.stringify(attack)) last.count++;
      else attacks.push(attack);
    }
  }
  return attacks;
}

/** Swords & Wizardry names poison and paralysis under Special, and not with the attack that carries them. */
function addSpecial(attacks: Attack[], special: string, doubts: Doubts): void {
  const [clause] = special.split(/[,;]/).filter((words) => /poison|paraly/i.test(words));
  if (!clause || /immun\w* to|resist|against|gaze|breath/i.test(special)) return;
  const rider = attacks.every(({ riders }) => !riders.length) && riderIn(clause, doubts);
  if (!rider) return;
  const fangs = attacks.filter(({ name }) => rider.save === "death" && /bite|sting|fang/i.test(name));
  for (const attack of fangs.length ? fangs : attacks) attack.riders = [rider];
  doubts.guess("special", { name: rider.name });
}

/** Each routine, and the attack bonus if the attacks print one. */
export function readAttacks(fields: Fields, doubts: Doubts): { routines: Attack[][]; bonus?: number } {
  const printed = fields.attack ?? fields.weapon ?? "";
  if (fields.attack) doubts.leave("Attack", fields.weapon ?? "");
  if (/^(?:0|none|nil|-)$/i.test(printed)) return { routines: [] };
  if (!printed && !fields.damage) {
    doubts.guess("noAttack", { damage: WEAPON_DAMAGE });
    return { routines: [[{ name: "", count: 1, damage: WEAPON_DAMAGE, riders: [], remark: "" }]] };
  }
  // `3/2` is a rate and `1-4` a range: neither is a routine.
  const [varying, lowest] = take(printed, /^(?:(\d) ?(?:[d-]|to) ?\d{1,2}\b|\d\/\d$)/i);
  if (varying !== undefined) doubts.guess("manyAttacks", { printed, count: lowest ?? 1 });
  const text = varying === undefined ? printed : `${lowest ?? 1}${varying}`;

  const choices = splitOutside(text.replace(/[[\]]/g, ""), OR).map((choice) =>
    splitOutside(choice, AND)
      .slice(0, MOST_ATTACKS)
      .map((part) => readPart(part, doubts)),
  );
  const lists = splitOutside(fields.damage ?? "", OR).filter(
    (list, index, all) => !(index && all.length > choices.length && /^(?:by |as )?weapon/i.test(list)),
  );
  const count = Math.max(choices.length, lists.length);
  if (count > MOST_ROUTINES || (choices.length > 1 && lists.length > 0 && lists.length !== choices.length)) {
    doubts.guess("pairing", { printed: `${printed}; ${fields.damage ?? ""}` });
  }

  // A figure after a weapon is an attack bonus only in the games that print no saves; elsewhere it is magic.
  const bonuses =
    fields.thac0 || fields.save || fields.damage ? [] : choices.flat().flatMap(({ bonus }) => bonus ?? []);
  for (const part of bonuses.length ? [] : choices.flat()) {
    if (part.bonus) part.name += ` ${part.bonus > 0 ? "+" : ""}${part.bonus}`;
  }
  if (new Set(bonuses).size > 1) doubts.guess("bonuses", { bonus: bonuses[0] ?? 0 });

  const routines = Array.from({ length: Math.min(count, MOST_ROUTINES) }, (_, index) => {
    const list = lists[index] ?? lists.at(-1) ?? "";
    const blows = readBlows(list, doubts);
    const parts = choices[index] ?? choices.at(-1) ?? [{ name: "", count: blows.length }];
    return pair(parts, blows, `${printed}; ${list}`, doubts);
  });
  addSpecial(routines.flat(), fields.special ?? "", doubts);
  if (!choices.length) doubts.guess("noCount", { printed: fields.damage ?? "" });
  return { routines: routines.filter((routine) => routine.length), bonus: bonuses[0] };
}
