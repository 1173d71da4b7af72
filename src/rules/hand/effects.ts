/** What hand-to-hand maneuvers share with the weapon effects of the same names. */
import type { Bout } from "../attack/maneuver.ts";
import { sizesLarger } from "../bodies.ts";
import { isDown } from "../conditions.ts";
import { inflict } from "../effects/inflict.ts";
import { push } from "../effects/movement.ts";

export function knockBack({ tale, by, foe }: Bout): void {
  push(tale, foe.id, by.id);
  if (sizesLarger(foe, by) < 0) inflict(tale, foe.id, { id: "prone", source: by.id });
}

export function seize({ tale, by, foe }: Bout): void {
  const { world } = tale;
  if (tale.fact("seize", () => isDown(world.fighter(by.id)) || isDown(world.fighter(foe.id)))) return;
  inflict(tale, foe.id, { id: "grappled", source: by.id });
  inflict(tale, by.id, { id: "grappling", source: foe.id });
}
