/** A card as this viewer may see it. Every way of showing a card goes through `viewFor`. */

import { actorOf } from "../combat/identity.ts";
import { preview } from "../combat/preview.ts";
import { type CardMessage, type CardRecord, recordOf, requestOf, type Shown } from "../combat/records.ts";
import type { RulesTopic } from "../foundry/rules-links.ts";
import { shownAc } from "../foundry/settings.ts";
import { iconPath } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import type { Request, Row } from "../rules/card.ts";
import { isRequest } from "../rules/requests.ts";
import { BOOKS, isOneOf } from "../rules/terms.ts";
import { isHiddenFromMe, nameFor } from "./conceal.ts";
import { promptView } from "./prompts.ts";
import { figureView, lineView, type Namer, sentence } from "./sentences.ts";

const LANDED = ["hit", "critical", "success"];

const isVoid = (record?: CardRecord) => !!record && ["undone", "impossible", "edited"].includes(record.status);

/** With no GM to play it, an open card is previewed, so that it can still be read and answered. */
function shownFor(message: CardMessage, record?: CardRecord): Shown | undefined {
  const stalled = record?.status === "waiting" && !record.undoing.length && !game.users.activeGM;
  return record && !stalled ? record.shown : preview(message);
}

const namer =
  (record?: CardRecord): Namer =>
  (id) =>
    nameFor(id, record?.names);

export function promptsFor(message: CardMessage) {
  const record = recordOf(message);
  const shown = record || !game.users.activeGM ? shownFor(message, record) : undefined;
  const head = shown ? sentence(shown.head, namer(record)) : "";
  return (shown?.prompts ?? []).map((prompt) => ({ ...promptView(message, prompt, namer(record)), head }));
}

function topicOf(request: Request): RulesTopic {
  if (request.kind === "cast") return "spells";
  if (request.kind !== "attack") return request.kind === "roll" ? "core" : "conditions";
  const [book] = request.use.split(".");
  return isOneOf(BOOKS, book) ? book : request.weapon === "unarmed" ? "unarmed" : "core";
}

function iconOf(request: Request): string | undefined {
  if (request.kind !== "attack" && request.kind !== "cast") return undefined;
  const item = actorOf(request.by)?.items.get(request.kind === "cast" ? request.spell : request.weapon);
  const bare = !item || (request.kind === "attack" && request.use.startsWith("hand."));
  return isHiddenFromMe(request.by) ? undefined : bare ? iconPath("default/unarmed") : (item.img ?? undefined);
}

function ordersFor({ subject, outcome, damaged }: Row, name: string) {
  const orders = [
    ...(outcome ? [LANDED.includes(outcome) ? "miss" : "hit"] : []),
    ...(damaged ? ["halve", "double"] : []),
  ];
  return subject && orders.length
    ? [{ subject, name, orders: orders.map((order) => ({ order, label: t(`order.${order}`) })) }]
    : [];
}

function verdictOf({ subject, outcome, figure }: Row): string {
  if (outcome) return t(`outcome.${outcome}`);
  return figure && !subject ? t("outcome.hitsAc", { ac: shownAc(figure.value) }) : "";
}

function statusOf(message: CardMessage, record?: CardRecord): string {
  if (isVoid(record)) return t(`card.${record?.status}`);
  return message.system.open && !game.users.activeGM ? t("card.noGm") : "";
}

export function viewFor(message: CardMessage) {
  const record = recordOf(message);
  const request = requestOf(message);
  const shown = shownFor(message, record);
  if (!shown || !isRequest(request)) return { head: t("head.unknown") };
  const nameOf = namer(record);
  const prompts = (row: number | null) =>
    shown.prompts
      .flatMap((prompt) =>
        prompt.row === row && (record || !game.users.activeGM) ? promptView(message, prompt, nameOf) : [],
      )
      .filter((view) => view.options.length || view.waiting);
  if (!message.isContentVisible)
    return {
      head: t("card.secret"),
      prompts: promptsFor(message)
        .filter(({ mine }) => mine)
        .map((view) => ({ ...view, showHead: true })),
    };
  const live = !isVoid(record);
  const several = shown.rows.length > 1;
  const rows = shown.rows.map((row, index) => ({
    name: several && row.subject && row.figure ? sentence({ key: "card.name", who: { who: row.subject } }, nameOf) : "",
    figure: row.figure && figureView(row.figure),
    outcome: row.outcome,
    verdict: verdictOf(row),
    lines: row.lines.map((line) => lineView(line, nameOf)),
    prompts: prompts(index),
    loose: row.loose && live,
    unseen:
      request.kind === "upkeep" &&
      !!row.subject &&
      (isHiddenFromMe(row.subject) ||
        (record?.names[row.subject] === null && !game.user.isGM && !actorOf(row.subject))),
  }));
  const visible = rows.filter((row) => !row.unseen && (row.figure || row.lines.length || row.prompts.length));
  const played = live && !shown.refusal;
  return {
    head: sentence(shown.head, nameOf),
    means: "by" in request && isHiddenFromMe(request.by) ? "" : shown.means,
    icon: iconOf(request),
    topic: topicOf(request),
    struck: !live,
    status: statusOf(message, record),
    refusal: shown.refusal && sentence(shown.refusal, nameOf),
    lines: shown.lines.map((line) => lineView(line, nameOf)),
    prompts: prompts(null),
    rows: visible,
    quiet: request.kind === "upkeep" && !visible.length,
    gm: game.user.isGM &&
      record && {
        skipped: record.skipped.map((note) => sentence(note, nameOf)),
        allow: !played && request.kind !== "upkeep" && t(record.status === "undone" ? "order.redo" : "order.allow"),
        undo: played && request.kind !== "roll",
        retarget: played && "targets" in request,
        impossible: played && request.kind === "attack" && request.use !== "",
        rows: played
          ? shown.rows.flatMap((row) => ordersFor(row, several && row.subject ? nameOf(row.subject) : ""))
          : [],
      },
  };
}
