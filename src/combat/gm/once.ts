import { flagOf, flagPath, update } from "../../foundry/documents.ts";

/** A card copies a receipt before any other card moves, so a document need only keep its last few. */
const KEPT = 12;

/**
 * Makes a change that must not happen twice. Its receipt is written in the same update, so a retry after a crash
 * finds the receipt and gives back what the first try took.
 */
export async function once<T>(document: object, id: string, plan: () => { changes: object; took: T }): Promise<T> {
  const stored = flagOf<string[]>(document, "receipts");
  const receipts = Array.isArray(stored) ? stored.filter((each) => typeof each === "string") : [];
  const earlier = receipts.find((each) => each.startsWith(`${id}=`));
  if (earlier) return JSON.parse(earlier.slice(id.length + 1)) as T;
  const { changes, took } = plan();
  await update(document, {
    ...changes,
    [flagPath("receipts")]: [...receipts.slice(1 - KEPT), `${id}=${JSON.stringify(took)}`],
  });
  return took;
}
