/** A Map that iterates over its values. Typings: common/utils/collection. */
import type { Loose } from "../../shared/loose.ts";

type Test = (entry: Loose, index: number) => unknown;

export class Collection extends Map<string, Loose> {
  [member: string]: Loose;

  override [Symbol.iterator](): Loose {
    return this.values();
  }

  get contents(): Loose[] {
    return [...this.values()];
  }

  override get(key: string, { strict = false } = {}): Loose {
    const entry = super.get(key);
    if (strict && entry === undefined) throw new Error(`The key "${key}" does not exist in the collection.`);
    return entry;
  }

  getName(name: string, { strict = false } = {}): Loose {
    const entry = this.find((candidate) => candidate.name === name);
    if (strict && !entry) throw new Error(`An entry named "${name}" does not exist in the collection.`);
    return entry;
  }

  find(test: Test): Loose {
    return this.contents.find(test);
  }

  filter(test: Test): Loose[] {
    return this.contents.filter(test);
  }

  some(test: Test): boolean {
    return this.contents.some(test);
  }

  every(test: Test): boolean {
    return this.contents.every(test);
  }

  map(transform: Test): Loose[] {
    return this.contents.map(transform);
  }

  reduce(reducer: (sum: Loose, entry: Loose) => unknown, initial: unknown): Loose {
    return this.contents.reduce(reducer, initial);
  }

  override forEach(visit: Loose): void {
    for (const entry of this.values()) visit(entry);
  }

  toJSON(): Loose[] {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}
