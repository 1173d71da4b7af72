import type { Board } from "../rules/types.ts";
import { boardOn } from "./geometry.ts";
import { terrainOf } from "./scene.ts";

export { feetMoved, moveToken } from "./travel.ts";

/** Where fighters stand on a scene, as of each call. Without a scene nothing is known. */
export const boardFor = (scene: Scene | null | undefined): Board => boardOn(scene ? terrainOf(scene) : null);
