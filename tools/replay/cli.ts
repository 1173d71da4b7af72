/** The `replay` command. */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { EngineArena } from "./in-engine.ts";
import { type Arena, failuresOf, play } from "./play.ts";
import { readScenarios, type Scenario } from "./scenario.ts";

const HELP = `Usage: yield-or-bleed replay [--json] [--on-table] FILE...

Plays each scenario in the files, prints the failures, and exits non-zero if there are any.

  --json       Judge nothing: print one line a scenario, with its whole state at each "expect" step
  --on-table   Play through the built system on the practice table, in Chromium`;

function load(file: string): Scenario[] {
  try {
    return readScenarios(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

async function onTable<T>(use: (arena: Arena) => Promise<T>): Promise<T> {
  const [{ launchChromium }, { Session }, { buildTable }, { TableArena }] = await Promise.all([
    import("../../table/driver/chromium.ts"),
    import("../../table/driver/session.ts"),
    import("../build-table.ts"),
    import("./on-table.ts"),
  ]);
  const browser = await launchChromium();
  try {
    const session = await Session.start(browser, { ...(await buildTable()), settings: { welcomed: true } });
    return await TableArena.at(session)
      .then(use)
      .finally(() => session.close());
  } finally {
    await browser.close();
  }
}

async function replayAll(scenarios: Scenario[], arena: Arena, json: boolean): Promise<number> {
  let failed = 0;
  for (const scenario of scenarios) {
    const replay = await play(scenario, arena);
    const failures = json ? [] : failuresOf(scenario, replay);
    if (json) console.log(JSON.stringify(replay));
    if (failures.length) console.log([`FAIL ${scenario.id}`, ...failures].join("\n  "));
    if (failures.length) failed++;
  }
  if (!json) console.log(`${scenarios.length - failed} passed, ${failed} failed`);
  return failed ? 1 : 0;
}

export async function main(args: string[]): Promise<number> {
  const flag = { type: "boolean", default: false } as const;
  const options = { json: flag, "on-table": flag, help: { ...flag, short: "h" } };
  const { values, positionals: files } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (!files.length) {
    console.error(`Name at least one scenario file.\n\n${HELP}`);
    return 2;
  }
  const scenarios = files.flatMap(load);
  const replay = (arena: Arena) => replayAll(scenarios, arena, values.json);
  return values["on-table"] ? onTable(replay) : replay(new EngineArena());
}
