# One macro for each hook. Each listens until it is run again or the page reloads.

hook-pre-attack:
  name: "Hook: preAttack"
  icon: halt
  command: |
    // Stops this client's attacks that have no target. Run it again to stop listening.
    const hook = "yield-or-bleed.preAttack";
    if (globalThis[hook]) {
      Hooks.off(hook, globalThis[hook]);
      delete globalThis[hook];
      return ui.notifications.info("Attacks with no target are allowed again.");
    }
    globalThis[hook] = Hooks.on(hook, (request) => {
      if (request.targets.length) return true;
      ui.notifications.warn("Target a foe first.");
      return false;
    });
    ui.notifications.info("Attacks with no target are now stopped.");

hook-resolved:
  name: "Hook: resolved"
  icon: ringing-bell
  command: |
    // For the active GM: announces each critical hit once its card has finished. Run it again to stop listening.
    const hook = "yield-or-bleed.resolved";
    if (globalThis[hook]) {
      Hooks.off(hook, globalThis[hook]);
      delete globalThis[hook];
      return ui.notifications.info("Critical hits are no longer announced.");
    }
    globalThis[hook] = Hooks.on(hook, (message, { outcomes }) => {
      if (outcomes.some(({ outcome }) => outcome === "critical")) ui.notifications.info("A critical hit!");
    });
    ui.notifications.info("Critical hits are now announced.");

hook-pain:
  name: "Hook: pain"
  icon: bleeding-wound
  command: |
    // For the active GM: reports each Skewer wound, for your own pain rules. Run it again to stop listening.
    const hook = "yield-or-bleed.pain";
    if (globalThis[hook]) {
      Hooks.off(hook, globalThis[hook]);
      delete globalThis[hook];
      return ui.notifications.info("Skewer wounds are no longer reported.");
    }
    globalThis[hook] = Hooks.on(hook, (victim, damage) => {
      ui.notifications.info(`${foundry.utils.escapeHTML(victim.name)} suffers a wound of ${damage}.`);
    });
    ui.notifications.info("Skewer wounds are now reported.");

hook-defeated:
  name: "Hook: defeated"
  icon: death-skull
  command: |
    // For the active GM: shows the treasure of each monster that dies. Run it again to stop listening.
    const hook = "yield-or-bleed.defeated";
    if (globalThis[hook]) {
      Hooks.off(hook, globalThis[hook]);
      delete globalThis[hook];
      return ui.notifications.info("Treasure is no longer shown.");
    }
    globalThis[hook] = Hooks.on(hook, (fallenToken, fallen) => {
      if (!fallen.system.treasure) return;
      ui.notifications.info(foundry.utils.escapeHTML(`${fallen.name} had: ${fallen.system.treasure}`));
    });
    ui.notifications.info("Treasure is now shown at each death.");
