import { confirmed } from "../application/dialog.ts";
import { type MenuEntry, openMenu } from "../application/menu.ts";
import type { Doc } from "../documents.ts";
import { closest, h } from "../dom.ts";
import { Queue } from "../queue.ts";
import { chatInput, showMode } from "./chat-input.ts";
import { ChatPopout } from "./chat-popout.ts";
import { AbstractSidebarTab } from "./tab.ts";

/** Messages are light whatever the user's theme (foundryvtt/foundryvtt#14643). */
const LOG_CLASSES = "chat-log plain themed theme-light";
const BATCH = 50;
const NEAR_AN_END = 60;

const messageAt = (target: HTMLElement): Doc =>
  game.messages.get(target.closest<HTMLElement>("[data-message-id]")?.dataset.messageId);

/**
 * T14 `client/applications/sidebar/tabs/chat`. The log draws the latest batch and fetches older ones on scrolling up.
 * Foundry draws a message again for its notification; the table does so even when the log is open, to catch a
 * render with side effects.
 */
export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  static NOTIFY_DURATION = 5000;
  static override DEFAULT_OPTIONS = {
    classes: ["flexcol"],
    actions: {
      deleteMessage: (_event: Event, target: HTMLElement) => messageAt(target)?.delete(),
      async flush() {
        if (!(await confirmed("Clear Chat Log", "Delete every message for everyone?"))) return;
        await ChatMessage.deleteDocuments(game.messages.map((message: Doc) => message.id));
      },
      async messageMode(this: ChatLog, _event: Event, target: HTMLElement) {
        await game.settings.set("core", "messageMode", target.dataset.mode);
        showMode(this.element);
      },
    },
  };

  readonly notifications = h("div", { id: "chat-notifications" }, h("ol", { class: LOG_CLASSES }));
  readonly #log = h("ol", { class: LOG_CLASSES });
  readonly #scroll = h("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat log" }, this.#log);
  readonly #queue = new Queue();
  readonly #shown = new Map<string, HTMLElement>();
  readonly #notices = new Map<string, HTMLElement>();
  #atBottom = true;

  get isAtBottom(): boolean {
    return this.#atBottom;
  }

  override _renderHTML(): void {}

  /** Later renders leave the log alone, so `ui.chat.render()` does not redraw messages. */
  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    if (!content.children.length) content.append(this.#scroll, chatInput());
  }

  override async _onFirstRender(): Promise<void> {
    Hooks.on("createChatMessage", (message: Doc) => void this.postOne(message));
    Hooks.on("updateChatMessage", (message: Doc) => void this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: Doc) => void this.deleteMessage(message.id));

    const entries: MenuEntry[] = [
      {
        label: "Pop Out",
        action: "popout",
        icon: "fa-solid fa-arrow-up-right-from-square",
        onClick: (_event, row) => new ChatPopout({ message: messageAt(row) }).render({ force: true }),
      },
      {
        label: "Delete",
        icon: "fa-solid fa-trash",
        visible: (row) => messageAt(row).canUserModify(game.user, "delete"),
        onClick: (_event, row) => messageAt(row).delete(),
      },
    ];
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    this.#log.addEventListener("contextmenu", (event) => {
      const row = closest(event, "[data-message-id]");
      if (row) openMenu(event, row, entries);
    });
    this.notifications.addEventListener("click", (event) => {
      const row = closest(event, "[data-action=dismissMessage]");
      if (row) this.#dismiss(messageAt(row).id);
    });

    let lastTop = 0;
    this.#scroll.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scroll;
      const rose = scrollTop < lastTop;
      lastTop = scrollTop;
      if (scrollHeight - scrollTop - clientHeight < NEAR_AN_END) this.#atBottom = true;
      else if (rose) this.#atBottom = false;
      if (rose && scrollTop < NEAR_AN_END && !this.#atBottom) void this.renderBatch(BATCH);
    });
    new ResizeObserver(() => this.#atBottom && this.scrollBottom()).observe(this.#log);
    await this.renderBatch(BATCH);
  }

  override _onActivate(): void {
    for (const id of this.#notices.keys()) this.#dismiss(id);
    void this.scrollBottom();
  }

  async scrollBottom(): Promise<void> {
    this.#atBottom = true;
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  renderBatch(size: number): Promise<void> {
    return this.#queue.add(async () => {
      const waiting = game.messages.filter((message: Doc) => message.visible && !this.#shown.has(message.id));
      const rows = [];
      for (const message of waiting.slice(-size)) {
        const row = await message.renderHTML();
        this.#shown.set(message.id, row);
        rows.push(row);
      }
      this.#log.prepend(...rows);
    });
  }

  postOne(message: Doc): Promise<void> {
    return this.#queue.add(async () => {
      if (!message.visible || this.#shown.has(message.id) || !game.messages.has(message.id)) return;
      const row = await message.renderHTML();
      this.#shown.set(message.id, row);
      this.#log.append(row);
      if (message.isAuthor) this.#atBottom = true;
      // Only a batch stays drawn while the reader is at the bottom.
      while (this.#atBottom && this.#log.children.length > BATCH) {
        this.#forget((this.#log.firstElementChild as HTMLElement).dataset.messageId as string);
      }
      const notice = await message.renderHTML({ canDelete: false, canClose: true });
      if (!this.active) this.#notify(message.id, notice);
    });
  }

  /** Replaces the message's element, so focus and any open details inside it are lost. */
  updateMessage(message: Doc): Promise<void> {
    return this.#queue.add(async () => {
      if (!message.visible) return this.#forget(message.id);
      const places = [
        [this.#shown, {}],
        [this.#notices, { canDelete: false, canClose: true }],
      ] as const;
      for (const [rows, options] of places) {
        if (!rows.has(message.id)) continue;
        const fresh = await message.renderHTML(options);
        const prior = rows.get(message.id);
        prior?.replaceWith(fresh);
        if (prior) rows.set(message.id, fresh);
      }
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#queue.add(() => this.#forget(id));
  }

  #forget(id: string): void {
    this.#shown.get(id)?.remove();
    this.#shown.delete(id);
    this.#dismiss(id);
  }

  #notify(id: string, notice: HTMLElement): void {
    this.#notices.set(id, notice);
    this.notifications.firstElementChild?.append(notice);
    const expire = () =>
      this.#notices.get(id)?.matches(":hover") ? setTimeout(expire, ChatLog.NOTIFY_DURATION) : this.#dismiss(id);
    setTimeout(expire, ChatLog.NOTIFY_DURATION);
  }

  #dismiss(id: string): void {
    this.#notices.get(id)?.remove();
    this.#notices.delete(id);
  }
}
