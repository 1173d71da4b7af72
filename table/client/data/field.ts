/** The base of all fields. Typings: common/data/fields. */
import type { Data, Loose } from "../../shared/loose.ts";
import { deepClone } from "../../shared/objects.ts";

export class DataModelValidationError extends Error {
  asError(): this {
    return this;
  }
}

export class DataField {
  [option: string]: Loose;

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  constructor(options: Data = {}, { name, parent }: Data = {}) {
    const defaults = (this.constructor as typeof DataField)._defaults;
    for (const key of Object.keys(defaults)) this[key] = key in options ? options[key] : defaults[key];
    Object.assign(this, { options, name, parent });
    this.validationError = options.validationError ?? "is not a valid value";
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): Loose {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  /** The initial value of a required field that names none. */
  _empty(): Loose {
    return undefined;
  }

  /** Casts and repairs a value without complaint. `options.source` is the whole model's data. */
  clean(value: Loose, options: Data = {}): Loose {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), options);
  }

  _cast(value: Loose): Loose {
    return value;
  }

  _cleanType(value: Loose, _options: Data): Loose {
    return value;
  }

  /** Gives the failure, or nothing if the value is valid. */
  validate(value: Loose, options: Data = {}): DataModelValidationError | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      if (this._validateType(value, options) === true) return undefined;
      if (this.options.validate?.call(this, value, options) === false) throw new Error(this.validationError);
      return undefined;
    } catch (error) {
      if (error instanceof DataModelValidationError) return error;
      return new DataModelValidationError(`${this.fieldPath}: ${(error as Error).message}`);
    }
  }

  /** Throws if the value is invalid; `true` skips the field's own validator. */
  _validateType(_value: Loose, _options: Data): Loose {}

  _requireChoice(value: unknown): void {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices || (Array.isArray(choices) ? choices.includes(value) : String(value) in choices)) return;
    throw new Error(`${value} is not a valid choice`);
  }

  /** Runs the `migrateData` of any model inside the value, which may be only part of an update. */
  _migrate(value: Loose, _options: Data): Loose {
    return value;
  }

  /** The prepared form of a stored value. */
  initialize(value: Loose, _model?: Loose): Loose {
    return value;
  }

  toObject(value: Loose): Loose {
    return value;
  }

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }
}
