import { table } from "./activity.ts";
import { ask } from "./connection.ts";

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

async function drain(): Promise<void> {
  let begun: number;
  do {
    begun = table.begun;
    // Frames arrive in order, so every earlier broadcast has been applied when this returns.
    await ask({ kind: "ping" });
    await game.system.api?.idle?.();
    do await nextTask();
    while (table.busy > 0 && table.connected);
  } while (table.begun !== begun);
}

/** Resolves when this seat has heard every broadcast so far and has nothing left to do, or has been cut off. */
export function settle(): Promise<void> {
  return new Promise((resolve, reject) => {
    const watch = setInterval(() => table.connected || finish(), 10);
    const finish = () => resolve(clearInterval(watch));
    drain().then(finish, reject);
  });
}
