import Handlebars from "handlebars";
import { h } from "../dom.ts";

type Hash = Record<string, unknown>;
type Options = { hash: Hash };

const safe = (html: string) => new Handlebars.SafeString(html);
const operands = (args: unknown[]) => args.slice(0, -1);

function selectOptions(choices: unknown, { hash }: Options) {
  const { selected, blank, inverted, sort, localize, valueAttr, labelAttr = "label" } = hash;
  const chosen = (Array.isArray(selected) || selected instanceof Set ? [...selected] : [selected]).map(String);
  const entries = Array.isArray(choices) ? [...choices.entries()] : Object.entries(choices as Hash);
  const options = entries.map(([key, choice]) => {
    const record = typeof choice === "object" ? (choice as Hash) : null;
    // A plain list gives its indices as the values.
    const named = valueAttr ?? (Array.isArray(choices) ? "value" : null);
    let value = String((named ? record?.[named as string] : undefined) ?? key);
    let label = String(record ? record[labelAttr as string] : choice);
    if (inverted) [value, label] = [label, value];
    if (localize) label = game.i18n.localize(label);
    return { value, label, group: record?.group as string | undefined, disabled: !!record?.disabled };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  const select = h("select");
  if (typeof blank === "string") select.append(h("option", { value: "" }, blank));
  const groups = new Map<string, HTMLElement>();
  for (const { value, label, group, disabled } of options) {
    if (group && !groups.has(group)) groups.set(group, select.appendChild(h("optgroup", { label: group })));
    const option = h("option", { value, disabled, selected: chosen.includes(value) }, label);
    (groups.get(group ?? "") ?? select).append(option);
  }
  return safe(select.innerHTML);
}

function numberFormat(value: unknown, { hash }: Options) {
  const number = Number(value);
  const text = number.toFixed(Number(hash.decimals ?? 0));
  return hash.sign && number >= 0 ? `+${text}` : text;
}

/** Core's helpers (T14 `client/applications/handlebars`; the comparisons as draw-steel uses them). Others throw. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize(key: unknown, { hash }: Options) {
      return Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key));
    },
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // The result is not escaped, so `concat` must never be given a user's text.
    concat: (...args: unknown[]) => safe(operands(args).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Options) => hash,
    numberFormat,
    selectOptions,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => operands(args).every(Boolean),
    or: (...args: unknown[]) => operands(args).some(Boolean),
  });
}
