import { onSettingsChange } from "../../foundry/settings.ts";
import { dialogs } from "./dialog.ts";

let due = false;

/** Many writes in one moment make one refresh. */
function refreshSoon(): void {
  if (due || dialogs.size === 0) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const dialog of dialogs.values()) void dialog.refresh();
  });
}

for (const name of ["Actor", "Item", "ActiveEffect", "Token", "Wall", "Combat", "Combatant", "ChatMessage"] as const) {
  for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${name}`, refreshSoon);
}
onSettingsChange(refreshSoon);

// Foundry may call this before the user's set of targets has changed.
Hooks.on("targetToken", (user) => {
  if (!user.isSelf) return;
  queueMicrotask(() => {
    for (const dialog of dialogs.values()) dialog.followTargeting();
  });
});
