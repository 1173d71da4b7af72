import { ApplicationV2 } from "../application/application.ts";
import type { Configuration } from "../application/options.ts";
import type { Doc } from "../documents.ts";
import { h } from "../dom.ts";

/** One message in a window, always light (T14 `client/applications/sidebar/apps/chat-popout`). */
export class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: ["chat-popout", "themed", "theme-light"], position: { width: 300 } };

  get message(): Doc {
    return this.options.message;
  }

  override get title(): string {
    return this.message.isContentVisible ? this.message.alias : "";
  }

  override _initializeApplicationOptions(options: object): Configuration {
    const merged = super._initializeApplicationOptions(options);
    return { ...merged, id: `chat-popout-${(merged.message as Doc).id}` };
  }

  override _renderHTML(): Promise<HTMLElement> {
    return this.message.renderHTML({ canDelete: false });
  }

  override _replaceHTML(message: unknown, content: HTMLElement): void {
    content.replaceChildren(h("ol", { class: "plain" }, message as HTMLElement));
  }

  override async _onFirstRender(): Promise<void> {
    this.message.apps[this.id] = this;
  }

  override _onClose(): void {
    delete this.message.apps[this.id];
  }
}
