/** C7: what time does to one fighter's conditions. */
import { CONDITION_RULES, conditionsOf } from "../conditions.ts";
import type { Seen } from "../defence.ts";
import { inflict, lose } from "../effects/inflict.ts";
import { wound } from "../effects/wound.ts";
import { figureOf } from "../parts.ts";
import { saves, threat } from "../saves.ts";
import type { Tale } from "../tale.ts";
import type { Condition } from "../types.ts";

export function endConditions(tale: Tale, { id: who }: Pick<Seen, "id">, conditions: Condition[]): void {
  tale.cause(...lose(who, conditions));
  for (const id of new Set(conditions.map((condition) => condition.id))) {
    tale.say({ key: "line.ends", who: { who }, terms: { condition: `status.${id}.name` } });
  }
}

export const allowsRecovery = ({ id, left }: Condition): boolean => left === null && !!CONDITION_RULES[id].recovery;

/** A recovery save takes no modifier from the weapon that caused the condition. */
export function tryRecovery(tale: Tale, fighter: Seen, condition: Condition, own = false): void {
  const test = { name: `recover-${condition.key}`, against: threat(`threat.${condition.id}`), atOnce: true, own };
  if (saves(tale, fighter, "death", test)) endConditions(tale, fighter, [condition]);
}

function bleed(tale: Tale, { id: who }: Seen, { key, source }: Condition, rounds: number): void {
  const figure = figureOf(tale.roll(`skewer-${key}`, source ?? who, "damage", `${rounds}d6`));
  tale.say({ key: "line.skewerTicks", who: { who } });
  const standing = wound(tale, `skewer-${key}`, who, { figure, source, lingering: true });
  tale.cause({ kind: "pain", who, damage: figure.value });
  if (!standing) tale.end();
}

/** Counts a timed condition down. One that was toggled by hand has its usual length rolled first. */
export function countDown(tale: Tale, fighter: Seen, condition: Condition, rounds: number): void {
  const { id, key } = condition;
  const { usual } = CONDITION_RULES[id];
  const before = condition.left ?? (usual ? tale.roll(`length-${key}`, fighter.id, "duration", usual).total : null);
  if (before === null) return;
  const left = before - rounds;
  if (id === "skewered") bleed(tale, fighter, condition, Math.min(before, rounds, 20));
  if (left > 0) {
    tale.cause({ kind: "count", who: fighter.id, condition, left });
    if (id === "strangled") tale.say({ key: "line.stillStrangling", who: { who: fighter.id }, data: { left } });
  } else if (id === "strangled") {
    inflict(tale, fighter.id, { id: "dead", source: condition.source });
    tale.end();
  } else endConditions(tale, fighter, [condition]);
}

export function endRoundFor(tale: Tale, fighter: Seen, inMelee: boolean): void {
  for (const condition of fighter.conditions) {
    const fresh = condition.began === tale.card.round;
    if (allowsRecovery(condition)) {
      if (!fresh) tryRecovery(tale, fighter, condition);
    } else if (condition.id === "choked-up" && !fresh && !inMelee) endConditions(tale, fighter, [condition]);
    else if (!fresh || !CONDITION_RULES[condition.id].countdown) countDown(tale, fighter, condition, 1);
  }
  const undone = fighter.action === "stand" ? "prone" : fighter.action === "pick-up" ? "disarmed" : null;
  if (undone) endConditions(tale, fighter, conditionsOf(fighter, undone));
}
