/** Fields that many documents share. Typings: the `Schema` of each class in client/documents. */
import type { Data } from "../../shared/loose.ts";
import { SchemaField } from "../data/container-fields.ts";
import { TypeDataField } from "../data/document-fields.ts";
import * as fields from "../data/value-fields.ts";

export const text = (options: Data = {}) => new fields.StringField({ required: true, ...options });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const number = (initial: number, options: Data = {}) =>
  new fields.NumberField({ required: true, nullable: false, initial, ...options });
export const whole = (initial: number, options: Data = {}) => number(initial, { integer: true, ...options });
export const maybeNumber = (options: Data = {}) => new fields.NumberField({ required: true, ...options });
export const image = (initial: unknown = null) => new fields.FilePathField({ initial });
export const id = () => new fields.DocumentIdField();
export const object = (initial: Data = {}) => new fields.ObjectField({ initial });
export const reference = (documentName: string, options: Data = {}) =>
  new fields.ForeignDocumentField({ documentName }, options);

export const identity = () => ({ _id: id(), flags: object() });

export const stats = () => ({
  _stats: new SchemaField({
    coreVersion: text({ nullable: true, blank: false }),
    systemId: text({ nullable: true, blank: false }),
    systemVersion: text({ nullable: true, blank: false }),
    createdTime: maybeNumber(),
    modifiedTime: maybeNumber(),
    lastModifiedBy: id(),
    compendiumSource: new fields.DocumentUUIDField(),
    duplicateSource: new fields.DocumentUUIDField(),
  }),
});

/** A named document that can sit in a sidebar directory. */
export const listed = () => ({
  ...identity(),
  ...stats(),
  name: text({ blank: false }),
  folder: reference("Folder"),
  sort: new fields.IntegerSortField(),
});

export const owned = () => ({ ownership: object({ default: 0 }) });

export const typed = (documentName: string, initial?: string) => ({
  type: text({ initial, choices: () => game.documentTypes[documentName] }),
  system: new TypeDataField(documentName),
});
