/** What each browser still holds after many attacks and a cleared chat. */
import type { Seat } from "../../table/driver/seat.ts";
import { type Arena, ATTACK_BUTTON, ATTACKS_A_ROUND } from "./arena.ts";
import { whenHurt } from "./timing.ts";

const MEGABYTE = 1e6;

async function heapOf({ page }: Seat): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  return usedSize + embedderHeapUsedSize;
}

/** Painting in software takes most of the time of a thousand attacks. Unpainted, the pages still build every element. */
function paint({ gm, ada, ben }: Arena, on: boolean): Promise<unknown> {
  const display = on ? "" : "none";
  return Promise.all(
    [gm, ada, ben].map(({ page }) =>
      page.evaluate((value) => document.body.style.setProperty("display", value), display),
    ),
  );
}

async function heapsAfter(arena: Arena, attacks: number): Promise<number[]> {
  await paint(arena, false);
  for (let made = 0; made < attacks; made++) {
    await arena.allowAttack();
    const hurt = await whenHurt(arena.ada, arena.placed("Foe").actor);
    await arena.ada.page.evaluate((button) => document.querySelector<HTMLElement>(button)?.click(), ATTACK_BUTTON);
    await hurt();
  }
  await arena.session.quiet();
  await paint(arena, true);
  await arena.gm.click("#sidebar-tabs [data-tab=chat]");
  await arena.gm.click("#chat [data-action=flush]");
  await arena.gm.click("dialog [data-action=yes]");
  await arena.gm.click("#sidebar-tabs [data-tab=combat]");
  await arena.nextRound();
  return Promise.all([arena.gm, arena.ada, arena.ben].map(heapOf));
}

/** The largest growth of any seat's whole page, which is more than the system's own share. */
export async function measureHeapGrowth(arena: Arena, attacks: number): Promise<number> {
  const before = await heapsAfter(arena, ATTACKS_A_ROUND);
  const after = await heapsAfter(arena, attacks);
  return Math.max(...after.map((bytes, seat) => bytes - (before[seat] as number))) / MEGABYTE;
}
