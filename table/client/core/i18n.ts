/** Typings: client/helpers/localization. Foundry shows a missing key or value as it is; the table throws. */
import type { Data, Loose } from "../../shared/loose.ts";
import { getProperty } from "../../shared/objects.ts";

const LOOKS_LIKE_KEY = /^[A-Z][A-Z0-9_]+(\.[\w-]+)+$/;

export class Localization {
  lang = "en";
  translations: Data = {};

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string, data?: Data): string {
    const found = typeof key === "string" ? getProperty(this.translations, key) : undefined;
    if (typeof found !== "string" && LOOKS_LIKE_KEY.test(key)) throw new Error(`There is no translation for ${key}.`);
    const text = typeof found === "string" ? found : key;
    if (!data) return text;
    return text.replace(/{([^}]+)}/g, (_, name) => {
      if (data[name] === undefined) throw new Error(`The translation ${key} was given no value for {${name}}.`);
      return data[name];
    });
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key, data);
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects(objects: Data[], key: string): Data[] {
    return objects.sort((a, b) => getProperty(a, key).localeCompare(getProperty(b, key), this.lang));
  }

  /** Takes each field's label and hint from `<prefix>.FIELDS.<path>`. */
  static localizeDataModel(model: Loose, { prefixes = model.LOCALIZATION_PREFIXES }: Data = {}): void {
    const visit = (field: Loose, strings: Data | undefined) => {
      for (const key of ["label", "hint"]) if (typeof strings?.[key] === "string") field[key] = strings[key];
      for (const [name, inner] of Object.entries(field.fields ?? {})) visit(inner, strings?.[name]);
      if (field.element?.clean) visit(field.element, strings?.element);
    };
    for (const prefix of prefixes) visit(model.schema, getProperty(game.i18n.translations, `${prefix}.FIELDS`));
  }
}
