/** Typings: client/helpers/hooks. */
import type { Data, Loose } from "../../shared/loose.ts";
import { track } from "./activity.ts";

type Listener = (...args: Loose[]) => unknown;

interface Entry {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

const RETIRED: Record<string, string> = { renderChatMessage: "renderChatMessageHTML" };

let lastId = 0;

function run(entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    return Hooks.onError("Hooks.call", error as Error, { msg: `Error in a listener of "${entry.hook}"` });
  }
}

export class Hooks {
  static events: Record<string, Entry[]> = {};

  static on(hook: string, fn: Listener, { once = false } = {}): number {
    if (RETIRED[hook]) throw new Error(`The hook ${hook} is deprecated in Foundry v14; use ${RETIRED[hook]}.`);
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), { hook, id: ++lastId, fn, once }];
    return lastId;
  }

  static once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  }

  static off(hook: string, which: number | Listener): void {
    Hooks.events[hook] = (Hooks.events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  }

  /** Listeners are never awaited. */
  static callAll(hook: string, ...args: unknown[]): true {
    for (const entry of Hooks.events[hook] ?? []) run(entry, args);
    return true;
  }

  static call(hook: string, ...args: unknown[]): boolean {
    return (Hooks.events[hook] ?? []).every((entry) => run(entry, args) !== false);
  }

  static onError(location: string, error: Error, { msg = "", notify = null, ...data }: Data = {}): void {
    console.error(msg, error);
    if (notify) ui.notifications?.[notify](msg || error.message);
    if (!msg.includes('"error"')) Hooks.callAll("error", location, error, data);
  }
}

/** Runs a lifecycle method whose failure Foundry reports without stopping. */
export function guarded(location: string, work: () => unknown): void {
  try {
    const result = work();
    if (result instanceof Promise) void track(result);
  } catch (error) {
    Hooks.onError(location, error as Error, { msg: `Error in ${location}` });
  }
}
