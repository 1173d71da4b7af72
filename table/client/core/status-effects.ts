/** In v14 `CONFIG.statusEffects` is keyed by id and still works as an array. API: variables/CONFIG.statusEffects. */
import type { Data, Loose } from "../../shared/loose.ts";

const CORE_IDS = `dead unconscious sleep stun prone restrain paralysis fly blind deaf silence fear burning frozen shock
  corrode bleeding disease poison curse regen degen hover burrow upgrade downgrade invisible target eye bless
  fireShield coldShield magicShield holyShield`.split(/\s+/);

export const coreStatusEffects = (): Data[] => CORE_IDS.map((id) => ({ id, name: id, img: `icons/svg/${id}.svg` }));

const isArrayKey = (key: string | symbol): boolean => typeof key === "symbol" || key === "length" || /^\d+$/.test(key);

export function statusEffectList(entries: Iterable<Data>): Loose {
  const list: Loose = [];
  const indexOf = (id: string | symbol): number => list.findIndex((entry: Data) => entry.id === id);
  const proxy = new Proxy(list, {
    get(_, key) {
      if (key === "splice") throw new Error("CONFIG.statusEffects.splice loses entries in v14.");
      return key in list ? list[key] : list[indexOf(key)];
    },
    set(_, key, entry) {
      const known = indexOf(isArrayKey(key) ? entry?.id : key);
      if (isArrayKey(key) && known >= 0 && known !== Number(key)) throw new Error(`Duplicate status id "${entry.id}".`);
      if (entry?.label || entry?.icon) throw new Error("A status effect takes name and img, not label and icon.");
      return Reflect.set(list, isArrayKey(key) ? key : known < 0 ? list.length : known, entry);
    },
    deleteProperty(_, key) {
      if (indexOf(key) >= 0) list.splice(indexOf(key), 1);
      return true;
    },
    has: (_, key) => key in list || indexOf(key) >= 0,
    ownKeys: () => [...list.map((entry: Data) => entry.id), "length"],
    getOwnPropertyDescriptor(_, key) {
      if (indexOf(key) < 0) return Reflect.getOwnPropertyDescriptor(list, key);
      return { value: list[indexOf(key)], enumerable: true, configurable: true, writable: true };
    },
  });
  for (const entry of entries) proxy.push(entry);
  return proxy;
}
