import { type Doc, shownEffects } from "../documents.ts";
import { h } from "../dom.ts";

export interface Point {
  x: number;
  y: number;
}

const DISPOSITIONS: Record<number, string> = { "-2": "secret", "-1": "hostile", 0: "neutral", 1: "friendly" };

/** The class that makes a name or a bar show, for each of `CONST.TOKEN_DISPLAY_MODES` (T14 `common/constants`). */
function showing(mode: number, owner: boolean): string | null {
  const modes: Record<number, string | false> = {
    10: owner && "when-controlled",
    20: owner && "when-hovered",
    30: "when-hovered",
    40: owner && "always",
    50: "always",
  };
  return modes[mode] || null;
}

/** A token on the viewed scene, drawn as a button (T14 `client/canvas/placeables/token`). */
export class Token {
  readonly document: Doc;
  readonly element = h("button", { type: "button" });
  readonly #art = h("img", { class: "art", alt: "" });

  constructor(document: Doc) {
    this.document = document;
    this.element.dataset.tokenId = document.id;
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Doc {
    return this.document.actor;
  }

  get scene(): Doc {
    return this.document.parent;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get isVisible(): boolean {
    return this.visible;
  }

  get controlled(): boolean {
    return canvas.tokens.controlled.includes(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get center(): Point {
    return this.document.getCenterPoint();
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner || !this.visible) return false;
    for (const other of releaseOthers ? canvas.tokens.controlled : []) if (other !== this) other.release();
    if (!this.controlled) this.#setControlled(true);
    return true;
  }

  release(): boolean {
    if (this.controlled) this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    const others = canvas.tokens.controlled.filter((other: Token) => other !== this);
    canvas.tokens.controlled = controlled ? [...others, this] : others;
    if (!controlled && canvas.tokens.hud.object === this) void canvas.tokens.hud.close();
    this.#mark();
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    for (const other of releaseOthers ? [...game.user.targets] : []) {
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    game.user.targets[targeted ? "add" : "delete"](this);
    this.#mark();
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  /** Takes the token out of this user's selection and targets, as hiding or deleting it does. */
  letGo(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
  }

  #mark(): void {
    this.element.classList.toggle("controlled", this.controlled);
    this.element.classList.toggle("targeted", this.isTargeted);
  }

  refresh(): void {
    const { document: token, element } = this;
    if (!this.visible) {
      this.letGo();
      element.remove();
      return;
    }
    const { width, height } = token.getSize();
    element.className = `token ${DISPOSITIONS[token.disposition]}${token.hidden ? " unseen" : ""}`;
    element.style.cssText = `left:${token.x}px;top:${token.y}px;width:${width}px;height:${height}px`;
    element.ariaLabel = token.name;
    this.#mark();

    const effects = shownEffects(this.actor);
    const overlay = effects.findLast((effect) => effect.flags.core?.overlay);
    const image = (effect: Doc, kind: string) =>
      h("img", { class: kind, src: effect.img, alt: effect.name, "data-status-id": [...effect.statuses][0] });
    const icons = effects.filter((effect) => effect !== overlay).map((effect) => image(effect, "effect"));
    if (this.#art.getAttribute("src") !== token.texture.src) this.#art.src = token.texture.src;
    element.replaceChildren(this.#art, h("span", { class: "effects" }, ...icons));
    if (overlay) element.append(image(overlay, "overlay"));

    const name = showing(token.displayName, this.isOwner);
    if (name) element.append(h("span", { class: `nameplate ${name}` }, token.name));
    const bars = showing(token.displayBars, this.isOwner);
    const bar = bars && token.getBarAttribute("bar1");
    if (bar?.max)
      element.append(
        h("span", { class: `bar ${bars}`, style: `--full:${Math.max(0, Math.min(1, bar.value / bar.max))}` }),
      );
    if (!element.isConnected) canvas.tokens.element.append(element);
  }
}
