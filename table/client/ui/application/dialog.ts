import { cleanHTML, h, icon, localize, parseFragment } from "../dom.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import { type Context, mergeOptions, type RenderOptions } from "./options.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface Config {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  [option: string]: unknown;
}

const narrow = (config: Config) => mergeOptions({ position: { width: 400 } }, config) as Config;

/** T14 `client/applications/api/dialog`. String content is cleaned, and dismissal resolves to null. */
export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  get #config(): Config {
    return this.options as Config;
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.#config;
    if (!buttons.length) throw new Error("a dialog needs at least one button.");
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length)) {
      throw new Error("an element given as content must be a div with no attributes.");
    }
    // An element is passed on as markup, so its listeners are lost.
    const body = parseFragment(typeof content === "string" ? cleanHTML(content) : content.innerHTML);
    const first = buttons.find((button) => button.default) ?? buttons[0];
    const form = h("form", { class: "dialog-form standard-form", autocomplete: "off" });
    if (content) form.append(h("div", { class: "dialog-content standard-form" }, body));
    const footer = form.appendChild(h("footer", { class: "form-footer" }));
    for (const button of buttons) {
      const { action, type = "submit", disabled } = button;
      const attributes = { type, disabled, class: button.class, "data-action": action, autofocus: button === first };
      footer.append(h("button", attributes, button.icon && icon(button.icon), h("span", {}, localize(button.label))));
    }
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter as HTMLButtonElement, event));
    return form;
  }

  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLFormElement);
  }

  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    dialog.ariaLabel = this.title;
    if (this.#config.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** A click on a button does not wait for the browser to validate the form. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): unknown {
    const known = this.#config.buttons?.some(({ action }) => action === target.dataset.action);
    return known && this._onSubmit(target as HTMLButtonElement, event);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.#config.buttons?.find(({ action }) => action === target?.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.#config.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, ...config }: Config = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit: Config["submit"] = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const agree = { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes };
    const refuse = {
      action: "no",
      label: "No",
      icon: "fa-solid fa-xmark",
      default: true,
      callback: () => false,
      ...no,
    };
    return this.wait({ ...narrow(config), buttons: [agree, refuse, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...narrow(config), buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config }: Config = {}): Promise<unknown> {
    const callback: Button["callback"] = (_event, button) =>
      new FormDataExtended(button.form as HTMLFormElement).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}

/** Asks before something that cannot be undone. Both arguments are text. */
export const confirmed = async (title: string, question: string): Promise<boolean> =>
  (await DialogV2.confirm({ window: { title }, content: h("p", {}, question).outerHTML })) === true;

/** Asks for the values of some labelled controls. */
export function askFor(title: string, label: string, controls: Record<string, HTMLElement>) {
  const rows = Object.entries(controls).map(([text, control]) =>
    h("label", { class: "form-group" }, h("span", {}, text), h("div", { class: "form-fields" }, control)),
  );
  const answer = DialogV2.input({ window: { title }, content: h("div", {}, ...rows), ok: { label } });
  return answer as Promise<Record<string, string> | null>;
}
