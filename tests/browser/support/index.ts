import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, afterEach, beforeEach, expect } from "vitest";
import { launchChromium } from "../../../table/driver/chromium.ts";
import { Session } from "../../../table/driver/session.ts";
import { clientDir, resultsDir, systemDir } from "./folders.ts";

const THEMES = ["dark", "light"];
const open = new Map();
let browser;
let inTest = false;

beforeEach(() => {
  inTest = true;
});

afterEach(async () => {
  inTest = false;
  const errors = [...open.keys()].flatMap((table) => table.errors.splice(0));
  for (const [table, shared] of open) if (!shared) await close(table);
  expect(errors, "errors in the page").toEqual([]);
});

afterAll(async () => {
  for (const table of open.keys()) await close(table);
  await (await browser)?.close();
});

function close(table) {
  open.delete(table);
  return table.close();
}

/**
 * Starts a table on a free port. One opened in a test closes with that test, and one opened in `beforeAll` with the
 * file. Any error in any seat's page fails the test.
 */
export async function openTable({ settings, ...options } = {}) {
  browser ??= launchChromium();
  const all = { systemDir, clientDir, settings: { welcomed: true, ...settings }, ...options };
  const table = await Session.start(await browser, all);
  open.set(table, !inTest);
  return table;
}

async function inEachTheme({ page }, look) {
  const dark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  for (const theme of dark ? THEMES.toReversed() : THEMES) {
    await page.emulateMedia({ colorScheme: theme });
    await page.waitForSelector(`body.theme-${theme}`, { state: "attached" });
    await look(theme);
  }
}

/** Writes test-results/<name>-light.png and -dark.png, of the page or of the element that `selector` finds. */
export function screenshot(seat, name, selector) {
  const subject = selector ? seat.page.locator(selector) : seat.page;
  return inEachTheme(seat, (theme) => subject.screenshot({ path: join(resultsDir, `${name}-${theme}.png`) }));
}

/** Fails on any serious or critical axe violation inside `selector`, in either theme. */
export function expectAccessible(seat, selector = "body") {
  return inEachTheme(seat, async (theme) => {
    const { violations } = await new AxeBuilder({ page: seat.page }).include(selector).setLegacyMode().analyze();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
    expect(serious, `axe, ${theme} theme`).toEqual([]);
  });
}
