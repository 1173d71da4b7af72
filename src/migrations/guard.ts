import { FORMAT } from "../data/shapes.ts";
import { SYSTEM } from "../foundry/system.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "yield-or-bleed.format": number;
  }
}

export function registerWorldFormat(): void {
  game.settings.register(SYSTEM, "format", { scope: "world", config: false, type: Number, default: 0 });
}

/** The newest format that may be stored in this world; 0 until a GM has opened it. */
export const worldFormat = (): number => game.settings.get(SYSTEM, "format");

/** Whether a later release has written to this world, in which case nothing may write to it unasked. */
export const isNewerWorld = (): boolean => worldFormat() > FORMAT;
