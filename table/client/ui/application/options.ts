import type { FormDataExtended } from "./form-data.ts";

// Shapes and merging follow T14 `client/applications/api/application`.

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
  onClick?: (event: MouseEvent) => unknown;
}

export interface FormConfiguration {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: object) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

type ClickHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Configuration {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: keyof HTMLElementTagNameMap;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: keyof HTMLElementTagNameMap;
    contentClasses: string[];
  };
  actions: Record<string, ClickHandler | { handler: ClickHandler; buttons: number[] }>;
  form: FormConfiguration;
  position: Position;
  [extra: string]: unknown;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string | false };
  parts?: string[];
  tab?: string | Record<string, string>;
  [extra: string]: unknown;
}

export type Context = Record<string, unknown>;

export interface TabsConfiguration {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string | null;
  labelPrefix?: string | null;
}

export const BASE_OPTIONS = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

const isPlain = (value: unknown): value is Context =>
  !!value && typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype;

/** Arrays are concatenated, inner objects merged, and anything else replaced. */
export function mergeOptions(into: Context, from: object): Context {
  for (const [key, value] of Object.entries(from)) {
    const prior = into[key];
    if (Array.isArray(value)) into[key] = Array.isArray(prior) ? [...prior, ...value] : [...value];
    else if (isPlain(value)) into[key] = mergeOptions(isPlain(prior) ? prior : {}, value);
    else into[key] = value;
  }
  return into;
}
