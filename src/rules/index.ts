/** What the rest of the system asks of the rules. */
export { attacksLeft } from "./attack/allowance.ts";
export type { World } from "./card.ts";
export { speedFactor } from "./conditions.ts";
export { armourClass } from "./defence.ts";
export { deflectsLeft } from "./ledger.ts";
export { actionOptions } from "./mastery/declarations.ts";
export { attackBonus, chanceToLand } from "./odds.ts";
export { type ManeuverOption, maneuverOptions, refusalFor } from "./options.ts";
export { tacticRefusal } from "./tactics/choosing.ts";
export { initiativeBonus, rowOf } from "./weapons.ts";
