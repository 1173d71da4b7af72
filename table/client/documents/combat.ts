/** Typings: client/documents/combat; the combat hooks in client/hooks. */
import type { Data, Loose } from "../../shared/loose.ts";
import { ask } from "../core/connection.ts";
import { guarded, Hooks } from "../core/hooks.ts";
import { EmbeddedCollectionField } from "../data/document-fields.ts";
import { ClientDocument } from "./client-document.ts";
import { flag, identity, maybeNumber, reference, stats, text, typed, whole } from "./schema.ts";
import { runTurnEvents } from "./turn-events.ts";

export class Combat extends ClientDocument {
  static override documentName = "Combat";

  static override defineSchema(): Data {
    return {
      ...identity(),
      ...stats(),
      ...typed("Combat", "base"),
      name: text(),
      scene: reference("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: whole(0, { min: 0 }),
      turn: maybeNumber({ integer: true, min: 0 }),
      sort: whole(0),
    };
  }

  get combatant(): Loose {
    return this.turn === null ? null : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }

  get isView(): boolean {
    return game.combats.viewed === this;
  }

  get settings(): Data {
    return game.settings.get("core", "combatTrackerConfig");
  }

  override get visible(): boolean {
    return true;
  }

  /** Sorts once; after that only a change to the combatants sorts again. */
  override prepareDerivedData(): void {
    if (!this.turns?.length) this.setupTurns();
  }

  setupTurns(): Loose[] {
    // Whether Foundry binds the comparator is unconfirmed, so the table does not.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current = this._getCurrentState();
    this.previous ??= this.current;
    return this.turns;
  }

  _sortCombatants(a: Loose, b: Loose): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(combatant: Loose = this.combatant): Data {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token: Loose): Loose[] {
    return this.combatants.filter((combatant: Loose) => combatant.tokenId === (token.id ?? token));
  }

  getCombatantsByActor(actor: Loose): Loose[] {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter((combatant: Loose) => combatant.actorId === (actor.id ?? actor));
  }

  async activate(): Promise<Loose[]> {
    const changes = game.combats.combats.map((combat: Loose) => ({ _id: combat.id, active: false }));
    return Combat.updateDocuments([
      ...changes.filter(({ _id }: Data) => _id !== this.id),
      { _id: this.id, active: true },
    ]);
  }

  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  /** The hook runs on this client only, before the write. */
  async _step(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  startCombat(): Promise<this> {
    return this._step("combatStart", 1, 0, 1);
  }

  nextRound(): Promise<this> {
    return this._step("combatRound", this.round + 1, this.turn === null || !this.turns.length ? null : 0, 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const turn = this.round === 1 || this.turn === null || !this.turns.length ? null : this.turns.length - 1;
    return this._step("combatRound", this.round - 1, turn, -1);
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return !this.started || turn >= this.turns.length
      ? this.nextRound()
      : this._step("combatTurn", this.round, turn, 1);
  }

  previousTurn(): Promise<this> {
    return this.turn ? this._step("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async endCombat(): Promise<this> {
    const question = {
      window: { title: "End Encounter?" },
      content: "<p>End this encounter and empty the tracker?</p>",
    };
    if (await foundry.applications.api.DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: Data = {}): Promise<this> {
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      await this.setInitiative(combatant.id, roll.total);
      await roll.toMessage({ speaker: { alias: combatant.name } }, combatant.hidden ? { messageMode: "gm" } : {});
    }
    return this;
  }

  _unrolled(): Loose[] {
    return this.combatants.filter((combatant: Loose) => combatant.isOwner && combatant.initiative === null);
  }

  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      this._unrolled().map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this._unrolled().flatMap(({ id, isNPC }) => (isNPC ? [id] : [])),
      options,
    );
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async resetAll(): Promise<void> {
    const combatants = this.combatants.map(({ id }: Data) => ({ _id: id, initiative: null }));
    await this.update({ turn: this.started ? 0 : null, combatants }, { turnEvents: false });
  }

  /** The turn follows its combatant through a new sort, unless the write names a turn or has `turnEvents: false`. */
  override _childrenChanged({ combatTurn, turnEvents }: Data, userId: string): void {
    const acting = this.combatant;
    const followed = this.setupTurns().indexOf(acting);
    const kept = this.turn === null ? null : Math.max(Math.min(this.turn, this.turns.length - 1), 0);
    const turn = combatTurn ?? (followed >= 0 && turnEvents !== false ? followed : kept);
    if (turn === this.turn) return;
    this._source.turn = turn;
    this.turn = turn;
    this.current = this._getCurrentState();
    if (userId === game.user.id) void ask({ kind: "turn", combat: this.id as string, turn });
  }

  override _onCreateDescendantDocuments(_parent: Loose, _name: string, combatants: Loose): void {
    if (game.user.isActiveGM) for (const combatant of combatants) guarded("_onEnter", () => this._onEnter(combatant));
  }

  override _onDeleteDescendantDocuments(_parent: Loose, _name: string, combatants: Loose): void {
    if (game.user.isActiveGM) for (const combatant of combatants) guarded("_onExit", () => this._onExit(combatant));
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    const previous = this.current;
    if ("combatants" in changed) this.setupTurns();
    this.current = this._getCurrentState();
    super._onUpdate(changed, options, userId);
    if (!("round" in changed || "turn" in changed)) return;
    this.previous = previous;
    if (options.turnEvents !== false) guarded("Combat#_manageTurnEvents", () => this._manageTurnEvents());
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!this.started) return;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEnter(_combatant: Loose): Promise<void> {}
  async _onExit(_combatant: Loose): Promise<void> {}
  async _onEndTurn(_combatant: Loose, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Loose, _context: Data): Promise<void> {}
}
