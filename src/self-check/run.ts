import { t } from "../foundry/text.ts";
import { boardChecks } from "./checks/board.ts";
import { chatChecks } from "./checks/chat.ts";
import { dataChecks } from "./checks/data.ts";
import { playChecks } from "./checks/play.ts";
import { makeScratch, removeScratch, type Scratch } from "./scratch.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      error: (location: string, error: Error) => void;
    }
  }
}

export interface Result {
  id: string;
  /** Blank if it passed. */
  problem: string;
}

const CHECKS = { ...dataChecks, ...chatChecks, ...playChecks, ...boardChecks };

/** A check that has not ended after this many milliseconds has failed, so that the scratch documents still go. */
const LONGEST = 60_000;

/** An error that Foundry catches and reports meanwhile fails the check too. */
async function attempt(id: string, check: () => unknown): Promise<Result> {
  const errors: unknown[] = [];
  const hook = Hooks.on("error", (_location, error) => void errors.push(error));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const overdue = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(t("selfCheck.overdue"))), LONGEST);
  });
  try {
    await Promise.race([check(), overdue]);
  } catch (error) {
    errors.push(error);
  }
  clearTimeout(timer);
  Hooks.off("error", hook);
  return { id, problem: errors.map((error) => (error instanceof Error && error.message) || String(error)).join("; ") };
}

/** Runs every check, telling `onResult` of each, and leaves nothing behind. */
export async function runSelfCheck(onResult: (result: Result) => void): Promise<void> {
  let scratch: Scratch | undefined;
  const run = async (id: string, check: () => unknown) => onResult(await attempt(id, check));
  await run("setUp", async () => {
    await removeScratch();
    scratch = await makeScratch();
  });
  for (const [id, check] of scratch ? Object.entries(CHECKS) : []) await run(id, () => check(scratch as Scratch));
  await run("cleanUp", removeScratch);
}

/** Plain text for a bug report. It names no user, actor or address. */
export function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    t("selfCheck.versions", { system: game.system.version, core: game.version, browser: navigator.userAgent }),
    t("selfCheck.modules", { modules: modules.join(", ") || "-" }),
    ...results.map(({ id, problem }) => t(problem ? "selfCheck.failLine" : "selfCheck.passLine", { id, problem })),
  ].join("\n");
}
