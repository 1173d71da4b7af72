/** Fills a world's chat with finished attack cards, copied from one that was really played. */
import type { Data } from "../../table/shared/loose.ts";
import { type Arena, ATTACK_BUTTON } from "./arena.ts";

const CARDS_IN_AN_OLD_ROUND = 10;

const idFrom = (prefix: string, number: number): string => prefix + String(number).padStart(16 - prefix.length, "0");

/**
 * Brings the chat up to `messages`. In each of the next `rounds`, every kobold has already attacked another, so the
 * round's ledger grows with the fight. The other cards are from earlier fights.
 */
export async function fillChat(arena: Arena, messages: number, rounds: number): Promise<void> {
  await arena.allowAttack();
  await arena.ada.click(ATTACK_BUTTON);
  const played = [...arena.session.world.store("ChatMessage").values()].findLast(({ type }) => type === "card") as Data;
  const text = JSON.stringify(played);
  const [combat, round] = played.system.round.split(":");
  const { crowd } = arena;
  const inTheseRounds = crowd.length * rounds;

  const copies = Array.from({ length: messages - arena.messages }, (_, n) => {
    const key =
      n < inTheseRounds
        ? `${combat}:${Number(round) + 1 + Math.floor(n / crowd.length)}`
        : `${idFrom("fight", Math.floor(n / CARDS_IN_AN_OLD_ROUND))}:1`;
    const copy = text
      .replaceAll(played._id, idFrom("card", n))
      .replaceAll(played.system.round, key)
      .replaceAll(arena.placed("Brannoc").tokenId, crowd[n % crowd.length] as string)
      .replaceAll(arena.placed("Foe").tokenId, crowd[(n + 1) % crowd.length] as string);
    return JSON.parse(copy);
  });
  // Straight into the store: seeding would restamp them, and only a card last written by a GM is trusted.
  for (const copy of copies) arena.session.world.store("ChatMessage").set(copy._id, copy);

  for (const seat of [arena.gm, arena.ada, arena.ben]) await seat.reload();
  await arena.takeSeats();
  await arena.nextRound();
}
