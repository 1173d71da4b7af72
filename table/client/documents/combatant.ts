/** Typings: client/documents/combatant. */
import type { Data, Loose } from "../../shared/loose.ts";
import { StringField } from "../data/value-fields.ts";
import { ClientDocument } from "./client-document.ts";
import { flag, id, identity, image, maybeNumber, stats, typed } from "./schema.ts";

export class Combatant extends ClientDocument {
  static override documentName = "Combatant";

  static override defineSchema(): Data {
    return {
      ...identity(),
      ...stats(),
      ...typed("Combatant", "base"),
      actorId: id(),
      tokenId: id(),
      sceneId: id(),
      name: new StringField(),
      img: image(),
      initiative: maybeNumber(),
      hidden: flag(),
      defeated: flag(),
      group: id(),
      roundJoined: maybeNumber(),
    };
  }

  get combat(): Loose {
    return this.parent;
  }

  get token(): Loose {
    return (this.sceneId ? game.scenes.get(this.sceneId) : this.parent.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Loose {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): Loose[] {
    return game.users.filter((user: Loose) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user?: Loose): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= (this.token ?? this.actor)?.name || "Unknown Combatant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
    this.resource = null;
  }

  getInitiativeRoll(formula: string = this._getInitiativeFormula()): Loose {
    return Roll.create(formula, this.actor?.getRollData() ?? {});
  }

  _getInitiativeFormula(): string {
    return CONFIG.Combat.initiative.formula || game.system.initiative;
  }

  override async _preCreate(data: Data, options: Data, user: Loose): Promise<Loose> {
    this.updateSource({ roundJoined: Math.max(this.parent.round, 1) });
    return super._preCreate(data, options, user);
  }
}
