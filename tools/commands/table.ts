import { relative } from "node:path";
import { startTable } from "../../table/server/index.ts";
import { buildTable } from "../build-table.ts";
import { inRoot, ROOT } from "../paths.ts";
import { misuse, readArguments } from "./arguments.ts";

const USUAL_PORT = 30014;
const ANY_PORT = 0;

const USAGE = `Usage: yield-or-bleed table [--port N]

Builds the system and serves the practice table on 127.0.0.1, until Ctrl+C. Nothing is saved.

  --port N  The port; 0 takes any free one. Without it, ${USUAL_PORT} if that is free`;

/** How the user calls this program from where they stand. */
function program(): string {
  if (ROOT.split(/[\\/]/).includes("node_modules"))
    return `${process.env.npm_command === "exec" ? "npx " : ""}yield-or-bleed`;
  const path = relative(process.cwd(), inRoot("bin", "yield-or-bleed.js"));
  return `node ${/\s/.test(path) ? `"${path}"` : path}`;
}

const welcome = (url: string): string => `The practice table is at ${url}

Open it for the GM's and a player's seats side by side, with a skirmish ready. Ctrl+C stops it.

To install the system into Foundry VTT v14, close Foundry and run:
  ${program()} install <Foundry user data folder>
That is the folder that holds Config, Data and Logs. Then create a world with the system "Yield or Bleed".`;

export async function main(args: string[]): Promise<number> {
  const read = readArguments({ args, options: { port: { type: "string" } } }, USAGE);
  if (typeof read === "number") return read;
  const { port } = read.values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    return misuse(`--port takes a number from 0 to 65535, not "${port}".`, USAGE);
  }

  const stopped = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  const built = await buildTable();
  const serve = (port: number) => startTable({ ...built, port, world: "adventure", settings: { welcomed: true } });
  const table = await (port ? serve(Number(port)) : serve(USUAL_PORT).catch(() => serve(ANY_PORT)));
  console.log(welcome(table.url));
  await stopped;
  await table.close();
  return 0;
}
