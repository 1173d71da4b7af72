/** Fields that only documents have. Typings: common/data/fields. */
import { mergedChildren } from "../../shared/hierarchy.ts";
import type { Data, Loose } from "../../shared/loose.ts";
import { deepClone, isPlainObject, randomID } from "../../shared/objects.ts";
import { ForcedReplacement } from "../../shared/operators.ts";
import { EmbeddedCollection } from "../collections/embedded.ts";
import { DataField } from "./field.ts";
import { ObjectField } from "./value-fields.ts";

/** `system`: shaped by the data model that is registered for the document's subtype. */
export class TypeDataField extends ObjectField {
  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  getModelForType(type = "base"): Loose {
    return CONFIG[this.documentName].dataModels[type] ?? null;
  }

  override _migrate(value: Loose, { source }: Data): Loose {
    return isPlainObject(value) ? (this.getModelForType(source.type)?.migrateDataSafe(value) ?? value) : value;
  }

  override _cleanType(value: Data, { source, partial }: Data): Data {
    return this.getModelForType(source.type)?.cleanData(value, { partial }) ?? value;
  }

  override _validateType(value: Data, { source }: Data): void {
    const model = this.getModelForType(source.type);
    const failure = model?.schema.validate(value);
    if (failure) throw failure;
    model?.validateJoint(value);
  }

  override initialize(value: Data, parent: Loose): Loose {
    const Model = this.getModelForType(parent._source.type);
    return Model ? new Model(value, { parent, adopt: true }) : deepClone(value);
  }

  override toObject(value: Loose): Loose {
    return value.toObject?.(false) ?? deepClone(value);
  }
}

/** Each child cleans and validates itself when its collection builds it. */
export class EmbeddedCollectionField extends DataField {
  constructor(documentName: string) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }

  override _cast(children: Iterable<Loose>): Data[] {
    const plain = Array.from(children, (child) => child.toObject?.() ?? child);
    return plain.map((child) => (child._id ? child : { ...child, _id: randomID() }));
  }

  _merge(before: Data[], change: Loose): Data[] | undefined {
    if (!Array.isArray(change)) return undefined;
    for (const child of change) child._id ??= randomID();
    return mergedChildren(this.documentName, before, change);
  }

  _diff(_before: Data[], after: Data[], change: Loose): unknown {
    return Array.isArray(change) ? change : new ForcedReplacement(deepClone(after));
  }

  override initialize(_value: Data[], parent: Loose): EmbeddedCollection {
    parent.collections[this.name] ??= new EmbeddedCollection(this.documentName, this.name, parent);
    return parent.collections[this.name];
  }

  override toObject(collection: EmbeddedCollection): Data[] {
    return collection.toObject(false);
  }
}
