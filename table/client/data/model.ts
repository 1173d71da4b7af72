/** Typings: common/abstract/data, common/abstract/type-data. */
import type { Data, Loose } from "../../shared/loose.ts";
import { deepClone, equals, expandObject, isPlainObject, merged, refuseOldOperator } from "../../shared/objects.ts";
import { ForcedDeletion, ForcedReplacement } from "../../shared/operators.ts";
import { SchemaField } from "./container-fields.ts";

/** What `change` really alters, given the value before it and the cleaned value after it. */
function difference(before: Loose, after: Loose, change: Loose, keepSame: boolean): Loose {
  if (after === undefined) return before !== undefined && change instanceof ForcedDeletion ? change : undefined;
  if (isPlainObject(change) && isPlainObject(before) && isPlainObject(after)) {
    const entries = Object.keys(change)
      .map((key) => [key, difference(before[key], after[key], change[key], keepSame)])
      .filter(([, value]) => value !== undefined);
    return entries.length ? Object.fromEntries(entries) : undefined;
  }
  if (!keepSame && equals(before, after)) return undefined;
  return isPlainObject(after) && isPlainObject(before) ? new ForcedReplacement(deepClone(after)) : deepClone(after);
}

export class DataModel {
  [member: string]: Loose;

  static LOCALIZATION_PREFIXES: string[] = [];
  static _schema: SchemaField;

  static defineSchema(): Data {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema(): SchemaField {
    if (!Object.hasOwn(this, "_schema")) this._schema = new SchemaField(this.defineSchema());
    return this._schema;
  }

  /** Source data is migrated, cleaned, then validated. `adopt` takes data that a parent has put through all three. */
  constructor(data: Data = {}, { parent = null, strict = true, adopt = false, ...options }: Data = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    this._configure(options);
    const source = adopt ? data : this._initializeSource(data instanceof DataModel ? data.toObject() : deepClone(data));
    Object.defineProperty(this, "_source", { value: source, writable: true });
    if (!adopt) this.validate({ strict });
    this._initialize({ strict, ...options });
  }

  get schema(): SchemaField {
    return this._class.schema;
  }

  get _class(): Loose {
    return this.constructor;
  }

  get invalid(): boolean {
    return !this.validate({ strict: false });
  }

  _configure(_options: Data): void {}

  _initializeSource(data: Data): Data {
    return this._class.cleanData(this._class.migrateDataSafe(data));
  }

  _initialize(_options: Data = {}): void {
    this.schema._initializeInto(this, this._source, this);
  }

  reset(): void {
    this._initialize();
  }

  static cleanData(source: Data = {}, options: Data = {}): Data {
    return this.schema.clean(source, { ...options, source: undefined });
  }

  static migrateData(source: Data): Data {
    return this.schema._migrate(source, { source });
  }

  static migrateDataSafe(source: Data): Data {
    const migrated = this.migrateData(source);
    if (!migrated) throw new Error(`${this.name}.migrateData must return the source in v14.`);
    return migrated;
  }

  static validateJoint(_source: Data): void {}

  static fromSource(source: Data, context: Data = {}): Loose {
    return new this(source, { strict: false, ...context });
  }

  static fromJSON(json: string): Loose {
    return this.fromSource(JSON.parse(json));
  }

  validate({ changes, strict = true }: Data = {}): boolean {
    try {
      if (changes) this.updateSource(changes, { dryRun: true });
      else {
        const failure = this.schema.validate(this._source);
        if (failure) throw failure;
        this._class.validateJoint(this._source);
      }
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  /** Changes the source and gives what differs. An invalid change throws and alters nothing. */
  updateSource(given: Data = {}, { dryRun = false, recursive = true, diff: trim = true }: Data = {}): Data {
    const changes = this._migrateChanges(expandObject(given));
    const after = { ...this._source };
    const diff: Data = {};
    for (const [name, value] of Object.entries<Loose>(changes)) {
      refuseOldOperator(name);
      const field = this.schema.get(name);
      if (!field || value === undefined) continue;
      const change = recursive || !(isPlainObject(value) || Array.isArray(value)) ? value : replacing(value);
      const before = this._source[name];
      after[name] = field.clean(field._merge?.(before, change) ?? merged(before, change), { source: after });
      const failure = field.validate(after[name], { source: after });
      if (failure) throw failure;
      const altered = field._diff?.(before, after[name], change) ?? difference(before, after[name], change, !trim);
      if (altered !== undefined) diff[name] = altered;
    }
    this._class.validateJoint(after);
    if (dryRun) return diff;
    for (const name of Object.keys(diff)) this._commit(name, after[name]);
    this._initialize();
    return diff;
  }

  _commit(name: string, value: unknown): void {
    if (value === undefined) delete this._source[name];
    else this._source[name] = value;
  }

  /** `migrateData` receives partial updates too (foundryvtt/foundryvtt issue 14482). */
  _migrateChanges(changes: Data): Data {
    return this._class.migrateDataSafe(changes);
  }

  clone(changes: Data = {}, context: Data = {}): Loose {
    return new this._class(merged(this.toObject(), expandObject(changes)), { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

const replacing = (value: unknown) => new ForcedReplacement(value);

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(..._args: unknown[]): Promise<Loose> {}
  async _preUpdate(..._args: unknown[]): Promise<Loose> {}
  async _preDelete(..._args: unknown[]): Promise<Loose> {}
  _onCreate(..._args: unknown[]): void {}
  _onUpdate(..._args: unknown[]): void {}
  _onDelete(..._args: unknown[]): void {}
}
