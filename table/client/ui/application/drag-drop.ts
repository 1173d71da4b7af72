type Step = "dragstart" | "dragover" | "drop" | "dragenter" | "dragleave" | "dragend";

interface Configuration {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<Step, (event: DragEvent) => unknown>>;
}

export const setDragData = (event: DragEvent, data: object): void =>
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));

/** T14 `client/applications/ux/drag-drop`. Binding again replaces the handlers, so it is safe on every render. */
export class DragDrop {
  readonly #configuration: Configuration;

  static get implementation() {
    return DragDrop;
  }

  constructor(configuration: Configuration = {}) {
    this.#configuration = configuration;
  }

  bind(html: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#configuration;
    const mayDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? html.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = mayDrag;
      element.ondragend = callbacks.dragend ?? null;
      element.ondragstart = (event) => {
        if (mayDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const mayDrop = permissions.drop?.(dropSelector) ?? true;
    const zones =
      !dropSelector || html.matches(dropSelector) ? [html] : html.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      for (const step of ["dragover", "drop", "dragenter", "dragleave"] as const) {
        zone[`on${step}`] = (event) => {
          if (!mayDrop) return;
          event.preventDefault();
          callbacks[step]?.(event);
        };
      }
    }
    return this;
  }
}
