import { registerWorldFormat } from "./guard.ts";

Hooks.once("init", registerWorldFormat);
