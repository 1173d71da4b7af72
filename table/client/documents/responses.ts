/** The half of a write that runs on every client. Typings: client/data/client-backend, client/hooks. */
import type { Data, Loose } from "../../shared/loose.ts";
import { deepClone } from "../../shared/objects.ts";
import type { Operation } from "../../shared/protocol.ts";
import { guarded, Hooks } from "../core/hooks.ts";
import { descend } from "../core/uuid.ts";
import { collectionFor } from "./requests.ts";

const STEPS = { create: "Create", update: "Update", delete: "Delete" };

function change(action: Operation["action"], collection: Loose, data: Data): Loose {
  if (action === "create") return collection._add(data);
  const document = collection.get(data._id, { invalid: true });
  if (action === "delete") collection._remove(data._id);
  else if (document) {
    guarded(`an update of ${document.uuid}`, () => document.updateSource(deepClone(data)));
    if (collection._invalid?.has(data._id) && !document.parent) return collection._load(document._source);
    if (collection.index) Object.assign(collection.index.get(data._id), { name: document.name, img: document.img });
  }
  return document;
}

function ancestorsOf(parent: Loose): Loose[] {
  // What happens inside a synthetic actor stays there: its token and scene hear nothing.
  return parent && parent.documentName !== "Token" ? [parent, ...ancestorsOf(parent.parent)] : [];
}

/** Applies a write that the server has stored, and gives the documents that it touched. */
export function applyWrite(operation: Operation, userId: string, tokenChanges?: Data): Loose[] {
  const { action, type, pack, documents: entries } = operation;
  const [rootType = "", rootId, ...path] = operation.parent;
  const root = rootId && collectionFor(rootType, null, pack).get(rootId);
  const parent = descend(root, path);
  if (rootId && !parent) return [];

  if (tokenChanges) Object.assign(descend(root, path.slice(0, 2))._source, tokenChanges);
  const collection = collectionFor(type, parent, pack);
  const results = entries
    .map((data) => ({ data, document: change(action, collection, data) }))
    .filter((r) => r.document);
  const documents = results.map(({ document }) => document);
  const options: Data = { ...operation.options, action, parent, pack };
  const ancestors = ancestorsOf(parent);
  ancestors[0]?._childrenChanged(options, userId, action);
  for (const changed of root ? [root] : documents) changed._refreshTokens?.();

  const step = STEPS[action];
  for (const { data, document } of results) {
    const extra = action === "delete" ? [] : [data];
    guarded(`${type}#_on${step}`, () => document[`_on${step}`](...extra, options, userId));
    Hooks.callAll(action + type, document, ...(action === "update" ? extra : []), options, userId);
  }

  const data = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  for (const ancestor of ancestors) {
    const args = [parent, collection.name, documents, data, options, userId];
    guarded(`_on${step}DescendantDocuments`, () => ancestor[`_on${step}DescendantDocuments`](...args));
    if (options.render !== false) ancestor.render(false, { renderContext: action + collection.name, renderData: data });
  }
  const user = game.users.get(userId);
  guarded(`_on${step}Operation`, () => CONFIG[type].documentClass[`_on${step}Operation`](documents, options, user));
  if (!parent && options.render !== false) collection.render(false, { renderContext: action + type, renderData: data });
  return documents;
}
