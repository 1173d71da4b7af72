import { api } from "./api.ts";

Hooks.once("init", () => {
  Object.assign(game.system, { api });
});
