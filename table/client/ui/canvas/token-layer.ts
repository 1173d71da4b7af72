import { actorAbove, type Doc, onChange } from "../documents.ts";
import { h } from "../dom.ts";
import { Token } from "./token.ts";
import { TokenHUD } from "./token-hud.ts";

/** `canvas.tokens` (T14 `client/canvas/layers/tokens`). */
export class TokenLayer {
  readonly element = h("div", { class: "tokens" });
  readonly hud = new TokenHUD();
  controlled: Token[] = [];
  readonly #tokens = new Map<string, Token>();

  constructor() {
    const here = (token: Doc) => token.parent === canvas.scene;
    Hooks.on("createToken", (token: Doc) => void (here(token) && this.#add(token)));
    Hooks.on("updateToken", (token: Doc) => void (here(token) && this.#refresh(this.get(token.id))));
    Hooks.on("deleteToken", (token: Doc) => void (here(token) && this.#remove(this.get(token.id))));
    onChange(["Actor", "Item", "ActiveEffect"], (changed) => {
      const actor = actorAbove(changed);
      if (actor?.isToken) return here(actor.token) && this.#refresh(this.get(actor.token.id));
      for (const token of this.#tokens.values()) if (actor && token.document.actorId === actor.id) this.#refresh(token);
    });
    onChange(["Combatant", "Combat"], () => this.hud.render());
  }

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }

  get ownedTokens(): Token[] {
    return this.placeables.filter((token) => token.actor?.isOwner);
  }

  get(id: string | undefined): Token | undefined {
    return this.#tokens.get(id ?? "");
  }

  releaseAll(): void {
    for (const token of this.controlled) token.release();
  }

  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const wanted = [...ids];
    for (const token of mode === "replace" ? [...game.user.targets] : []) {
      if (!wanted.includes(token.id)) token.setTarget(false, { releaseOthers: false });
    }
    for (const id of wanted) this.get(id)?.setTarget(mode !== "release", { releaseOthers: false });
  }

  /** Changing scene drops the selection and the targets. */
  draw(scene: Doc): void {
    for (const token of this.placeables) this.#remove(token);
    for (const token of scene?.tokens ?? []) this.#add(token);
  }

  #add(document: Doc): void {
    this.#remove(this.get(document.id));
    const token = new Token(document);
    this.#tokens.set(token.id, token);
    token.refresh();
  }

  #refresh(token?: Token): void {
    token?.refresh();
    if (token && this.hud.object === token) void this.hud.render();
  }

  #remove(token?: Token): void {
    if (!token) return;
    token.letGo();
    token.element.remove();
    this.#tokens.delete(token.id);
  }
}
