/** Each unlinked monster token gets hit points of its own and a number. */

import { isMonster } from "../data/index.ts";
import { hitPointFormula } from "../data/monster-tables.ts";
import { hitPointsFrom } from "../rules/campaign/levels.ts";
import { nextName, withoutNumber } from "../rules/campaign/numbering.ts";

/** Call it for one token at a time, so that each sees the numbers already given. */
export async function individualise(token: TokenDocument): Promise<void> {
  const { actor, parent: scene } = token;
  if (token.actorLink || !isMonster(actor) || !actor.system.rollHp || !scene?.tokens.has(token.id as string)) return;
  const others = scene.tokens.filter((other) => other !== token).map(({ name }) => name);
  const stem = withoutNumber(token.name);
  const hasHp = foundry.utils.hasProperty(token.toObject(), "delta.system.hp");
  // A pasted copy of "Kobold 3" keeps its hit points, but cannot keep its number.
  if (hasHp && (stem === token.name || !others.includes(token.name))) return;

  const name = nextName(stem, others);
  await token.update({ name });
  if (hasHp) return void (await token.actor?.update({ name }));
  const roll = await new Roll(hitPointFormula(actor.system.hd)).evaluate({ allowInteractive: false });
  const max = hitPointsFrom(roll.total);
  await token.actor?.update({ name, system: { hp: { value: max, max } } });
}
