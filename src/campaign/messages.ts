/** Chat messages and notices for what happens between fights. */
import { SYSTEM, templatePath } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";

export interface Verdict {
  text: string;
  good: boolean | null;
}

export interface Report {
  title: string;
  rows: { label: string; value: string | number }[];
  note?: string;
  buttons?: { label: string; uuid: string }[];
}

type Mode = "public" | "gm" | "blind" | "self" | "ic";

/** v14's message modes, which the typings lack. */
const v14 = () =>
  ({ chat: ChatMessage, settings: game.settings }) as unknown as {
    chat: { applyMode(data: object, mode: Mode): void };
    settings: { get(scope: "core", key: "messageMode"): Mode };
  };

/** The user's own mode, unless that would show a secret roll to a player, or a hidden token to the table. */
function modeFor(actor: Actor | null, secret = false): Mode {
  const mode = v14().settings.get("core", "messageMode");
  if (secret && !(game.user.isGM && mode === "self")) return "blind";
  return actor?.token?.hidden && (mode === "public" || mode === "ic") ? "gm" : mode;
}

async function post(actor: Actor | null, data: object, mode: Mode): Promise<void> {
  const message = { ...data, speaker: actor ? ChatMessage.getSpeaker({ actor }) : { alias: game.user.name } };
  v14().chat.applyMode(message, mode);
  await ChatMessage.create(message);
}

export const rollOf = (formula: string) => new Roll(formula).evaluate();

/** Foundry draws the dice. The verdict stays out of flavour and content, and is added for those who may see the roll. */
export function postCheck(actor: Actor, roll: Roll, flavor: string, verdict: Verdict, secret = false): Promise<void> {
  const data = { rolls: [roll], sound: CONFIG.sounds.dice, flavor: foundry.utils.escapeHTML(flavor) };
  return post(actor, { ...data, flags: { [SYSTEM]: { verdict } } }, modeFor(actor, secret));
}

export function showVerdict(message: ChatMessage, html: HTMLElement): void {
  const verdict = foundry.utils.getProperty(message, `flags.${SYSTEM}.verdict`) as Verdict | undefined;
  if (!verdict || !message.isContentVisible) return;
  const line = html.ownerDocument.createElement("p");
  line.className = "yob yob-verdict";
  line.dataset.good = `${verdict.good}`;
  line.textContent = verdict.text;
  html.querySelector(".message-content")?.append(line);
}

export async function postReport(actor: Actor | null, report: Report, rolls: Roll[] = [], mode?: Mode): Promise<void> {
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("campaign/report"), { ...report });
  await post(actor, { content, rolls, ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }) }, mode ?? modeFor(actor));
}

/** Tells the user why nothing happened. */
export function refuse(key: string, data?: Record<string, string | number>): false {
  ui.notifications.warn(foundry.utils.escapeHTML(t(`campaign.refusal.${key}`, data)));
  return false;
}

export const mayChange = (actor: Actor): boolean => actor.isOwner || refuse("notOwner", { name: actor.name });
