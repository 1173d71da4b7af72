import { closest, h, localize } from "../dom.ts";
import { openDetachedWindow } from "./detach.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildWindow, place, type WindowParts } from "./frame.ts";
import { Lifecycle } from "./lifecycle.ts";
import { openMenu } from "./menu.ts";
import type {
  Context,
  FormConfiguration,
  HeaderControl,
  Position,
  RenderOptions,
  TabsConfiguration,
} from "./options.ts";

let topZ = 100;

/** The window, its tabs, its actions and its form (T14 `client/applications/api/application`). */
export class ApplicationV2 extends Lifecycle {
  static TABS: Record<string, TabsConfiguration> = {};

  position: Position = { ...this.options.position };
  tabGroups: Record<string, string | null> = Object.fromEntries(
    Object.entries((this.constructor as typeof ApplicationV2).TABS).map(([group, tabs]) => [
      group,
      tabs.initial ?? null,
    ]),
  );
  #window: WindowParts = {};
  #detached: Window | null = null;

  get window(): WindowParts {
    return this.#window;
  }

  get title(): string {
    return localize(this.options.window.title);
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get minimized(): boolean {
    return !!this.element?.classList.contains("minimized");
  }

  get form(): HTMLFormElement | null {
    return ([this.element, this.#window.content].find((each) => each?.tagName === "FORM") as HTMLFormElement) ?? null;
  }

  protected get contentElement(): HTMLElement {
    return this.#window.content ?? this.element;
  }

  /** The title is read on the first render only, unless a later one asks for it. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) {
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
    }
    const [onlyGroup = ""] = Object.keys(this.tabGroups);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [onlyGroup]: options.tab } : options.tab);
  }

  /** Tabs are prepared unasked only when there is a single group (unconfirmed, so assumed). */
  async _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Context {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix ? `${labelPrefix}.${tab.id}` : undefined);
      return [tab.id, { ...tab, group, active, cssClass, label }];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string, { force = false, updatePosition = true } = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    const links = [...this.contentElement.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
    if (!links.some((link) => link.dataset.tab === tab)) throw new Error(`No .tabs link for "${tab}" in "${group}".`);
    const panels = this.contentElement.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`);
    for (const each of [...links, ...panels]) each.classList.toggle("active", each.dataset.tab === tab);
    // Buttons get aria-pressed, which a role of "tab" does not allow (unconfirmed, so assume the worse).
    for (const link of links.filter((each) => each.tagName === "BUTTON"))
      link.ariaPressed = `${link.dataset.tab === tab}`;
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const frame = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.options.tag === "form") frame.setAttribute("autocomplete", "off");
    this.#window = this.hasFrame ? buildWindow(this, frame) : {};
    return frame;
  }

  _updateFrame({ window: wanted = {} }: RenderOptions): void {
    const { title, icon } = this.#window;
    if (title && wanted.title !== undefined) title.textContent = wanted.title;
    if (icon && wanted.icon !== undefined) icon.className = `window-icon fa-fw ${wanted.icon || "hidden"}`;
  }

  protected settle(options: RenderOptions): void {
    this.setPosition(options.position);
    if (!this.hasFrame || !options.force) return;
    void this.maximize();
    this.bringToFront();
    if (options.isFirstRender) this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.element && this.options.window.positioned && !this.#detached) {
      Object.assign(this.position, place(this.element, this.position));
    }
    return this.position;
  }

  bringToFront(): void {
    if (!this.element) throw new Error(`Application "${this.id}" is not rendered and cannot come to the front.`);
    if (this.position.zIndex !== topZ) this.position.zIndex = ++topZ;
    this.element.style.zIndex = String(topZ);
    ui.activeWindow = this;
  }

  async minimize(): Promise<void> {
    this.element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.element?.classList.remove("minimized");
  }

  async detachWindow(): Promise<this> {
    const { offsetWidth, offsetHeight } = this.element;
    this.#detached ??= await openDetachedWindow(this.title, offsetWidth, offsetHeight);
    if (!this.#detached) ui.notifications.warn("The browser blocked the new window.");
    this.#detached?.document.body.append(this.element);
    this.#detached?.addEventListener("pagehide", () => this.#detached && this.close());
    return this.render();
  }

  async attachWindow(): Promise<this> {
    document.body.append(this.element);
    this.#closeDetached();
    return this.render({ force: true });
  }

  #closeDetached(): void {
    const popup = this.#detached;
    this.#detached = null;
    popup?.close();
  }

  override _tearDown(options: Context): void {
    super._tearDown(options);
    this.#window = {};
    this.#closeDetached();
    if (ui.activeWindow === this) ui.activeWindow = null;
  }

  _getHeaderControls(): HeaderControl[] {
    const move = this.#detached
      ? { icon: "fa-solid fa-down-left-and-up-right-to-center", label: "Attach", action: "attach" }
      : { icon: "fa-solid fa-arrow-up-right-from-square", label: "Detach", action: "detach" };
    return [move, ...this.options.window.controls];
  }

  *_headerControlButtons(): Generator<HeaderControl> {
    const controls = this._getHeaderControls();
    this.callHooks("getHeaderControls", controls);
    yield* controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const) {
      this.element.addEventListener(type, (event) => {
        const target = closest(event, "[data-action]");
        if (target) this.#act(target.dataset.action as string, event, target);
      });
    }
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #act(name: string, event: MouseEvent, target: HTMLElement): unknown {
    const action = this.options.actions[name];
    const { handler, buttons = [0] } = typeof action === "object" ? action : { handler: action };
    if (!buttons.includes(event.button)) return;
    if (name === "close") return this.close();
    if (name === "detach") return this.detachWindow();
    if (name === "attach") return this.attachWindow();
    if (name === "tab") return this.changeTab(target.dataset.tab ?? "", target.dataset.group ?? "");
    if (name !== "toggleControls") return (handler ?? this._onClickAction).call(this, event, target);
    const entries = [...this._headerControlButtons()].map(({ icon, label, action, onClick }) => ({
      icon,
      label,
      action,
      onClick: onClick ?? ((click: MouseEvent) => this.#act(action, click, target)),
    }));
    return openMenu(event, target, entries);
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): unknown {
    return undefined;
  }

  /** A handler's error becomes a notification and leaves the window open. */
  async _onSubmitForm({ handler, closeOnSubmit }: FormConfiguration, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error((error as Error).message);
      // A slip in the handler's own code must still fail a test.
      if (error instanceof TypeError || error instanceof ReferenceError) throw error;
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormConfiguration, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(options: object = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`Application "${this.id}" has no top-level form with a handler.`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }
}
