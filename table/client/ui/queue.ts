import { track } from "../core/activity.ts";

/** Runs jobs one after another. A job that fails rejects only its own promise. */
export class Queue {
  #tail: Promise<unknown> = Promise.resolve();

  add<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#tail.then(job);
    this.#tail = result.catch(() => {});
    return track(result);
  }
}

/** Folds a burst of calls into one run of the job, after the current task. */
export function batched(job: () => unknown): () => void {
  let waiting = false;
  return async () => {
    if (waiting) return;
    waiting = true;
    await track(
      new Promise((resolve) => setTimeout(resolve)).then(() => {
        waiting = false;
        return job();
      }),
    );
  };
}
