import { registerSettings } from "./settings.ts";

Hooks.once("init", registerSettings);
