/** Plain-object helpers, as `foundry.utils` documents them. Typings: common/utils/helpers. */
import type { Data, Loose } from "./loose.ts";
import { ForcedDeletion, ForcedReplacement } from "./operators.ts";

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_CHARACTERS[byte % ID_CHARACTERS.length]).join("");
}

export const isId = (value: unknown): boolean => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies arrays and plain objects; instances of classes are shared. */
export function deepClone<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(deepClone) as Value;
  if (!isPlainObject(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as Value;
}

export function equals(a: Loose, b: Loose): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && equals(a[key], b[key]));
}

export function getProperty(object: Loose, path: string): Loose {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = value[key];
  }
  return value;
}

export function setProperty(object: Loose, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() as string;
  let target = object;
  for (const key of keys) target = target[key] ??= {};
  const changed = !(last in target) || target[last] !== value;
  target[last] = value;
  return changed;
}

/** Dotted keys become nested objects at every depth, inside arrays too: a UUID cannot be a key. */
export function expandObject(value: Loose): Loose {
  if (Array.isArray(value)) return value.map(expandObject);
  if (value instanceof ForcedReplacement) return new ForcedReplacement(expandObject(value.value));
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded;
}

export function refuseOldOperator(key: string): void {
  if (/^(-=|==)/.test(key)) throw new Error(`The update key "${key}" is deprecated in v14; use _del or _replace.`);
}

/** The value after an update: objects merge, arrays and everything else are replaced. Changes neither argument. */
export function merged(before: Loose, change: Loose): Loose {
  if (change instanceof ForcedDeletion) return undefined;
  if (change instanceof ForcedReplacement) return merged(undefined, change.value);
  if (!isPlainObject(change)) return deepClone(change);
  const after: Data = isPlainObject(before) ? { ...before } : {};
  for (const [key, inner] of Object.entries(change)) {
    refuseOldOperator(key);
    if (inner instanceof ForcedDeletion) delete after[key];
    else if (inner !== undefined && key !== "__proto__") after[key] = merged(after[key], inner);
  }
  return after;
}
