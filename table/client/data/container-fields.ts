/** Fields that hold other fields. Typings: common/data/fields. */
import type { Data, Loose } from "../../shared/loose.ts";
import { isPlainObject } from "../../shared/objects.ts";
import { DataField } from "./field.ts";
import { ObjectField } from "./value-fields.ts";

function adopt(parent: DataField, field: DataField, name: string): DataField {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
  if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to some other parent.`);
  return Object.assign(field, { parent, name });
}

function requireValid(field: DataField, value: unknown, options: Data): void {
  const failure = field.validate(value, options);
  if (failure) throw failure;
}

const mapValues = (object: Loose, transform: (value: Loose) => unknown): Loose =>
  object && Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));

export class SchemaField extends ObjectField {
  constructor(fields: Record<string, DataField>, options: Data = {}, context: Data = {}) {
    super(options, context);
    this.fields = {};
    this.extendFields(fields);
  }

  extendFields(fields: Record<string, DataField>): void {
    for (const [name, field] of Object.entries(fields)) this.fields[name] = adopt(this, field, name);
    this._entries = Object.entries(this.fields);
  }

  entries(): [string, DataField][] {
    return this._entries;
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  /** Keys outside the schema are dropped. */
  override _cleanType(value: Data, options: Data): Data {
    const inner = options.source ? options : { ...options, source: value };
    const clean: Data = {};
    for (const [name, field] of this.entries()) {
      if (options.partial && !(name in value)) continue;
      const cleaned = field.clean(value[name], inner);
      if (cleaned !== undefined) clean[name] = cleaned;
    }
    return clean;
  }

  override _validateType(value: Data, options: Data): void {
    const inner = options.source ? options : { ...options, source: value };
    for (const [name, field] of this.entries()) {
      if (!options.partial || name in value) requireValid(field, value[name], inner);
    }
  }

  override _migrate(value: Loose, options: Data): Loose {
    if (!isPlainObject(value)) return value;
    for (const [name, field] of this.entries()) if (value[name]) value[name] = field._migrate(value[name], options);
    return value;
  }

  override initialize(value: Loose, model: Loose): Loose {
    if (!value) return value;
    const prepared = {};
    this._initializeInto(prepared, value, model);
    return prepared;
  }

  /** A field that initializes to a function is a getter, as a foreign document is. */
  _initializeInto(target: Data, source: Data, model: Loose): void {
    for (const [name, field] of this.entries()) {
      const value = field.initialize(source[name], model);
      if (typeof value !== "function") target[name] = value;
      else Object.defineProperty(target, name, { get: value, set() {}, configurable: true });
    }
  }

  override toObject(value: Loose): Loose {
    return value && Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject(value[name])]));
  }
}

export class ArrayField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options: Data = {}, context: Data = {}) {
    super(options, context);
    this.element = adopt(this, element, "element");
  }

  override _empty(): unknown[] {
    return [];
  }

  /** An object with numeric keys, which is what a form submits, becomes the whole array. */
  override _cast(value: Loose): unknown[] {
    if (!isPlainObject(value)) return Array.isArray(value) || value instanceof Set ? [...value] : [value];
    const indexed = Object.entries(value).filter(([key]) => /^\d{1,5}$/.test(key));
    return Object.assign([], Object.fromEntries(indexed));
  }

  override _cleanType(value: unknown[], options: Data): unknown[] {
    return Array.from(value, (entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  override _validateType(value: unknown[], options: Data): void {
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    for (const entry of value) requireValid(this.element, entry, { ...options, partial: false });
  }

  override _migrate(value: Loose, options: Data): Loose {
    return Array.isArray(value) ? value.map((entry) => this.element._migrate(entry, options)) : value;
  }

  override initialize(value: Loose, model: Loose): Loose {
    return value && Array.from(value, (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: Loose): Loose {
    return value && Array.from(value, (entry) => this.element.toObject(entry));
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

export class SetField extends ArrayField {
  override initialize(value: Loose, model: Loose): Loose {
    return value && new Set(super.initialize(value, model));
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element: DataField, options: Data = {}, context: Data = {}) {
    super(options, context);
    this.element = adopt(this, element, "element");
  }

  override _cleanType(value: Data, options: Data): Data {
    const kept = Object.entries(value).filter(([key]) => this.options.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry, options));
  }

  override _validateType(value: Data, options: Data): void {
    for (const entry of Object.values(value)) requireValid(this.element, entry, options);
  }

  override initialize(value: Loose, model: Loose): Loose {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: Loose): Loose {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model: Loose, options: Data = {}, context: Data = {}) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  override _migrate(value: Loose): Loose {
    return isPlainObject(value) ? this.model.migrateDataSafe(value) : value;
  }

  override _validateType(value: Data, options: Data): void {
    super._validateType(value, options);
    if (!options.partial) this.model.validateJoint(value);
  }

  override initialize(value: Loose, parent: Loose): Loose {
    return value && new this.model(value, { parent, adopt: true });
  }
}
