/** Foundry's documents as the world that the rules read. */
import { boardFor } from "../board/scene.ts";
import { ruleSettings } from "../foundry/settings.ts";
import type { Card, World } from "../rules/card.ts";
import { fightersIn } from "../rules/requests.ts";
import type { FighterId } from "../rules/types.ts";
import { ledgerOf } from "./card-index.ts";
import { fighterOf } from "./fighters.ts";
import { combatantOf, tokenOf } from "./identity.ts";
import { readRoundKey, roundInPlay, roundKey } from "./round-state.ts";

export function worldAt(id: FighterId, combat: Combat.Implementation | null | undefined, round?: number): World {
  const fought = combat?.started ? combat : undefined;
  return {
    settings: ruleSettings(),
    round: fought ? roundKey(fought, round ?? fought.round) : null,
    closing: !!fought && round !== undefined && round < fought.round,
    board: boardFor(tokenOf(id)?.parent ?? null),
    fighter: (each) => fighterOf(each, round),
    ledger: ledgerOf,
  };
}

/** The world around a fighter, in the round that the tracker shows. */
export const worldFor = (id: FighterId): World => worldAt(id, combatantOf(id)?.parent);

/** The world around a card, in the round that the rules have reached. */
export function worldOfCard({ request, round }: Pick<Card, "request" | "round">): World {
  const [id = ""] = fightersIn(request);
  const combat = readRoundKey(round).combat ?? combatantOf(id)?.parent;
  return worldAt(id, combat, combat?.started ? roundInPlay(combat) : undefined);
}
