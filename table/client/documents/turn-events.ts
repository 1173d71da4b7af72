/** Typings: `_manageTurnEvents` in client/documents/combat. Nothing runs when the tracker steps back. */
import type { Data, Loose } from "../../shared/loose.ts";

export async function runTurnEvents(combat: Loose, from: Data, to: Data): Promise<void> {
  if (to.round < from.round || (to.round === from.round && (to.turn ?? -1) <= (from.turn ?? -1))) return;
  const [ended, started] = [from, to].map(({ combatantId }) => combat.combatants.get(combatantId));
  if (ended && from.round) await combat._onEndTurn(ended, { round: from.round, turn: from.turn, skipped: false });
  for (let round = from.round; round < to.round; round++) {
    if (round) await combat._onEndRound({ round, skipped: round !== from.round });
    await combat._onStartRound({ round: round + 1, skipped: round + 1 !== to.round });
  }
  if (!started) return;
  await combat._onStartTurn(started, { round: to.round, turn: to.turn, skipped: false });
  await started.token?.clearMovementHistory();
}
