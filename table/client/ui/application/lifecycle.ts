import { Queue } from "../queue.ts";
import { BASE_OPTIONS, type Configuration, type Context, mergeOptions, type RenderOptions } from "./options.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

/** Every open application by id: `foundry.applications.instances`. */
export const instances = new Map<string, Lifecycle>();

let lastId = 0;

/**
 * The half of ApplicationV2 that merges options and runs the steps of rendering and closing, in the order that
 * T14 `client/applications/api/application` documents. Renders queue up and none is skipped.
 */
export abstract class Lifecycle extends EventTarget {
  static DEFAULT_OPTIONS: object = BASE_OPTIONS;
  static RENDER_STATES = STATES;

  readonly options: Readonly<Configuration>;
  readonly #id: string;
  readonly #queue = new Queue();
  #state: number = STATES.NONE;
  #element: HTMLElement | null = null;

  constructor(options: object = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
  }

  static *inheritanceChain(): Generator<typeof Lifecycle> {
    for (let type = this; type !== (EventTarget as unknown); type = Object.getPrototypeOf(type)) yield type;
  }

  get id(): string {
    return this.#id;
  }

  /** Null until the first render and after closing, as in Foundry, whose typings also leave that out. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  _initializeApplicationOptions(options: object): Configuration {
    const chain = [...(this.constructor as typeof Lifecycle).inheritanceChain()].reverse();
    const layers = chain.filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS")).map((type) => type.DEFAULT_OPTIONS);
    const merged = [...layers, options].reduce<Context>(mergeOptions, {}) as Configuration;
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  render(options: RenderOptions | boolean = {}, rest: RenderOptions = {}): Promise<this> {
    const settled = typeof options === "boolean" ? { ...rest, force: options } : { ...options };
    return this.#queue.add(() => this.#render(settled));
  }

  async #render(options: RenderOptions): Promise<this> {
    const first = !this.#element;
    if (first && !options.force) return this;
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      ui.notifications.warn((error as Error).message);
      return this;
    }
    options.isFirstRender = first;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    try {
      if (first) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.contentElement, options);
    } catch (error) {
      this.#state = first ? STATES.ERROR : STATES.RENDERED;
      if (first) this.#element = null;
      throw new Error(`Failed to render Application "${this.id}": ${(error as Error).message}`, { cause: error });
    }
    if (first) {
      instances.set(this.id, this);
      await this._insertElement(this.element, options);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;

    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.callHooks("render", this.element, context, options);
    this.settle(options);
    await this._postRender(context, options);
    return this;
  }

  close(options: Context = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this._tearDown(options);
      if (instances.get(this.id) === this) instances.delete(this.id);
      this.#element = null;
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.callHooks("close");
      return this;
    });
  }

  /** A hook is called once for each class in the inheritance chain. */
  protected callHooks(prefix: string, ...args: unknown[]): void {
    for (const type of (this.constructor as typeof Lifecycle).inheritanceChain()) {
      if (type !== Lifecycle) Hooks.callAll(`${prefix}${type.name}`, this, ...args);
    }
  }

  protected abstract get contentElement(): HTMLElement;
  protected abstract settle(options: RenderOptions): void;
  abstract _configureRenderOptions(options: RenderOptions): void;
  abstract _prepareContext(options: RenderOptions): Promise<Context>;
  abstract _renderFrame(options: RenderOptions): Promise<HTMLElement>;
  abstract _attachFrameListeners(): void;
  abstract _updateFrame(options: RenderOptions): void;

  _renderHTML(_context: Context, _options: RenderOptions): unknown {
    throw new Error("it does not implement _renderHTML.");
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error("it does not implement _replaceHTML.");
  }

  /** An element that already has this id is replaced, so two instances with one id cannot both show. */
  _insertElement(element: HTMLElement, _options?: RenderOptions): unknown {
    const existing = document.getElementById(element.id);
    return existing ? existing.replaceWith(element) : document.body.append(element);
  }

  _tearDown(_options: Context): void {
    this.element.remove();
  }

  _canRender(_options: RenderOptions): boolean | undefined {
    return true;
  }

  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Context): Promise<void> {}
  _onClose(_options: Context): void {}
}
