import { ADVENTURE_TYPES, kindOf } from "../shared/hierarchy.ts";
import type { World } from "./world.ts";

/** Imports the system's first Adventure, deals its characters out to the players and activates its first scene. */
export function openAdventure(world: World): void {
  const pack = [...world.packs.values()].find(({ metadata }) => metadata.type === "Adventure");
  const [adventure] = pack?.documents.values() ?? [];
  if (!adventure) throw new Error("The system has no Adventure pack to open.");
  for (const type of ADVENTURE_TYPES) world.seed(type, adventure[kindOf(type).collection] ?? []);

  const players = [...world.store("User").values()].filter((user) => user.role < 3);
  const characters = [...world.store("Actor").values()].filter((actor) => actor.type === "character");
  for (const [index, actor] of characters.entries()) {
    const player = players[index % players.length];
    if (!player) break;
    actor.ownership = { default: 0, ...actor.ownership, [player._id]: 3 };
    player.character ??= actor._id;
  }
  for (const [index, scene] of [...world.store("Scene").values()].entries()) scene.active = index === 0;
}
