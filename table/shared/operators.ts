/** v14's update operators, `_del` and `_replace`. Typings: common/data/operators. */
import type { Loose } from "./loose.ts";

const IDENTIFIER = "__$OPERATOR$__";

export class DataFieldOperator {
  readonly value: Loose;

  constructor(value?: unknown) {
    this.value = value;
  }

  static create(value?: unknown) {
    return new this(value);
  }

  static get(value: unknown): Loose {
    return value instanceof DataFieldOperator ? value.value : value;
  }

  toJSON() {
    return { [IDENTIFIER]: this instanceof ForcedDeletion ? "ForcedDeletion" : "ForcedReplacement", value: this.value };
  }
}

export class ForcedDeletion extends DataFieldOperator {}
export class ForcedReplacement extends DataFieldOperator {}

function revive(_key: string, value: Loose): unknown {
  if (!value?.[IDENTIFIER]) return value;
  return value[IDENTIFIER] === "ForcedDeletion" ? new ForcedDeletion() : new ForcedReplacement(value.value);
}

/** `JSON.parse` that brings operators back to life. */
export const parseWire = (text: string): Loose => JSON.parse(text, text.includes(IDENTIFIER) ? revive : undefined);
