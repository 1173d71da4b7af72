/** What a player may write. Typings: `metadata.permissions` of each class in common/documents; common/constants. */
import type { Data } from "./loose.ts";
import type { Operation } from "./protocol.ts";

const OWNER = 3;

/** Finds the stored data of a world document. */
type Find = (type: string, id: string) => Data | undefined;

interface Attempt {
  find: Find;
  user: Data;
  action: Operation["action"];
  /** The stored document, or the new one. */
  document: Data;
  changes: Data;
  /** From the outermost inward. */
  parents: { type: string; data: Data }[];
}

export const isGM = (user: Data): boolean => user.role >= 3;

const owns = (user: Data, document: Data | undefined): boolean =>
  (document?.ownership?.[user._id] ?? document?.ownership?.default) === OWNER;

function ownsToken(find: Find, user: Data, token: Data): boolean {
  const actor = find("Actor", token.actorId);
  const own = token.actorLink ? null : token.delta?.ownership;
  return Boolean(actor) && owns(user, { ownership: { ...actor?.ownership, ...own } });
}

function ownsCombatant(find: Find, user: Data, combatant: Data): boolean {
  const tokens: Data[] = find("Scene", combatant.sceneId)?.tokens ?? [];
  const token = tokens.find(({ _id }) => _id === combatant.tokenId);
  return token ? ownsToken(find, user, token) : owns(user, find("Actor", combatant.actorId));
}

const touchesOnly = (changes: Data, keys: string[]): boolean =>
  Object.keys(changes).every((key) => key === "_id" || keys.includes(key));

function ownedOrInherited({ user, action, document, changes, parents }: Attempt, permission?: string): boolean {
  const holder = parents.find(({ type }) => type === "Actor") ?? parents[0];
  if (holder) return owns(user, holder.data);
  if (action === "create") return Boolean(permission && user.permissions?.[permission]);
  return action === "update" && owns(user, document) && !("ownership" in changes);
}

const RULES: Record<string, (attempt: Attempt) => boolean> = {
  Actor: (attempt) => ownedOrInherited({ ...attempt, parents: [] }, "ACTOR_CREATE"),
  Item: (attempt) => ownedOrInherited(attempt, "ITEM_CREATE"),
  ActiveEffect: ownedOrInherited,
  JournalEntry: (attempt) => ownedOrInherited(attempt, "JOURNAL_CREATE"),
  JournalEntryPage: ownedOrInherited,
  Token: ({ find, user, action, document }) => action === "update" && ownsToken(find, user, document),
  ChatMessage: ({ user, document, changes }) => document.author === user._id && !("author" in changes),
  Macro: ({ user, action, document }) => document.author === user._id || (action !== "create" && owns(user, document)),
  User: ({ user, action, document, changes }) =>
    action === "update" &&
    document._id === user._id &&
    touchesOnly(changes, ["flags", "hotbar", "character", "color", "avatar", "pronouns"]),
  // Whether `system` is allowed is unconfirmed, so it is refused.
  Combatant: ({ find, user, document, changes }) =>
    ownsCombatant(find, user, document) && touchesOnly(changes, ["initiative", "flags", "defeated"]),
  Combat: ({ find, user, action, document, changes }) =>
    action === "update" &&
    touchesOnly(changes, ["round", "turn"]) &&
    document.combatants.some((combatant: Data) => ownsCombatant(find, user, combatant)),
};

export const isAllowed = (type: string, attempt: Attempt): boolean =>
  isGM(attempt.user) || Boolean(RULES[type]?.(attempt));
