import { USERS, type World } from "../server/world.ts";
import type { Data, Loose } from "../shared/loose.ts";
import { expandObject, merged } from "../shared/objects.ts";
import type { Seat } from "./seat.ts";

/** The name of a document in the system's packs; or data, laid over the pack document named by `from` if any. */
type Source = string | Data;

export interface Figure extends Data {
  /** Without `from`, a figure with an owner is a character and any other a monster. */
  from?: string;
  name?: string;
  owner?: string | string[];
  items?: Source[];
  /** The column and row of its token, or of several tokens, named "Kobold 1" and so on. None makes no token. */
  at?: number[] | number[][];
  /** Laid over each token's data. */
  token?: Data;
}

export interface Setting {
  actors: Figure[];
  /** Laid over a square scene of 2000 by 1500 pixels, 100 to a space, with no padding. */
  scene?: Data;
  /** `[x1, y1, x2, y2]` in pixels. */
  walls?: number[][];
  /** Puts every token into an active combat, begun or not. */
  combat?: "ready" | "started";
}

export interface Placed {
  /** UUIDs. `actor` is the token's own actor. */
  actor: string;
  token?: string;
  tokenId?: string;
}

function resolve(world: World, type: string, source: Source): Data {
  const { from, ...changes } = typeof source === "string" ? { from: source } : source;
  if (!from) return expandObject(changes);
  const packs = [...world.packs.values()].filter(({ metadata }) => metadata.type === type);
  const found = packs.flatMap(({ documents }) => [...documents.values()]).find(({ name }) => name === from);
  if (!found) throw new Error(`No ${type} in the packs is named "${from}".`);
  return merged({ ...found, _id: undefined, folder: null }, expandObject(changes));
}

function actorData(world: World, { owner = [], items = [], at = [], token = {}, ...figure }: Figure): Data {
  const owners = USERS.filter(({ name }) => [owner].flat().includes(name));
  const data: Data = { type: owners.length ? "character" : "monster", ...resolve(world, "Actor", figure) };
  // Rolled hit points would take dice from the queue, and number the token.
  if (data.type === "monster") data.system = { ...data.system, rollHp: expandObject(figure).system?.rollHp ?? false };
  data.items = [...(data.items ?? []), ...items.map((item) => resolve(world, "Item", item))];
  data.ownership = { default: 0, ...Object.fromEntries(owners.map(({ _id }) => [_id, 3])) };
  return { data, token, spaces: typeof at[0] === "number" ? [at] : at };
}

async function build({ actors, scene: sceneData, walls, combat }: Data): Promise<Record<string, Placed>> {
  const placed: Record<string, Placed> = {};
  const base = { name: "Arena", width: 2000, height: 1500, padding: 0, active: true, ownership: { default: 2 } };
  const scene = await CONFIG.Scene.documentClass.create({ ...base, walls, ...sceneData });
  const tokens: Data[] = [];
  for (const { data, token, spaces } of actors) {
    const actor = await Actor.create(data);
    placed[actor.name] = { actor: actor.uuid };
    for (const [index, [j, i]] of spaces.entries()) {
      const corner = scene.grid.isGridless ? { x: j * 100, y: i * 100 } : scene.grid.getTopLeftPoint({ i, j });
      const name = spaces.length > 1 ? `${actor.name} ${index + 1}` : actor.name;
      tokens.push((await actor.getTokenDocument({ ...corner, name, ...token })).toObject());
    }
  }
  const created: Loose[] = await scene.createEmbeddedDocuments("Token", tokens);
  for (const token of created) placed[token.name] = { actor: token.actor.uuid, token: token.uuid, tokenId: token.id };
  if (combat) {
    const fight = await Combat.create({ scene: scene.id, active: true });
    await CONFIG.Token.documentClass.createCombatants(created, { combat: fight });
    if (combat === "started") await fight.startCombat();
  }
  return placed;
}

/** Gives what it made, by name. */
export function stage(
  world: World,
  gm: Seat,
  { actors, scene, walls = [], combat }: Setting,
): Promise<Record<string, Placed>> {
  const figures = actors.map((figure) => actorData(world, figure));
  return gm.run(build, { actors: figures, scene, walls: walls.map((c) => ({ c })), combat });
}
