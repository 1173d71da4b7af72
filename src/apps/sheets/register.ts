import { onSettingsChange } from "../../foundry/settings.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { YobActorSheet } from "./actor-sheet.ts";
import { YobItemSheet } from "./item-sheet.ts";
import { registerHelpers } from "./templates.ts";

function redraw(wanted: (sheet: YobActorSheet | YobItemSheet) => boolean): void {
  for (const app of foundry.applications.instances.values() as Iterable<unknown>) {
    if ((app instanceof YobActorSheet || app instanceof YobItemSheet) && wanted(app)) void app.render();
  }
}

const redrawFights = () => redraw((sheet) => sheet.tab === "fight");

Hooks.once("init", () => {
  registerHelpers();
  const { Actors, Items } = foundry.documents.collections;
  // `yobSheet` hides the core class from the typings, hence `never`.
  Actors.registerSheet(SYSTEM, YobActorSheet as never, {
    types: ["character", "monster"],
    makeDefault: true,
    label: "YOB.sheet.actor",
  });
  Items.registerSheet(SYSTEM, YobItemSheet as never, {
    types: ["weapon", "armour", "gear", "mastery", "maneuver", "spell", "class"],
    makeDefault: true,
    label: "YOB.sheet.item",
  });
});

onSettingsChange(() => redraw(() => true));

// Declarations live on the combat, and the attacks left are counted from the round's cards.
for (const hook of ["updateCombat", "deleteCombat", "createCombatant", "updateCombatant", "deleteCombatant"] as const) {
  Hooks.on(hook, redrawFights);
}

// A weapon's chart lights the rank that another item holds.
for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
  Hooks.on(hook, (item: Item.Implementation) => {
    if (item.type === "mastery") redraw((sheet) => sheet.tab === "weapon" && sheet.document.parent === item.parent);
  });
}
