/**
 * Stands in for the module Dice So Nice, recording the rolls that it would animate at this seat. The module shows a new
 * message's rolls, and those that an update appends, wherever the message's content is visible. The updating client
 * counts the added rolls in `preUpdateChatMessage`. Source: the hooks in the module's main.js.
 */
import type { Data, Loose } from "../../shared/loose.ts";

export function installDiceSoNice(): void {
  const shown: Data[] = [];
  const show = (rolls: Loose[], message: string | null) => {
    for (const { formula, total, dice } of rolls) if (dice.length) shown.push({ formula, total, message });
  };
  const showFrom = (message: Loose, first: number) => {
    if (message.isContentVisible) show(message.rolls.slice(first), message.id);
  };

  game.modules.set("dice-so-nice", { id: "dice-so-nice", title: "Dice So Nice!", version: "0", active: true });
  game.dice3d = { shown };
  Hooks.on("createChatMessage", (message: Loose) => showFrom(message, 0));
  Hooks.on("preUpdateChatMessage", (message: Loose, changes: Data, options: Data) => {
    if ("rolls" in changes) options.firstAddedRoll = message._source.rolls.length;
  });
  Hooks.on("updateChatMessage", (message: Loose, changed: Data, options: Data) => {
    if ("rolls" in changed) showFrom(message, options.firstAddedRoll);
  });
}
