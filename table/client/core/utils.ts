/** `foundry.utils`. Typings: common/utils/helpers, common/utils/geometry, common/utils/semaphore. */
import type { Data, Loose } from "../../shared/loose.ts";
import * as objects from "../../shared/objects.ts";
import { DataFieldOperator, ForcedDeletion } from "../../shared/operators.ts";
import { lineSegmentIntersection, lineSegmentIntersects, orient2dFast } from "../grid/geometry.ts";
import { table, track } from "./activity.ts";
import { Collection } from "./collection.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.ts";

const { deepClone, equals, expandObject, getProperty, isPlainObject, randomID, setProperty } = objects;

export function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  if ("performDeletions" in options) throw new Error("performDeletions is deprecated in v14; use applyOperators.");
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries<Loose>(expandObject(other))) {
    if (options.applyOperators && value instanceof ForcedDeletion) delete target[key];
    else if (recursive && isPlainObject(value) && isPlainObject(target[key])) {
      mergeObject(target[key], value, { ...options, insertKeys: insertValues, inplace: true });
    } else if (target[key] === undefined ? insertKeys : overwrite) {
      target[key] = options.applyOperators ? DataFieldOperator.get(value) : value;
    }
  }
  return target;
}

export function isEmpty(value: Loose): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlainObject(value)) && Object.keys(value).length === 0;
}

function flattenObject(object: Data, prefix = ""): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (isPlainObject(value) && !isEmpty(value)) Object.assign(flat, flattenObject(value, `${prefix}${key}.`));
    else flat[prefix + key] = value;
  }
  return flat;
}

function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    if ((inner && !(key in original)) || equals(original[key], value)) continue;
    const nested = isPlainObject(value) && isPlainObject(original[key]);
    diff[key] = nested ? diffObject(original[key], value, { inner }) : value;
    if (nested && isEmpty(diff[key])) delete diff[key];
  }
  return diff;
}

function holderOf(object: Data, path: string): [holder: Loose, key: string] {
  const dot = path.lastIndexOf(".");
  return dot < 0 || path in object ? [object, path] : [getProperty(object, path.slice(0, dot)), path.slice(dot + 1)];
}

function hasProperty(object: Data, path: string): boolean {
  const [holder, key] = object ? holderOf(object, path) : [];
  return typeof holder === "object" && holder !== null && String(key) in holder;
}

function deleteProperty(object: Data, path: string): boolean {
  const [holder, key] = holderOf(object, path);
  return hasProperty(object, path) && delete holder[key];
}

function debounce(callback: (...args: unknown[]) => unknown, delay: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args: unknown[]): void {
    if (timer === undefined) table.busy++;
    table.begun++;
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      table.busy--;
      callback.apply(this, args);
    }, delay);
  };
}

function isNewerVersion(one: string | number, other: string | number): boolean {
  return String(one).localeCompare(String(other), "en", { numeric: true }) > 0;
}

const ENTITIES: Data = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  return [Array, Set, Map, Promise, Error, HTMLElement].find((type) => value instanceof type)?.name ?? "Unknown";
}

function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

/** Only a maximum of one, the default. */
class Semaphore {
  #last: Promise<unknown> = Promise.resolve();
  remaining = 0;

  add(task: (...args: unknown[]) => unknown, ...args: unknown[]): Promise<unknown> {
    this.remaining++;
    const result = this.#last.then(() => task(...args)).finally(() => this.remaining--);
    this.#last = result.catch(() => {});
    return result;
  }
}

export const utils = {
  Collection,
  Semaphore,
  debounce,
  deepClone,
  deleteProperty,
  diffObject,
  duplicate: (value: unknown) => JSON.parse(JSON.stringify(value)),
  equals,
  escapeHTML: (text: unknown) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]),
  expandObject,
  flattenObject: (object: Data) => flattenObject(object),
  fromUuid,
  fromUuidSync,
  getProperty,
  getRoute: (path: string) => `/${path.replace(/^\//, "")}`,
  getType,
  hasProperty,
  isEmpty,
  isNewerVersion,
  isPlainObject,
  isSubclass: (child: Loose, parent: Loose) => child === parent || child?.prototype instanceof parent,
  lineSegmentIntersection,
  lineSegmentIntersects,
  mergeObject,
  orient2dFast,
  parseUuid,
  randomID,
  readTextFromFile: (file: File) => track(file.text()),
  saveDataToFile,
  setProperty,
};
