import type { Doc } from "./documents.ts";
import { h, iconButton, parseFragment } from "./dom.ts";

export interface MessageOptions {
  canDelete?: boolean;
  canClose?: boolean;
}

function rollElement(roll: Doc, secret: boolean): HTMLElement {
  const faces = secret ? [] : roll.dice.flatMap((die: Doc) => die.results.map((each: Doc) => each.result));
  return h(
    "div",
    { class: "dice-roll" },
    h(
      "div",
      { class: "dice-result" },
      h("div", { class: "dice-formula", "data-tooltip-text": faces.join(", ") }, secret ? "???" : roll.formula),
      h("h4", { class: "dice-total" }, secret ? "?" : roll.total),
    ),
  );
}

/** Core draws the dice only when the content has no markup of its own, and hides both from those who may not see. */
function contentOf(message: Doc): Node[] {
  const secret = !message.isContentVisible;
  const written = parseFragment(secret ? "" : message.content);
  if (!message.rolls.length || written.children.length) return [written];
  return message.rolls.map((roll: Doc) => rollElement(roll, secret));
}

/**
 * Core's frame around a message, then the `renderChatMessageHTML` hook (T14 `client/documents/chat-message`; the
 * class names are those that draw-steel reproduces). A subtype with its own `renderHTML` replaces the frame.
 */
export async function renderMessage(message: Doc, options: MessageOptions = {}): Promise<HTMLElement> {
  const { canDelete = game.user.isGM, canClose = false } = options;
  if (typeof message.system?.renderHTML === "function") {
    const own = await message.system.renderHTML({ canDelete, canClose });
    Hooks.callAll("renderChatMessageHTML", message, own);
    return own;
  }

  const open = message.isContentVisible;
  const whisperTo = message.whisper.map((id: string) => game.users.get(id)?.name).join(", ");
  const alias = open ? message.alias : message.author?.name;
  const flavor = open ? parseFragment(message.flavor ?? "") : `${message.author?.name} privately rolled some dice`;
  const time = new Date(message.timestamp).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const classes = ["chat-message message flexcol", whisperTo && "whisper", message.blind && "blind"];
  const element = h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    h(
      "header",
      { class: "message-header flexrow" },
      h("h4", { class: "message-sender" }, alias),
      h(
        "span",
        { class: "message-metadata" },
        h("time", { class: "message-timestamp" }, time),
        canDelete && iconButton("message-delete fa-trash", "deleteMessage", "Delete"),
        canClose && iconButton("message-dismiss fa-xmark", "dismissMessage", "Dismiss"),
      ),
      whisperTo && h("span", { class: "whisper-to" }, `To: ${whisperTo}`),
      (message.flavor || !open) && h("span", { class: "flavor-text" }, flavor),
    ),
    h("div", { class: "message-content" }, ...contentOf(message)),
  );
  const context = { message: message.toObject(), user: game.user, author: message.author, alias, whisperTo };
  Hooks.callAll("renderChatMessageHTML", message, element, { ...context, canDelete, canClose });
  return element;
}
