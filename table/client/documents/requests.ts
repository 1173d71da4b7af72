/** The half of a write that runs on the asking client. Typings: client/data/client-backend, common/abstract/document. */
import type { Data, Loose } from "../../shared/loose.ts";
import { deepClone, expandObject } from "../../shared/objects.ts";
import type { Operation } from "../../shared/protocol.ts";
import { track } from "../core/activity.ts";
import { ask } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";

/** Where documents of a type live. A token holds its synthetic actor. */
export function collectionFor(type: string, parent: Loose, pack: string | null): Loose {
  if (parent?.documentName === "Token") return { get: () => parent.actor };
  if (parent) return parent.getEmbeddedCollection(type);
  const collection = pack ? game.packs.get(pack, { strict: true }) : game.collections.get(type);
  if (!collection) throw new Error(`A ${type} needs a parent document.`);
  return collection;
}

async function send(action: Operation["action"], type: string, documents: Data[], all: Data): Promise<Loose[]> {
  if (!documents.length) return [];
  const { parent, pack, ...options } = all;
  const operation = {
    action,
    type,
    documents,
    options,
    parent: parent?._path ?? [],
    pack: pack ?? parent?.pack ?? null,
  };
  return ask({ kind: "write", operation });
}

async function existing(type: string, id: string, { parent, pack }: Data): Promise<Loose> {
  if (!id) throw new Error(`You must provide an _id for every ${type} that you change.`);
  const collection = collectionFor(type, parent, pack);
  if (!parent) await collection.getDocument?.(id);
  return collection.get(id, { strict: true, invalid: true });
}

async function allowed(document: Loose, step: string, args: unknown[], options: Data): Promise<boolean> {
  if ((await document[`_pre${step}`](...args, options, game.user)) === false) return false;
  return options.noHook || Hooks.call(`pre${step}${document.documentName}`, document, ...args, options, game.user.id);
}

/** Invalid data is reported and skipped; the call does not reject. */
function unlessInvalid(type: string, attempt: () => Loose): Loose {
  try {
    return attempt();
  } catch (error) {
    const msg = `${type} validation errors: ${(error as Error).message}`;
    return Hooks.onError("ClientDatabaseBackend", error as Error, { msg, notify: "error" });
  }
}

async function create(Class: Loose, list: Data[], given: Data): Promise<Loose[]> {
  const options: Data = { render: true, renderSheet: false, ...given };
  const documents: Data[] = [];
  for (const entry of list) {
    const data = entry.documentName ? entry.toObject() : expandObject(entry);
    if (!options.keepId) delete data._id;
    const context = { parent: options.parent, pack: options.pack, strictChildren: true };
    const document = unlessInvalid(Class.documentName, () => new Class(data, context));
    if (document && (await allowed(document, "Create", [data], options))) documents.push(document.toObject());
  }
  return send("create", Class.documentName, documents, options);
}

async function update({ documentName: type }: Loose, updates: Data[], given: Data): Promise<Loose[]> {
  const options: Data = { diff: true, recursive: true, render: true, ...given };
  const documents: Data[] = [];
  for (const entry of updates) {
    const document = await existing(type, entry._id, options);
    const changes = expandObject(entry);
    if (!(await allowed(document, "Update", [changes], options))) continue;
    const { diff: trim, recursive } = options;
    const diff = unlessInvalid(type, () => document.updateSource(changes, { dryRun: true, diff: trim, recursive }));
    if (diff && Object.keys(diff).length) documents.push({ ...deepClone(diff), _id: document.id });
  }
  return send("update", type, documents, options);
}

async function remove({ documentName: type }: Loose, ids: string[], given: Data): Promise<Loose[]> {
  const options: Data = { render: true, ...given };
  const documents: Data[] = [];
  for (const id of options.deleteAll ? [...collectionFor(type, options.parent, options.pack).keys()] : ids) {
    if (await allowed(await existing(type, id, options), "Delete", [], options)) documents.push({ _id: id });
  }
  return send("delete", type, documents, options);
}

export const requestCreate: typeof create = (...args) => track(create(...args));
export const requestUpdate: typeof update = (...args) => track(update(...args));
export const requestDelete: typeof remove = (...args) => track(remove(...args));
