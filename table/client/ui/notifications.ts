import { cleanHTML, h } from "./dom.ts";

interface Options {
  permanent?: boolean;
  localize?: boolean;
  format?: Record<string, unknown>;
  escape?: boolean;
}

export interface Notification {
  id: number;
  type: string;
  message: string;
  element: HTMLElement;
  remove(): void;
}

/** `ui.notifications` (T14 `client/applications/ui/notifications`). A message is cleaned HTML, not text. */
export class Notifications {
  static MAX_ACTIVE = 5;
  static LIFETIME_MS = 5000;

  readonly element = h("div", { id: "notifications", role: "status" });
  #lastId = 0;

  notify(text: string | Error, type = "info", options: Options = {}): Notification {
    let message = text instanceof Error ? text.message : String(text);
    if (options.format) {
      const shown = (value: unknown) => (options.escape === false ? value : foundry.utils.escapeHTML(String(value)));
      const values = Object.entries(options.format).map(([key, value]) => [key, shown(value)]);
      message = game.i18n.format(message, Object.fromEntries(values));
    } else if (options.localize) message = game.i18n.localize(message);

    const element = h("div", { class: `notification ${type}` });
    element.appendChild(h("p")).innerHTML = cleanHTML(message);
    const remove = () => element.remove();
    element.addEventListener("click", remove);
    if (!options.permanent) setTimeout(remove, Notifications.LIFETIME_MS);
    this.element.prepend(element);
    this.element.children[Notifications.MAX_ACTIVE]?.remove();
    return { id: ++this.#lastId, type, message, element, remove };
  }

  info(text: string | Error, options?: Options): Notification {
    return this.notify(text, "info", options);
  }

  warn(text: string | Error, options?: Options): Notification {
    return this.notify(text, "warning", options);
  }

  error(text: string | Error, options?: Options): Notification {
    return this.notify(text, "error", options);
  }

  success(text: string | Error, options?: Options): Notification {
    return this.notify(text, "success", options);
  }

  remove(notification: Notification): void {
    notification.remove();
  }

  has(notification: Notification): boolean {
    return notification.element.isConnected;
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
