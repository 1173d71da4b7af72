export { boardFor } from "./scene.ts";
export { feetMoved, moveToken } from "./travel.ts";
