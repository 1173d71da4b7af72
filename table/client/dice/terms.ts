/** The parts of a roll. Typings: client/dice/terms. */
import type { Data, Loose } from "../../shared/loose.ts";
import { table } from "../core/activity.ts";

export class RollTerm {
  [member: string]: Loose;

  constructor(data: Data = {}) {
    Object.assign(this, { options: {} }, data);
  }

  get formula(): string {
    return this.options.flavor ? `${this.expression}[${this.options.flavor}]` : this.expression;
  }

  get dice(): Die[] {
    return [];
  }

  evaluate(_options: Data): void {}

  toJSON(): Data {
    return { class: this.constructor.name, evaluated: true, ...this };
  }

  static fromData({ class: name, evaluated: _evaluated, ...data }: Data): RollTerm {
    if (data.operands) data.operands = data.operands.map((terms: Data[]) => terms.map(RollTerm.fromData));
    return new TERMS[name](data);
  }
}

export class NumericTerm extends RollTerm {
  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class Die extends RollTerm {
  constructor(data: Data = {}) {
    super({ number: 1, faces: 6, modifiers: [], results: [], ...data });
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }: Data) => active).map(({ result }: Data) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  override get dice(): Die[] {
    return [this];
  }

  /** A low random number is a high face. */
  randomFace(): number {
    const fed = table.dice.shift() ?? table.supplyFace?.(this.faces);
    if (fed !== undefined && (fed < 1 || fed > this.faces))
      throw new Error(`A d${this.faces} was fed the face ${fed}.`);
    return fed ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  override evaluate({ minimize, maximize }: Data): void {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    const face = () => (minimize ? Math.min(1, this.faces) : maximize ? this.faces : this.randomFace());
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    for (const modifier of this.modifiers) {
      const [, kind = "", digits] = /^(\D+)(\d*)$/.exec(modifier) ?? [];
      const count = Number(digits || 1);
      const sorted = this.results.toSorted(
        (a: Data, b: Data) => (a.result - b.result) * (/^(kh?|dh)$/.test(kind) ? -1 : 1),
      );
      const dropped = kind.startsWith("k") ? sorted.slice(count) : sorted.slice(0, count);
      for (const result of dropped) Object.assign(result, { active: false, discarded: true });
    }
  }
}

/** `operands` holds a list of terms for each argument. */
export class FunctionTerm extends RollTerm {
  get expression(): string {
    return `${this.fn ?? ""}(${this.operands.map(formulaOf).join(",")})`;
  }

  get total(): number {
    const values = this.operands.map(totalOf);
    return this.fn ? (Math as Loose)[this.fn](...values) : values[0];
  }

  override get dice(): Die[] {
    return this.operands.flat().flatMap((term: RollTerm) => term.dice);
  }
}

export class ParentheticalTerm extends FunctionTerm {}

export const TERMS: Data = { Die, DiceTerm: Die, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, RollTerm };

export const formulaOf = (terms: RollTerm[]): string =>
  terms
    .map((term) => term.formula)
    .join("")
    .trim();

export function totalOf(terms: RollTerm[]): number {
  const addends: number[] = [];
  let sign = 1;
  let factor = "";
  for (const term of terms) {
    if (term.operator === "-") sign = -sign;
    else if (term.operator && term.operator !== "+") factor = term.operator;
    else if (!term.operator) {
      const value = sign * term.total;
      const left = factor ? (addends.pop() as number) : 0;
      addends.push(factor === "*" ? left * value : factor === "/" ? left / value : factor ? left % value : value);
      [sign, factor] = [1, ""];
    }
  }
  return addends.reduce((sum, addend) => sum + addend, 0);
}
