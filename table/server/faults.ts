import { ForcedReplacement } from "../shared/operators.ts";
import type { Fault, Operation } from "../shared/protocol.ts";

/** Spoils an operation in the ways that a test asked for, to show that the system's self-check notices. */
export function misbehave(faults: Set<Fault>, operation: Operation): void {
  const { action, type, documents, options } = operation;
  if (faults.has("ignore-keep-id")) options.keepId = false;
  if (faults.has("drop-effects") && type === "ActiveEffect" && action === "create") operation.documents = [];
  if (action !== "update") return;
  for (const changes of documents) {
    if (faults.has("drop-added-rolls")) delete changes.rolls;
    if (faults.has("merge-replacements")) for (const key in changes) changes[key] = ForcedReplacement.get(changes[key]);
  }
}
