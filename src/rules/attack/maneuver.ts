import type { DamagePlan, Deed, Swing } from "../card.ts";
import type { Seen } from "../defence.ts";
import type { Tale } from "../tale.ts";
import type { Book } from "../terms.ts";
import type { AttackRequest, Note, RuleSettings } from "../types.ts";
import type { Arms, Attempt } from "./attempt.ts";

/** An attack on one foe, with both fighters as they were when it was made. */
export interface Bout {
  tale: Tale;
  request: AttackRequest;
  settings: RuleSettings;
  by: Seen;
  foe: Seen;
}

export interface Hit extends Bout {
  arms: Arms;
  swing: Swing;
  /** Rules amend it until it is dealt. */
  damage: DamagePlan;
  /** W17: a raised shield takes the damage first. */
  shielded: boolean;
}

/** A contest that takes the place of the attack roll and all that follows it. */
export interface Contest {
  chance(by: Seen, foe: Seen): number;
  play(bout: Bout): void;
}

export interface Maneuver {
  id: string;
  book: Book | "class" | "custom";
  /** W21: meant to be declared before initiative. */
  declared?: boolean;
  delivery?: "melee" | "ranged";
  /** C10: it can be one attack among several. */
  combines?: boolean;
  /** C10: a monster can put it on one attack of its routine. */
  fitsRoutine?: boolean;
  mostTargets?: number;
  /** T1: a blocked roll counts as a hit. */
  touch?: boolean;
  refuse?(attempt: Attempt, deeds: Deed[]): Note | null;
  toHit?(by: Seen): number;
  amendDamage?(damage: DamagePlan, by: Seen): void;
  /** C6: its own step. `true` goes on to an ordinary hit. */
  step?(hit: Hit): boolean;
  /** The first of the riders. Says whether the foe is still standing. */
  rider?(hit: Hit, dealt: number): boolean;
  contest?: Contest;
}
