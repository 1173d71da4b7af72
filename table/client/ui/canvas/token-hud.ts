import { ApplicationV2 } from "../application/application.ts";
import type { Position } from "../application/options.ts";
import type { Doc } from "../documents.ts";
import { h, iconButton, localize } from "../dom.ts";
import type { Token } from "./token.ts";

const selected = (): Doc[] => canvas.tokens.controlled.map((token: Token) => token.document);

/**
 * T14 `client/applications/hud/token-hud`. It is the size of its token, with `.col.left`, `.col.middle` and
 * `.col.right` around it, and every render replaces all of its children.
 */
export class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud", "themed", "theme-dark"],
    window: { frame: false },
    actions: {
      combat(this: TokenHUD) {
        const { documentClass } = CONFIG.Token;
        if (this.document.inCombat) return documentClass.deleteCombatants(selected());
        if (ui.combat.viewed || game.user.isGM) return documentClass.createCombatants(selected());
        return ui.notifications.warn("There is no encounter to join yet.");
      },
      target(this: TokenHUD) {
        this.object?.setTarget(!this.object.isTargeted, { releaseOthers: false });
        return this.render();
      },
      visibility(this: TokenHUD) {
        const hidden = !this.document.hidden;
        return canvas.scene.updateEmbeddedDocuments(
          "Token",
          selected().map(({ id }) => ({ _id: id, hidden })),
        );
      },
      togglePalette(this: TokenHUD) {
        this.#palette = !this.#palette;
        return this.render();
      },
      effect(this: TokenHUD, _event: Event, target: HTMLElement) {
        return this.actor?.toggleStatusEffect(target.dataset.statusId);
      },
    },
  };

  object?: Token;
  #palette = false;

  get document(): Doc {
    return this.object?.document;
  }

  get actor(): Doc {
    return this.document?.actor;
  }

  bind(token: Token): Promise<this> {
    this.object = token;
    this.#palette = false;
    return this.render({ force: true });
  }

  override _renderHTML(): HTMLElement[] {
    const control = (glyph: string, action: string, label: string, on: boolean) =>
      iconButton(`control-icon ${glyph}${on ? " active" : ""}`, action, label, { "aria-pressed": String(on) });
    const statuses = [...CONFIG.statusEffects]
      .filter((status) => status.hud !== false)
      .map(({ id, name, img }) => {
        const on = !!this.actor?.statuses.has(id);
        const attributes = {
          type: "button",
          class: `effect-control${on ? " active" : ""}`,
          "aria-pressed": String(on),
        };
        const data = { "data-action": "effect", "data-status-id": id, "data-tooltip-text": localize(name) };
        return h("button", { ...attributes, ...data }, h("img", { src: img, alt: localize(name) }));
      });
    const bar = this.document.getBarAttribute("bar1");
    const value = bar && h("input", { type: "text", name: "bar1", value: bar.value, "aria-label": "Bar 1" });
    value?.addEventListener("change", () => this.#setBar(bar, value.value.trim()));
    return [
      h(
        "div",
        { class: "col left" },
        game.user.isGM && control("fa-eye-slash", "visibility", "Toggle Visibility", this.document.hidden),
        control("fa-crosshairs", "target", "Toggle Target", !!this.object?.isTargeted),
      ),
      h("div", { class: "col middle" }, h("div", { class: "attribute bar1" }, value)),
      h(
        "div",
        { class: "col right" },
        control("fa-person-rays", "togglePalette", "Assign Status Effects", this.#palette),
        h("div", { class: `palette status-effects${this.#palette ? " active" : ""}` }, ...statuses),
        control("fa-shield-halved", "combat", "Toggle Combat State", this.document.inCombat),
      ),
    ];
  }

  /** A signed number is a change, and a plain one the new value. */
  #setBar(bar: Doc, text: string): unknown {
    if (!text || !Number.isFinite(Number(text))) return this.render();
    const value = Number(text) + (/^[+-]/.test(text) ? bar.value : 0);
    return this.actor.update({ [`system.${bar.attribute}${bar.type === "bar" ? ".value" : ""}`]: value });
  }

  override _replaceHTML(columns: unknown, content: HTMLElement): void {
    content.replaceChildren(...(columns as HTMLElement[]));
  }

  override _insertElement(element: HTMLElement): void {
    document.getElementById("hud")?.append(element);
  }

  override setPosition(): Position {
    if (!this.element || !this.object) return this.position;
    const { x, y } = this.document;
    const { width, height } = this.document.getSize();
    const corner = canvas.view.toScreen({ x, y });
    const { scale } = canvas.view;
    this.element.style.cssText = `left:${corner.x}px;top:${corner.y}px;width:${width * scale}px;height:${height * scale}px`;
    const palette = this.element.querySelector<HTMLElement>(".palette.active");
    if (palette) keepInside(palette, canvas.view.element);
    return this.position;
  }

  override _onClose(): void {
    if (!this.object?.controlled) this.object = undefined;
  }
}

function keepInside(element: HTMLElement, frame: HTMLElement): void {
  element.style.translate = "";
  const box = element.getBoundingClientRect();
  const bounds = frame.getBoundingClientRect();
  const over = box.right > bounds.right;
  element.style.translate = `${over ? bounds.right - box.right : 0}px ${Math.min(over ? 90 : 0, bounds.bottom - box.bottom)}px`;
}
