import type { Loose } from "../../shared/loose.ts";

/** Any of the table's documents. Their members come from schemas at run time. */
export type Doc = Loose;

/** Calls back with the document whenever one of these kinds is created, updated or deleted. */
export function onChange(documentNames: string[], listener: (changed: Doc) => void): void {
  for (const name of documentNames) {
    for (const verb of ["create", "update", "delete"])
      Hooks.on(`${verb}${name}`, (changed: Doc) => void listener(changed));
  }
}

export const byOrder = (a: Doc, b: Doc): number => (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name);

const SHOW_ICON = { CONDITIONAL: 1, ALWAYS: 2 };

/** An effect shows on a token if it always does, or if it is temporary (typings: common/constants, `showIcon`). */
export function shownEffects(actor: Doc): Doc[] {
  return (actor?.appliedEffects ?? []).filter(
    (effect: Doc) =>
      effect.showIcon === SHOW_ICON.ALWAYS || (effect.showIcon === SHOW_ICON.CONDITIONAL && effect.isTemporary),
  );
}

/** The actor that an actor, or something embedded in one, belongs to. */
export const actorAbove = (changed: Doc): Doc =>
  !changed || changed.documentName === "Actor" ? changed : actorAbove(changed.parent);
