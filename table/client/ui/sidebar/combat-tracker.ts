import { askFor } from "../application/dialog.ts";
import { HandlebarsApplicationMixin, type Part } from "../application/handlebars-mixin.ts";
import { type MenuEntry, openMenu } from "../application/menu.ts";
import type { Context, RenderOptions } from "../application/options.ts";
import { actorAbove, type Doc, onChange, shownEffects } from "../documents.ts";
import { closest, h } from "../dom.ts";
import { AbstractSidebarTab } from "./tab.ts";

const TEMPLATES = "templates/sidebar/tabs/combat";

/** T14 `client/applications/sidebar/tabs/combat-tracker`; the markup's class names are those that draw-steel uses. */
export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override tabName = "combat";
  static override DEFAULT_OPTIONS = {
    window: { title: "Combat Tracker" },
    actions: {
      activateCombatant: CombatTracker.#activate,
      createCombat: () => Combat.create({ scene: canvas.scene?.id ?? null, active: true }),
      cycleCombat: (_event: Event, target: HTMLElement) => game.combats.get(target.dataset.combatId).activate(),
      ...Object.fromEntries(
        ["panToCombatant", "pingCombatant", "rollInitiative", "toggleDefeated", "toggleHidden"].map((action) => [
          action,
          CombatTracker.#control,
        ]),
      ),
    },
  };

  static override PARTS: Record<string, Part> = {
    header: { template: `${TEMPLATES}/header.hbs` },
    tracker: { template: `${TEMPLATES}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/footer.hbs` },
  };

  get combats(): Doc[] {
    return game.combats.filter((combat: Doc) => !combat.scene || combat.scene === (canvas.scene ?? game.scenes.active));
  }

  get viewed(): Doc {
    const { combats } = this;
    return combats.findLast((combat) => combat.active) ?? combats.at(-1) ?? null;
  }

  #combatantAt(target: HTMLElement): Doc {
    return this.viewed?.combatants.get(target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
  }

  override async _preparePartContext(partId: string, context: Context, options: RenderOptions): Promise<Context> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Context, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const combats = this.combats.map((each, index) => ({ id: each.id, label: index + 1, active: each === combat }));
    const control = game.user.isGM || !!combat?.combatant?.isOwner;
    Object.assign(context, { combat, hasCombat: !!combat, combats, control });
  }

  async _prepareTrackerContext(context: Context, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
    const hasDecimals = turns.some((turn) => turn.hasDecimals);
    const decimals = hasDecimals ? (CONFIG.Combat.initiative.decimals ?? 2) : 0;
    for (const turn of turns)
      if (typeof turn.initiative === "number") turn.initiative = turn.initiative.toFixed(decimals);
    Object.assign(context, { turns, hasDecimals });
  }

  async _prepareTurnContext(combat: Doc, combatant: Doc, index: number): Promise<Context> {
    const { id, name, img, hidden, initiative, isOwner, isDefeated } = combatant;
    const active = index === combat.turn;
    const icons = shownEffects(combatant.actor)
      .filter((effect) => !effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED))
      .map((effect) => ({ name: effect.name, img: effect.img }));
    const tooltip = icons.length ? h("ul", {}, ...icons.map((each) => h("li", {}, each.name))).outerHTML : "";
    return {
      ...{ id, name, img, hidden, initiative, isOwner, isDefeated, active },
      hasDecimals: initiative !== null && !Number.isInteger(initiative),
      resource: null,
      canPing: combatant.sceneId === canvas.scene?.id,
      css: [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" "),
      effects: { icons, tooltip },
    };
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const entries = this._getEntryContextOptions();
    Hooks.callAll("getCombatantContextOptions", this, entries);
    this.element.addEventListener("contextmenu", (event) => {
      const row = closest(event, ".combatant");
      if (row) openMenu(event, row, entries);
    });
    if (this.isPopout) return;
    onChange(["Combat", "Combatant"], this.refresh);
    onChange(["Actor", "ActiveEffect"], (changed) => actorAbove(changed) && this.viewed && this.refresh());
    Hooks.on("canvasReady", this.refresh);
  }

  _getEntryContextOptions(): MenuEntry[] {
    const entry = (label: string, glyph: string, act: (combatant: Doc) => unknown): MenuEntry => ({
      label,
      icon: `fa-solid ${glyph}`,
      visible: game.user.isGM,
      onClick: (_event, row) => act(this.#combatantAt(row)),
    });
    return [
      entry("Set Initiative", "fa-pen", async (combatant) => {
        const input = h("input", { type: "number", step: "any", name: "initiative", value: combatant.initiative });
        const answer = await askFor("Update Combatant", "Save", { Initiative: input });
        if (answer) await combatant.update(answer);
      }),
      entry("Clear Initiative", "fa-rotate-left", (combatant) => combatant.update({ initiative: null })),
      entry("Reroll Initiative", "fa-dice-d20", (combatant) => this._onRollInitiative(combatant)),
      entry("Remove Combatant", "fa-trash", (combatant) => combatant.delete()),
    ];
  }

  /** A `.combat-control` calls the combat's method of the same name. */
  override async _onClickAction(_event: MouseEvent, target: HTMLElement): Promise<void> {
    if (!target.classList.contains("combat-control")) return;
    target.toggleAttribute("disabled", true);
    try {
      await this.viewed?.[target.dataset.action as string]?.();
    } finally {
      target.toggleAttribute("disabled", false);
    }
  }

  static #activate(this: CombatTracker, event: MouseEvent, target: HTMLElement): void {
    if (closest(event, "input, button")) return;
    const { actor, token } = this.#combatantAt(target) ?? {};
    if (event.detail < 2) token?.object?.control();
    else if (actor?.testUserPermission(game.user, "OBSERVER")) void actor.sheet?.render({ force: true });
  }

  static #control(this: CombatTracker, _event: MouseEvent, target: HTMLElement): unknown {
    const combatant = this.#combatantAt(target);
    const { action } = target.dataset;
    if (action === "toggleHidden") return combatant.update({ hidden: !combatant.hidden });
    if (action === "toggleDefeated") return this._onToggleDefeatedStatus(combatant);
    if (action === "rollInitiative") return this._onRollInitiative(combatant);
    const token = combatant.token?.object;
    return token?.visible ? canvas.ping(token.center) : ui.notifications.warn("That token cannot be seen from here.");
  }

  _onRollInitiative(combatant: Doc): Promise<unknown> {
    return this.viewed.rollInitiative([combatant.id]);
  }

  async _onToggleDefeatedStatus(combatant: Doc): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }
}
