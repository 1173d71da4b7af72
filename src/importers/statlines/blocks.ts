/** Finds where each stat line begins and ends in running text. */
import type { Label } from "./labels.ts";
import { LONGEST_VALUE, STOP } from "./runs.ts";
import { oneLine, outside } from "./text.ts";
import type { Block, Fields } from "./types.ts";

const LONGEST_NOTES = 2000;
const ENDS_OPEN = /(?:[,/+&:-]|(?<!\p{L})(?:x|or|and|by|plus|as|normal|fly|swim|unarmou?red))$/iu;
const GOES_ON = /^(?:[([/+*&]|-\d|x ?\d|(?:or|and|plus|each|hp|ft|fly\w*|swim\w*|unarmou?red)(?!\p{L}))/iu;
/** Attacks that carry their dice in brackets show by that how far they go. */
const BRACKETED_ATTACKS = /^(?:(?:^|\]?\s?(?:[,;/]|or\s|and\s))[^().:]{0,40}\(\d{0,2}d\d[^()]{0,60}\))+/i;
const NEEDS_MORE: Partial<Record<Label["field"], RegExp>> = {
  attack: /^\d\n[a-z]+(?:[,;./]|$)/i,
  save: /^\S+\n[wrphbs] ?\d\d?\b/i,
  move: /^\S+\n\d+'/,
};

/** The length of the value after a run's last label, where no next label marks its end. */
function lastValueLength({ field }: Label, after: string, nameFollows: boolean): number {
  const start = after.search(/[^\s|]|$/);
  const stop = outside(after).slice(start).search(STOP);
  const bare = outside(after).slice(0, stop < 0 ? undefined : start + stop);
  // The next creature's name is on the last line, or right after this value if they share a line.
  const nameLine = nameFollows && stop < 0 ? after.trimEnd().lastIndexOf("\n") : bare.length;
  const least = (/attack|weapon/.test(field) && BRACKETED_ATTACKS.exec(after)?.[0].length) || start;
  const oneLiner = nameLine < least;
  if (field === "special" && !oneLiner) return nameLine;
  let end = start;
  let previous = "";
  for (const { 0: word, index } of bare.matchAll(/\S+/g)) {
    if (index < start) continue;
    const wrapped = bare.slice(end, index).includes("\n");
    const goesOn =
      index < least ||
      GOES_ON.test(bare.slice(index, index + 12)) ||
      (index < nameLine || oneLiner
        ? ENDS_OPEN.test(previous) || NEEDS_MORE[field]?.test(`${previous}\n${after.slice(index, index + 70)}`)
        : false);
    if (previous && (wrapped || oneLiner) && !goesOn) break;
    previous = word;
    end = index + word.length;
  }
  return end;
}

const isHeading = (line: string) => /^[^.!?:]{1,50}$/.test(line.replace(/^\W*\w{1,3}\. /, "").trim());

/** Where a name begins and ends in the text before a run, and whether that is a guess. */
function titleIn(lead: string, hasCapitals: boolean): [from: number, to: number, loose: boolean] {
  const end = lead.replace(/[\s|:(,-]{1,60}$/, "").length;
  const lines = lead.slice(0, end).split("\n");
  const last = lines.pop() ?? "";
  const from = end - last.length;
  // A book's entry: the name, a description, then the figures.
  if (
    /[.!?]\W*$/.test(last) &&
    lead.includes("\n", end) &&
    !isHeading(last.slice(0, -1).replace(/^\p{Ll}.*|.{30}.*/u, ""))
  ) {
    const above = lines.findLastIndex(
      (line, index) => isHeading(line) && /^\W*\p{Lu}/u.test(line) && !/[\p{Ll},]$/u.test(lines[index - 1] ?? ""),
    );
    if (above < 0) return [end, end, false];
    const start = lines.slice(0, above).reduce((sum, line) => sum + line.length + 1, 0);
    return [start, start + (lines[above]?.length ?? 0), true];
  }
  // A name that begins in lower case has run over from the line above, unless all the text is in lower case.
  const above = lines.at(-1) ?? "";
  const wrapped =
    hasCapitals && /^(?:\p{Ll}|\(\d)/u.test(last) && /^(?:\p{Lu}\p{Ll}+(?: \p{Ll}+)?|.{35,}\p{Ll},?)$/u.test(above);
  const start = wrapped ? from - above.length - 1 : from;
  const sentence = [...lead.slice(start, end).matchAll(/(?<!\b(?:st|mr|mrs|dr))[.!?:;]\s+(?=\S)/gi)].at(-1);
  const cut = start + (sentence ? sentence.index + sentence[0].length : 0);
  const inBrackets = lead.trimEnd().endsWith("(") && lead.slice(cut, end).split(" ").length > 3;
  return [cut, end, cut < from || inBrackets];
}

export function blocksIn(text: string, runs: Label[][]): Block[] {
  const blocks: Block[] = [];
  let done = 0;

  /** Gives the last block the sentences between its figures and the paragraph's end. */
  const finishAt = (limit: number) => {
    const block = blocks.at(-1);
    if (!block) return;
    const [paragraph = ""] = text.slice(block.to, Math.min(limit, block.to + LONGEST_NOTES)).split(/\n[ \t]*\n/, 1);
    block.to += /^[).;,]*/.exec(paragraph)?.[0].length ?? 0;
    block.notes += paragraph.replace(/\s+/g, " ").replace(/^[ ).;,|]+/, "");
    block.notesTo = block.to + paragraph.replace(/^[).;,]*/, "").length;
  };

  for (const [index, run] of runs.entries()) {
    const start = run[0]?.from ?? 0;
    const closing = /^[).;,]*/.exec(text.slice(done, Math.min(start, done + 9)))?.[0].length ?? 0;
    const leadFrom = Math.max(done + closing, start - LONGEST_VALUE * 2);
    const lead = text.slice(leadFrom, start);
    const [from, to, loose] = titleIn(lead, /[A-Z]/.test(text.slice(start, start + 2)));
    finishAt(leadFrom + from);

    const fields: Fields = {};
    for (const [place, label] of run.entries()) {
      const next = run[place + 1]?.from;
      const limit = runs[index + 1]?.[0]?.from ?? Number.POSITIVE_INFINITY;
      let value = text.slice(label.to, next ?? Math.min(limit, label.to + LONGEST_VALUE));
      if (next === undefined) value = value.slice(0, lastValueLength(label, value, limit <= label.to + LONGEST_VALUE));
      fields[label.field] = oneLine(value.replace(/\.\s*$/, ""));
      done = label.to + value.length;
    }
    const description = oneLine(lead.slice(to)).replace(/^[(-]$/, "");
    blocks.push({
      from: leadFrom + from,
      to: done,
      title: lead.slice(from, to),
      loose,
      fields,
      notes: /\p{L}/u.test(description) ? `${description}. ` : "",
    });
  }
  finishAt(text.length);
  return blocks;
}
