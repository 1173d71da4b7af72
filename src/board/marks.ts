/** What a token remembers for the length of a round. Outside combat a mark lasts until the token next moves. */
import { SYSTEM } from "../foundry/system.ts";

export interface Marks {
  /** The combat and round that the marks belong to; blank outside combat. */
  round: string;
  /** Feet moved by its own will. */
  feet: number;
  /** Its owner's word on whether it is in melee; `null` leaves that to the map. */
  melee: boolean | null;
}

export const MARKS_PATH = `flags.${SYSTEM}.marks`;

function roundOf(token: TokenDocument): string {
  const isToken = ({ tokenId, sceneId }: Combatant) => tokenId === token.id && sceneId === token.parent?.id;
  const combat = game.combats.find((each) => each.started && each.combatants.some(isToken));
  return combat ? `${combat.id}.${combat.round}` : "";
}

export function marksOf(token: TokenDocument): Marks {
  const round = roundOf(token);
  const stored = foundry.utils.getProperty(token, MARKS_PATH) as Marks | undefined;
  return stored?.round === round ? stored : { round, feet: 0, melee: null };
}

/** Overrules the map on whether a token is in melee, until it moves or the round ends. */
export async function setInMelee(token: TokenDocument, melee: boolean): Promise<void> {
  await token.update(foundry.utils.expandObject({ [MARKS_PATH]: { ...marksOf(token), melee } }));
}
