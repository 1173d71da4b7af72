import { isBasicFantasy, readArmour } from "./armour.ts";
import { readAttacks } from "./attacks.ts";
import { readAlignment, readBonus, readMorale, readMove, readSaves, readXp, sizeOf } from "./figures.ts";
import { readHealth } from "./hit-dice.ts";
import { readName, soundsHumanoid, soundsUndead } from "./name.ts";
import { type Block, cause, Doubts, type Excerpt, type Failure, type Monster } from "./types.ts";

const ARMS = /weapon|sword|spear|axe|club|mace|bow\b|dagger|hammer|flail|staff|javelin|sling|pole|halberd|scimitar/i;

export function readMonster(block: Block, excerpt: Excerpt): Monster | Failure {
  const { fields } = block;
  const doubts = new Doubts();
  const { name, count, dice } = readName(block, doubts);
  const failed = { ...excerpt, name };
  if (block.problem) return { ...failed, cause: block.problem };

  const basic = isBasicFantasy(fields, excerpt.raw);
  const armour = readArmour(fields, basic, doubts);
  if ("key" in armour) return { ...failed, cause: armour };
  const health = readHealth(fields, block.title, doubts);
  if ("key" in health) return { ...failed, cause: health };
  if (Object.keys(fields).length < 2) return { ...failed, cause: cause("tooLittle") };

  const { hd, specials, hp } = health;
  if (hp.length > 1 && hp.length !== count) doubts.guess("hpList", { listed: hp.length, count: count ?? hp.length });
  const { routines, bonus } = readAttacks(fields, doubts);
  const special = fields.special ?? "";
  if (!/^(?:none|nil)$/i.test(special)) doubts.leave("Special", special);
  const size = sizeOf(fields.size ?? health.size);
  if (!size) doubts.leave("Size", fields.size ?? "");

  return {
    name,
    count: count ?? (hp.length || 1),
    ...armour,
    hd,
    specials,
    hp,
    attacks: routines[0] ?? [],
    alternatives: routines.slice(1),
    attackBonus: readBonus({ bonus: health.bonus, ...fields }, doubts) ?? bonus ?? null,
    move: readMove(fields.move, basic, doubts),
    morale: readMorale(fields.morale, doubts),
    ...readSaves(fields.save, doubts),
    xp: readXp(fields.xp, doubts),
    size: size ?? "medium",
    humanoid: soundsHumanoid(name) || routines.flat().some((attack) => ARMS.test(attack.name)),
    undead: soundsUndead(name) || /^undead/i.test(special),
    alignment: readAlignment(fields.alignment, doubts),
    appearing: fields.appearing ?? dice ?? "",
    treasure: fields.treasure ?? "",
    notes: block.notes.trim(),
    guesses: [...new Map(doubts.guesses.map((guess) => [JSON.stringify(guess), guess])).values()],
    unread: [...new Set(doubts.unread)],
    ...excerpt,
  };
}
