/** What a menu needs to know before an attack is made. */
import { attemptFor, isAttempt } from "./attack/attempt.ts";
import type { Maneuver } from "./attack/maneuver.ts";
import { MANEUVERS } from "./attack/maneuvers.ts";
import { isInPlay, refuse } from "./attack/refusals.ts";
import type { World } from "./card.ts";
import { roundSoFar } from "./ledger.ts";
import type { AttackRequest, Note } from "./types.ts";

export interface ManeuverOption {
  id: string;
  book: Maneuver["book"];
  /** Only a home-made maneuver has these; the rest are in the language file. */
  name?: string;
  summary?: string;
  refusal: Note | null;
}

export function refusalFor(world: World, request: AttackRequest): Note | null {
  const attempt = attemptFor(world, request);
  return isAttempt(attempt) ? refuse(attempt, roundSoFar(world)) : attempt;
}

/** Every maneuver of the books in play and of the attacker's own, but not the plain attack. */
export function maneuverOptions(world: World, request: AttackRequest): ManeuverOption[] {
  const by = world.fighter(request.by);
  const builtIn = [...MANEUVERS.values()]
    .filter(
      (maneuver) => maneuver.id && isInPlay(maneuver, world.settings) && (maneuver.book !== "class" || by?.backstab),
    )
    .map(({ id, book }) => ({ id, book }));
  const custom = (by?.maneuvers ?? []).map(({ id, name, summary }) => ({ id, book: "custom" as const, name, summary }));
  return [...builtIn, ...custom].map((option) => ({
    ...option,
    refusal: refusalFor(world, { ...request, use: option.id }),
  }));
}
