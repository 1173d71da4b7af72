/** `npm run screenshots`: retakes every picture in docs/images on the practice table. */
import { mkdir } from "node:fs/promises";
import { launchChromium } from "../../table/driver/chromium.ts";
import { Session } from "../../table/driver/session.ts";
import { buildTable } from "../build-table.ts";
import { inRoot } from "../paths.ts";
import { tour } from "./tour.ts";

const HELP = `Usage: npm run screenshots

Plays the starter adventure on the practice table and rewrites the pictures in docs/images.`;

export async function main(args: string[]): Promise<number> {
  if (args.length) {
    console.log(HELP);
    return args.includes("--help") || args.includes("-h") ? 0 : 2;
  }
  await mkdir(inRoot("docs/images"), { recursive: true });
  const built = await buildTable();
  const browser = await launchChromium();
  let table: Session | undefined;
  try {
    table = await Session.start(browser, { ...built, world: "adventure", settings: { welcomed: false } });
    await tour(table);
    for (const error of table.errors) console.error(error);
    return table.errors.length ? 1 : 0;
  } finally {
    await table?.close();
    await browser.close();
  }
}
