import { cleanHTML, closest, h, localize } from "./dom.ts";

const TIPPED = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const MARGIN = 5;

interface Options {
  text?: string;
  html?: string | HTMLElement;
  direction?: string;
  cssClass?: string;
}

/**
 * `game.tooltip` (T14 `client/helpers/interaction/tooltip-manager`). It answers the pointer, not focus.
 * `data-tooltip` is a key or cleaned HTML; `data-tooltip-text` is text.
 */
export class TooltipManager {
  static TOOLTIP_ACTIVATION_MS = 500;

  readonly tooltip = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  element: HTMLElement | null = null;
  #timer = 0;

  activateEventListeners(page: Document = document): void {
    let hovered: HTMLElement | null = null;
    page.addEventListener("pointerover", (event) => {
      const element = closest(event, TIPPED);
      if (element === hovered) return;
      hovered = element;
      const delay = this.element ? 0 : TooltipManager.TOOLTIP_ACTIVATION_MS;
      this.deactivate();
      if (element) this.#timer = window.setTimeout(() => element.isConnected && this.activate(element), delay);
    });
    page.addEventListener("pointerdown", () => this.deactivate());
  }

  activate(element: HTMLElement, { text, html, direction, cssClass }: Options = {}): void {
    this.deactivate();
    const { tooltip } = this;
    const data = element.dataset;
    if (typeof html === "object") tooltip.replaceChildren(html);
    else if (text || (!html && !data.tooltipHtml && data.tooltipText))
      tooltip.textContent = text ?? data.tooltipText ?? "";
    else if (html || data.tooltipHtml) tooltip.innerHTML = cleanHTML(html ?? data.tooltipHtml ?? "");
    else if (data.tooltip) tooltip.innerHTML = cleanHTML(localize(data.tooltip));
    else tooltip.textContent = data.tooltip === "" ? element.ariaLabel : "";
    if (!tooltip.hasChildNodes()) return;

    const extra = cssClass ?? element.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? "";
    tooltip.className = `active themed theme-dark ${extra}`;
    this.element = element;
    element.setAttribute("aria-describedby", "tooltip");
    element.ownerDocument.body.append(tooltip);
    tooltip.showPopover();
    this.#place(
      element,
      direction ?? element.closest<HTMLElement>("[data-tooltip-direction]")?.dataset.tooltipDirection,
    );
  }

  #place(element: HTMLElement, direction?: string): void {
    const box = element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = this.tooltip;
    const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
    const above = direction === "UP" || box.bottom + MARGIN + height > clientHeight;
    style.left = `${Math.max(MARGIN, Math.min(box.left + (box.width - width) / 2, clientWidth - width - MARGIN))}px`;
    style.top = `${Math.max(0, above ? box.top - MARGIN - height : box.bottom + MARGIN)}px`;
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element?.removeAttribute("aria-describedby");
    this.element = null;
    this.tooltip.remove();
  }
}
