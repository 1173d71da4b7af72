/** Reads `packs/<pack>/*.yaml`. Each file maps keys to entries; docs/building.md gives the format. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";

export type Entry = Record<string, unknown>;

export interface Source {
  key: string;
  entry: Entry;
  /** The file and key, for messages. */
  where: string;
}

/** A fault in the sources, whose message is all that the author needs. */
export class PackError extends Error {}

export const entries = z.record(z.string(), z.record(z.string(), z.unknown()));

/** The value with its defaults filled in. Throws if it does not fit the schema. */
export function valid<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issues = result.error.issues.map(({ path, message }) =>
    path.length ? `${path.join(".")}: ${message}` : message,
  );
  throw new PackError(`${where}: invalid document: ${issues.join("; ")}`);
}

function readFile(path: string, where: string): Source[] {
  let content: unknown;
  try {
    content = parse(readFileSync(path, "utf8"), { merge: true });
  } catch (error) {
    throw new PackError(`${where}: invalid YAML: ${(error as Error).message}`);
  }
  return Object.entries(valid(entries, content, where)).map(([key, entry]) => ({
    key,
    entry,
    where: `${where} (${key})`,
  }));
}

/** A folder of packs, each read once. */
export class Sources {
  readonly #read = new Map<string, Source[]>();

  constructor(readonly dir: string) {}

  of(pack: string): Source[] {
    const folder = join(this.dir, pack);
    if (!this.#read.has(pack)) {
      const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".yaml")) : [];
      this.#read.set(
        pack,
        files.sort().flatMap((file) => readFile(join(folder, file), `packs/${pack}/${file}`)),
      );
    }
    return this.#read.get(pack) ?? [];
  }

  /** The entry that a reference such as `weapons/mace` names. */
  find(reference: string, where: string): Source {
    const [pack = "", key] = reference.split("/");
    const source = this.of(pack).find((candidate) => candidate.key === key);
    if (!source) throw new PackError(`${where}: dead link to ${reference}`);
    return source;
  }
}
