/** Typings: client/documents/user; the default permissions in common/constants. */
import type { Data, Loose } from "../../shared/loose.ts";
import { ForcedDeletion } from "../../shared/operators.ts";
import { CONST } from "../core/constants.ts";
import { ClientDocument } from "./client-document.ts";
import { identity, image, object, reference, stats, text, whole } from "./schema.ts";

const LEAST_ROLE: Record<string, number> = {
  ACTOR_CREATE: 3,
  FILES_BROWSE: 2,
  ITEM_CREATE: 3,
  JOURNAL_CREATE: 2,
  MACRO_SCRIPT: 1,
  MESSAGE_WHISPER: 1,
  PING_CANVAS: 1,
  SETTINGS_MODIFY: 3,
  TOKEN_CONFIGURE: 2,
  TOKEN_CREATE: 3,
};

export class User extends ClientDocument {
  static override documentName = "User";

  active = false;
  targets = new Set();
  viewedScene = null;

  static override defineSchema(): Data {
    return {
      ...identity(),
      ...stats(),
      name: text({ blank: false }),
      role: whole(1),
      avatar: image(),
      character: reference("Actor"),
      color: text(),
      pronouns: text(),
      hotbar: object(),
      permissions: object(),
    };
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  override getUserLevel(user: Loose = game.user): number {
    return user === this ? 3 : 0;
  }

  hasRole(role: string | number): boolean {
    return this.role >= (CONST.USER_ROLES[role] ?? Number(role));
  }

  hasPermission(permission: string): boolean {
    const least = LEAST_ROLE[permission];
    if (!least) throw new Error(`The practice table does not know the permission ${permission}.`);
    return this.permissions[permission] ?? this.role >= least;
  }

  can(action: string): boolean {
    return action in CONST.USER_ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  getHotbarMacros(page = 1): Data[] {
    const slots = Array.from({ length: 10 }, (_, index) => (page - 1) * 10 + index + 1);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }

  async assignHotbarMacro(macro: Loose, slot: number | string): Promise<Loose> {
    return this.update({ hotbar: { [slot]: macro?.id ?? new ForcedDeletion() } });
  }
}
