/** Read by promises, JSON, Handlebars and test tools on whatever they are handed. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType"]);

/** Makes reading an unknown member an error, where Foundry would give `undefined` or something the table lacks. */
export function strict<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get(target, key) {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key);
      throw new Error(`${name}.${key} is not part of the Foundry v14 API that the practice table provides.`);
    },
  });
}

/** Makes names that v14 has removed or deprecated throw. `advice` maps each to what replaces it. */
export function retire(target: object, owner: string, advice: Record<string, string>): void {
  for (const [name, instead] of Object.entries(advice)) {
    const get = () => {
      throw new Error(`${owner}${name} is removed or deprecated in Foundry v14; use ${instead}.`);
    };
    const set = (value: unknown) => Object.defineProperty(target, name, { value, writable: true, configurable: true });
    Object.defineProperty(target, name, { get, set: owner ? undefined : set, configurable: true });
  }
}
