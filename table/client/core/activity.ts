import type { Fault } from "../../shared/protocol.ts";

/** The table's own state, which tests reach as the global `table`. The system never sees a need for it. */
export const table = {
  /** Requests, renders and debounced calls that have not finished. */
  busy: 0,
  /** How many of those have ever begun. */
  begun: 0,
  connected: false,
  faults: [] as Fault[],
  /** Faces for the next dice rolled at this seat. */
  dice: [] as number[],
  /** Asked for a face when `dice` is empty, before chance is. */
  supplyFace: null as ((faces: number) => number | undefined) | null,
};

/** Counts the table as busy until the work ends. */
export function track<Result>(work: Promise<Result>): Promise<Result> {
  table.busy++;
  table.begun++;
  return Promise.resolve(work).finally(() => table.busy--);
}
