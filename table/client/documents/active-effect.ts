/** Typings: client/documents/active-effect, common/data/active-effect. Effects do not expire by themselves here. */
import type { Data, Loose } from "../../shared/loose.ts";
import { deepClone, getProperty, setProperty } from "../../shared/objects.ts";
import { CONST } from "../core/constants.ts";
import { retire } from "../core/strict.ts";
import { ArrayField, SchemaField, SetField } from "../data/container-fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { AnyField, ColorField, DocumentUUIDField, HTMLField, NumberField } from "../data/value-fields.ts";
import { ClientDocument } from "./client-document.ts";
import { flag, id, image, listed, maybeNumber, reference, text, typed, whole } from "./schema.ts";

const OPERATIONS: Record<string, (current: Loose, value: Loose) => unknown> = {
  add: (current, value) => (typeof current === "boolean" ? current || value : (current ?? 0) + value),
  subtract: (current, value) => current - value,
  multiply: (current, value) => current * value,
  upgrade: (current, value) => Math.max(current, value),
  downgrade: (current, value) => Math.min(current, value),
  override: (_, value) => value,
};

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Data {
    const change = new SchemaField({
      key: text(),
      type: text({ blank: false, initial: "add" }),
      value: new AnyField({ required: true, initial: "" }),
      phase: text({ blank: false, initial: "initial" }),
      priority: new NumberField(),
    });
    return { changes: new ArrayField(change) };
  }
}

export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect";

  static override defineSchema(): Data {
    const start = { combat: reference("Combat"), combatant: id(), initiative: maybeNumber(), time: whole(0) };
    return {
      ...listed(),
      ...typed("ActiveEffect", "base"),
      img: image(),
      disabled: flag(),
      start: new SchemaField({ ...start, round: maybeNumber(), turn: maybeNumber() }, { nullable: true }),
      duration: new SchemaField({
        value: maybeNumber({ integer: true, min: 0 }),
        units: text({ choices: CONST.ACTIVE_EFFECT_DURATION_UNITS, initial: "seconds" }),
        expiry: text({
          blank: false,
          nullable: true,
          initial: (source: Data) => (typeof source.duration?.value === "number" ? "turnStart" : null),
        }),
        expired: flag(),
      }),
      description: new HTMLField(),
      origin: new DocumentUUIDField(),
      tint: new ColorField({ initial: "#ffffff" }),
      transfer: flag(true),
      statuses: new SetField(text({ blank: false })),
      showIcon: whole(1, { choices: [0, 1, 2] }),
    };
  }

  static override migrateData(source: Data): Data {
    const old = ["changes", "icon", "label", "duration.rounds", "duration.seconds", "duration.turns"];
    const found = old.find((path) => getProperty(source, path) !== undefined);
    if (found) throw new Error(`An ActiveEffect's "${found}" is from before Foundry v14.`);
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, context: Data = {}): Promise<Loose> {
    const status = CONFIG.statusEffects[statusId];
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id: _status, hud: _hud, ...data } = deepClone(status);
    data.name = game.i18n.localize(data.name);
    if (data.description) data.description = game.i18n.localize(data.description);
    data.statuses = [...new Set([statusId, ...(data.statuses ?? [])])];
    if (data.statuses.length > 1 && !data._id) throw new Error("A status with implied statuses needs a static _id.");
    return this.implementation._fromStatusEffect(statusId, data, context);
  }

  static async _fromStatusEffect(_statusId: string, data: Data, context: Data): Promise<Loose> {
    return new this(data, context);
  }

  static applyChange(target: Loose, { key, type, value }: Data): Data {
    const operate = OPERATIONS[type];
    const current = getProperty(target, key);
    const field = key.startsWith("system.") ? target.system.schema?.getField(key.slice(7)) : undefined;
    const cast = field ? field._cast(value) : typeof current === "number" ? Number(value) : value;
    if (!operate || Number.isNaN(cast)) return {};
    const result = field ? field.clean(operate(current, cast)) : operate(current, cast);
    setProperty(target, key, result);
    return { [key]: result };
  }

  get item(): Loose {
    return this.parent?.documentName === "Item" ? this.parent : null;
  }

  get actor(): Loose {
    return this.item ? this.item.parent : this.parent;
  }

  get target(): Loose {
    return this.item && !this.transfer ? this.item : this.actor;
  }

  get isSuppressed(): boolean {
    return Boolean(this.system.isSuppressed ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    return this.duration.value !== null || this.duration.expiry !== null;
  }

  get sourceName(): string {
    return this.origin ? (fromUuidSync(this.origin, { strict: false })?.name ?? "Unknown") : "None";
  }

  override async _preCreate(data: Data, options: Data, user: Loose): Promise<Loose> {
    if (this.parent?.documentName === "Actor" && !this.start) {
      const { id: combat, round, turn } = game.combat ?? {};
      this.updateSource({ start: { time: game.time.worldTime, combat, round, turn } });
    }
    return super._preCreate(data, options, user);
  }
}

retire(ActiveEffect.prototype, "ActiveEffect#", { changes: "system.changes", icon: "img", label: "name" });
