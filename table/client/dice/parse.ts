/** Reads arithmetic, Math functions, flavour, and dice that keep or drop. Anything else is an error here. */
import { Die, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, type RollTerm } from "./terms.ts";

export function parseFormula(formula: string): RollTerm[] {
  let rest = formula.trim();

  function take(pattern: RegExp): string[] | undefined {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match ?? undefined;
  }

  function fail(): never {
    throw new Error(`The formula "${formula}" cannot be read at "${rest}".`);
  }

  function operand(): RollTerm {
    const [die, number, faces, modifiers = ""] = take(/^(\d*)d(\d+)((?:(?:k[hl]?|d[hl])\d*)*)/i) ?? [];
    if (die)
      return new Die({
        number: Number(number || 1),
        faces: Number(faces),
        modifiers: modifiers.match(/\D+\d*/g) ?? [],
      });
    const [digits] = take(/^\d+(\.\d+)?/) ?? [];
    if (digits) return new NumericTerm({ number: Number(digits) });
    const [, fn] = take(/^(min|max|floor|ceil|round|abs|)\(/) ?? fail();
    const operands = [expression()];
    while (fn && take(/^,/)) operands.push(expression());
    if (!take(/^\)/)) fail();
    return fn ? new FunctionTerm({ fn, operands }) : new ParentheticalTerm({ operands });
  }

  function expression(): RollTerm[] {
    const terms: RollTerm[] = [];
    for (;;) {
      for (let sign = take(/^[+-]/); sign; sign = take(/^[+-]/)) terms.push(new OperatorTerm({ operator: sign[0] }));
      const term = operand();
      const [, flavor] = take(/^\[([^\]]*)\]/) ?? [];
      if (flavor) term.options.flavor = flavor;
      terms.push(term);
      const [operator] = take(/^[-+*/%]/) ?? [];
      if (!operator) return terms;
      terms.push(new OperatorTerm({ operator }));
    }
  }

  const terms = rest ? expression() : [];
  return rest ? fail() : terms;
}
