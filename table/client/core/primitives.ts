/** What Foundry adds to the language's own objects. Typings: common/primitives. */
import type { Loose } from "../../shared/loose.ts";
import { equals } from "../../shared/objects.ts";

function extend(target: object, methods: Record<string, (this: Loose, ...args: Loose[]) => unknown>): void {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

export function extendPrimitives(): void {
  extend(Math, {
    clamp: (value, min, max) => Math.min(Math.max(value, min), max),
    toDegrees: (radians) => (radians * 180) / Math.PI,
    toRadians: (degrees) => (degrees * Math.PI) / 180,
  });
  extend(Number, {
    isNumeric: (value) => !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(+value),
  });
  extend(Array, { fromRange: (length, from = 0) => Array.from({ length }, (_, index) => index + from) });
  extend(Array.prototype, {
    equals(other) {
      return equals(this, other);
    },
    filterJoin(separator) {
      return this.filter(Boolean).join(separator);
    },
  });
  extend(String.prototype, {
    capitalize() {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
    slugify({ replacement = "-", strict = false } = {}) {
      const slug = this.normalize("NFD")
        .replace(/\p{M}/gu, "")
        .trim()
        .toLowerCase()
        .replace(/[\s-]+/g, replacement);
      return strict ? slug.replace(new RegExp(`[^a-z0-9${replacement}]`, "g"), "") : slug;
    },
  });
  extend(Set.prototype, {
    first() {
      return this.values().next().value;
    },
    map(transform) {
      return new Set([...this].map(transform));
    },
    filter(test) {
      return new Set([...this].filter(test));
    },
    find(test) {
      return [...this].find(test);
    },
    some(test) {
      return [...this].some(test);
    },
    every(test) {
      return [...this].every(test);
    },
  });
}
