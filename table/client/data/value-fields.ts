/** Fields that hold one value. Typings: common/data/fields. */
import type { Data, Loose } from "../../shared/loose.ts";
import { deepClone, isId, isPlainObject } from "../../shared/objects.ts";
import { table } from "../core/activity.ts";
import { DataField } from "./field.ts";

export class AnyField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static override get _defaults(): Data {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  constructor(options: Data = {}, context: Data = {}) {
    super(options, context);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  /** Out-of-range numbers are clamped silently, not refused. */
  override _cleanType(value: number | null): number | null {
    if (value === null) return null;
    const stepped = this.step ? Number((Math.round(value / this.step) * this.step).toFixed(8)) : value;
    const rounded = this.integer ? Math.round(stepped) : stepped;
    if (table.faults.includes("no-clamping")) return rounded;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: number): void {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    this._requireChoice(value);
  }
}

export class IntegerSortField extends NumberField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class StringField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  constructor(options: Data = {}, context: Data = {}) {
    super(options, context);
    if (this.choices) this.blank = options.blank ?? false;
  }

  override getInitialValue(source?: Data): Loose {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }

  override clean(value: Loose, options?: Data): Loose {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank && this.nullable ? null : text, options);
  }

  override _cast(value: Loose): string {
    return String(value);
  }

  override _validateType(value: string): Loose {
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    return value === "" || this._requireChoice(value);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

class NullableString extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
}

export class ColorField extends NullableString {}
export class DocumentUUIDField extends NullableString {
  override _validateType(value: string): void {
    if (!/(^|\.)[A-Z]\w+\.[a-zA-Z0-9]{16}$/.test(value)) throw new Error("must be a document's UUID");
  }
}

export class FilePathField extends NullableString {
  override _validateType(value: string): void {
    if (value && !/^data:|\.\w{2,4}(\?.*)?$/.test(value)) throw new Error("does not have a valid file extension");
  }
}

export class DocumentIdField extends NullableString {
  override _cast(value: Loose): string {
    return value.documentName ? value.id : String(value);
  }

  override _validateType(value: string): void {
    if (!isId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class ForeignDocumentField extends DocumentIdField {
  constructor(model: { documentName: string }, options: Data = {}) {
    super(options);
    this.model = model;
  }

  override initialize(id: string | null): Loose {
    if (this.options.idOnly) return id;
    return () => game.collections.get(this.model.documentName)?.get(id) ?? null;
  }

  override toObject(value: Loose): Loose {
    return value?.id ?? value;
  }
}

export class JSONField extends StringField {
  override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override _validateType(value: string): void {
    JSON.parse(value);
  }

  override initialize(value: string | null | undefined): Loose {
    return value && JSON.parse(value);
  }

  override toObject(value: unknown): Loose {
    return JSON.stringify(value);
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override _empty(): Data {
    return {};
  }

  override _cast(value: Loose): Data {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlainObject(value) ? value : {};
  }

  override initialize(value: Loose, _model?: Loose): Loose {
    return deepClone(value);
  }

  override toObject(value: Loose): Loose {
    return deepClone(value);
  }
}
