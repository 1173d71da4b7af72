/**
 * An unlinked token stores only how its actor differs from the base actor. An item or effect that it has touched is
 * stored whole, and one that it has deleted leaves a tombstone.
 * Typings: common/documents/actor-delta, common/abstract/embedded-collection-delta.
 */
import type { Data } from "./loose.ts";
import { deepClone, merged } from "./objects.ts";

const EMBEDDED = ["items", "effects"];
const OVERRIDDEN = ["name", "type", "img", "system", "ownership", "flags"];

/** The source of the token's synthetic actor. */
export function applyDelta(base: Data, delta: Data | null | undefined): Data {
  const actor = deepClone(base);
  for (const key of OVERRIDDEN) if (delta?.[key]) actor[key] = merged(actor[key], delta[key]);
  for (const field of EMBEDDED) {
    const children = new Map<string, Data>((actor[field] ?? []).map((child: Data) => [child._id, child]));
    for (const child of delta?.[field] ?? []) {
      if (child._tombstone) children.delete(child._id);
      else children.set(child._id, deepClone(child));
    }
    actor[field] = [...children.values()];
  }
  return actor;
}

/** Copies one of the synthetic actor's items or effects, or the fact that it is gone, to the token. */
export function recordChild(token: Data, actor: Data, field: string, id: string): void {
  const child = actor[field].find((entry: Data) => entry._id === id) ?? { _id: id, _tombstone: true };
  const children: Data[] = [...(token.delta?.[field] ?? [])];
  const index = children.findIndex((entry) => entry._id === id);
  children[index < 0 ? children.length : index] = deepClone(child);
  token.delta = { ...token.delta, [field]: children };
}

/** Copies an update of the synthetic actor itself to the token. */
export function recordUpdate(token: Data, actor: Data, changes: Data): void {
  for (const [key, change] of Object.entries(changes)) {
    if (OVERRIDDEN.includes(key)) token.delta = merged(token.delta, { [key]: change });
    if (EMBEDDED.includes(key) && Array.isArray(change)) {
      for (const child of change) recordChild(token, actor, key, child._id);
    }
  }
}
