import { SYSTEM } from "../foundry/system.ts";
import { addDirectoryButtons } from "./directory.ts";
import { onHotbarDrop } from "./hotbar.ts";
import { showVerdict } from "./messages.ts";
import { individualise } from "./new-tokens.ts";
import { noteDeath, noteFight } from "./spoils.ts";
import { Welcome } from "./welcome.ts";

let queue: Promise<unknown> = Promise.resolve();

/** Tokens arrive, and monsters die, several at once. Each job must see what the one before it wrote. */
function inTurn(job: () => Promise<void>): void {
  queue = queue.then(job).catch(console.error);
}

const isActiveGm = () => game.users.activeGM === game.user;

Hooks.once("init", () => {
  game.settings.register(SYSTEM, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.register(SYSTEM, "foes", { scope: "world", config: false, type: Array, default: [] });
  game.settings.registerMenu(SYSTEM, "welcome", {
    name: "YOB.campaign.welcome.menu",
    label: "YOB.campaign.welcome.menuLabel",
    hint: "YOB.campaign.welcome.menuHint",
    icon: "fa-solid fa-book",
    type: Welcome,
    restricted: true,
  });
});

Hooks.once("ready", () => {
  if (isActiveGm() && !game.settings.get(SYSTEM, "welcomed")) new Welcome().show();
});

Hooks.on("renderActorDirectory", (_app, html) => addDirectoryButtons(html));

Hooks.on("hotbarDrop", (_hotbar, data, slot) => onHotbarDrop(data, slot));

Hooks.on("renderChatMessageHTML", (message, html) => {
  showVerdict(message, html);
});

Hooks.on("createToken", (token, _options, userId) => {
  if (userId === game.user.id) inTurn(() => individualise(token));
});

// The effect, and not the card, marks a death, so that one toggled by hand counts too.
Hooks.on("createActiveEffect", ({ parent: actor, statuses }) => {
  if (!statuses.has("dead") || !(actor instanceof Actor) || !isActiveGm()) return;
  inTurn(() => noteDeath(actor.token ? [actor.token] : actor.getDependentTokens({ linked: true })));
});

Hooks.on("deleteCombat", (combat) => {
  if (isActiveGm()) inTurn(() => noteFight(combat));
});
