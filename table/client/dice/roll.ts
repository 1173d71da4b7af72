/** Typings: client/dice/roll. */
import type { Data, Loose } from "../../shared/loose.ts";
import { deepClone, getProperty } from "../../shared/objects.ts";
import { parseFormula } from "./parse.ts";
import { type Die, formulaOf, RollTerm, totalOf } from "./terms.ts";

export class Roll {
  data: Data;
  options: Data;
  terms: RollTerm[];
  _evaluated = false;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: Data = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path) => String(getProperty(data, path) ?? missing ?? match));
  }

  static validate(formula: string): boolean {
    try {
      return Number.isFinite(new this(formula).evaluateSync({ maximize: true }).total);
    } catch {
      return false;
    }
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get dice(): Die[] {
    return this.terms.flatMap((term) => term.dice);
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._evaluated ? totalOf(this.terms) : undefined;
  }

  async evaluate(options: Data = {}): Promise<this> {
    if ("async" in options) throw new Error("The async option of Roll#evaluate has been removed.");
    return this.#roll(options);
  }

  roll(options?: Data): Promise<this> {
    return this.evaluate(options);
  }

  evaluateSync(options: Data = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return this.#roll(options);
    throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
  }

  #roll(options: Data): this {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const die of this.dice) die.evaluate(options);
    this._evaluated = true;
    return this;
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<Loose> {
    if (!this._evaluated) await this.evaluate();
    const message = { content: String(this.total), ...data, rolls: [this] };
    ChatMessage.applyMode(message, options.messageMode);
    return create ? ChatMessage.create(message, options) : message;
  }

  /** Leaves `data` out. */
  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }: Data) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const terms = deepClone(data.terms).map(RollTerm.fromData);
    return Object.assign(new Class("", {}, data.options), { terms, _evaluated: data.evaluated ?? true });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }
}
