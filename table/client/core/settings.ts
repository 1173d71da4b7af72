/** Typings: client/helpers/client-settings. */
import type { Data, Loose } from "../../shared/loose.ts";
import { deepClone } from "../../shared/objects.ts";
import { DataField } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import { ask } from "./connection.ts";
import { guarded, Hooks } from "./hooks.ts";

const PRIMITIVES: unknown[] = [String, Number, Boolean];

function cast({ type }: Data, value: unknown): Loose {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (type?.prototype instanceof DataModel) return new type(value ?? {});
  return value !== null && PRIMITIVES.includes(type) ? type(value) : value;
}

export class ClientSettings {
  settings = new Map<string, Data>();
  menus = new Map<string, Data>();
  readonly #stored: Data;
  readonly #userId: string;

  constructor(stored: Data, userId: string) {
    this.#stored = stored;
    this.#userId = userId;
  }

  register(namespace: string, key: string, config: Data): void {
    if (!namespace || !key) throw new Error("A setting needs a namespace and a key.");
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue({}) : null;
    this.settings.set(id, { scope: "client", ...config, default: config.default ?? initial, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: Data): void {
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("A settings menu's type must be a subclass of ApplicationV2.");
    }
    this.menus.set(`${namespace}.${key}`, { ...config, key: `${namespace}.${key}`, namespace });
  }

  get(namespace: string, key: string): Loose {
    const setting = this.#registered(namespace, key);
    const slot = this.#slot(setting);
    const stored = setting.scope === "client" ? JSON.parse(localStorage.getItem(slot) ?? "null") : this.#stored[slot];
    return cast(setting, deepClone(stored ?? setting.default));
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const setting = this.#registered(namespace, key);
    const slot = this.#slot(setting);
    let value = given ?? setting.default;
    if (setting.type instanceof DataField) {
      value = setting.type.clean(value);
      const failure = setting.type.validate(value);
      if (failure) throw failure;
    }
    const json = JSON.stringify(value);
    if (setting.scope !== "client") {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      if (json !== JSON.stringify(this.#stored[slot])) await ask({ kind: "setting", key: slot, value, options });
    } else if (json !== localStorage.getItem(slot)) {
      localStorage.setItem(slot, json);
      setting.onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", setting.id, value, options);
    }
    return this.get(namespace, key);
  }

  /** Takes in a change that the server has stored. */
  _receive(slot: string, value: unknown, options: Data, userId: string): void {
    const existed = slot in this.#stored;
    this.#stored[slot] = value;
    const [key = "", owner = this.#userId] = slot.split("@");
    const setting = owner === this.#userId ? this.settings.get(key) : undefined;
    guarded("onChange", () => setting?.onChange?.(this.get(setting.namespace, setting.key), options, userId));
    if (existed) Hooks.callAll("updateSetting", { key, value }, { value: JSON.stringify(value) }, options, userId);
    else Hooks.callAll("createSetting", { key, value }, options, userId);
  }

  #registered(namespace: string, key: string): Data {
    const setting = this.settings.get(`${namespace}.${key}`);
    if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return setting;
  }

  /** Client settings carry the user's id too, because the front page seats two users in one browser. */
  #slot({ id, scope }: Data): string {
    return scope === "world" ? id : `${id}@${this.#userId}`;
  }
}
