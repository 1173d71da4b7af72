import type { Data } from "../shared/loose.ts";
import { isPlainObject } from "../shared/objects.ts";
import { ForcedDeletion } from "../shared/operators.ts";
import type { Fault, Operation } from "../shared/protocol.ts";

function dropDeletions(changes: Data): void {
  for (const [key, value] of Object.entries(changes)) {
    if (value instanceof ForcedDeletion) delete changes[key];
    else if (isPlainObject(value)) dropDeletions(value);
  }
}

/** Spoils an operation in the ways that a test asked for, to show that the system's self-check notices. */
export function misbehave(faults: Set<Fault>, operation: Operation): void {
  const { action, type, documents, options } = operation;
  if (faults.has("ignore-keep-id")) options.keepId = false;
  if (faults.has("drop-effects") && type === "ActiveEffect" && action === "create") operation.documents = [];
  if (action !== "update") return;
  for (const changes of documents) {
    if (faults.has("drop-added-rolls")) delete changes.rolls;
    if (faults.has("ignore-deletions")) dropDeletions(changes);
  }
}
