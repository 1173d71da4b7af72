import { applyDelta, recordChild, recordUpdate } from "../shared/delta.ts";
import { applyChanges, embeddedOf, kindOf } from "../shared/hierarchy.ts";
import type { Data } from "../shared/loose.ts";
import { deepClone, isId } from "../shared/objects.ts";
import { isAllowed } from "../shared/permissions.ts";
import type { Broadcast, Operation } from "../shared/protocol.ts";
import { misbehave } from "./faults.ts";
import { type Store, toStore, type World } from "./world.ts";

interface Step {
  type: string;
  data: Data;
}

/** The documents of `type` inside `parent`. A token holds one Actor, made up from its base actor and its delta. */
function childrenOf(world: World, pack: string | null, parent: Step | undefined, type: string): Store {
  if (!parent) return world.store(type, pack);
  if (parent.type === "Token" && type === "Actor") {
    const base = world.store("Actor").get(parent.data.actorId);
    return toStore(base ? [applyDelta(base, parent.data.delta)] : []);
  }
  const field = kindOf(parent.type).embedded?.[type];
  if (!field) throw new Error(`A ${parent.type} cannot hold a ${type}.`);
  return toStore(parent.data[field] ?? []);
}

function existing(store: Store, type: string, id: string): Data {
  const document = store.get(id);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

function parentsOf(world: World, { parent: path, pack }: Operation): Step[] {
  const steps: Step[] = [];
  for (let index = 0; index < path.length; index += 2) {
    const [type = "", id = ""] = path.slice(index);
    steps.push({ type, data: existing(childrenOf(world, pack, steps.at(-1), type), type, id) });
  }
  return steps;
}

/** Foundry refuses a subtype that system.json does not declare (dcc, docs/dev/V14.md). */
function requireDeclared(world: World, type: string, document: Data): void {
  const { coreTypes } = kindOf(type);
  const declared = [...(coreTypes ?? []), ...Object.keys(world.manifest.documentTypes?.[type] ?? {})];
  if (coreTypes && document.type !== undefined && !declared.includes(document.type)) {
    throw new Error(`"${document.type}" is not a ${type} subtype that system.json declares.`);
  }
  for (const [childType, field] of embeddedOf(type)) {
    if (Array.isArray(document[field])) for (const child of document[field]) requireDeclared(world, childType, child);
  }
}

function prepareCreation(world: World, user: Data, operation: Operation, store: Store): void {
  const { type, documents, options, parent } = operation;
  const fresh = new Set<string>();
  for (const document of documents) {
    if (!options.keepId) document._id = null;
    world.complete(type, document, user._id);
    if (!isId(document._id)) throw new Error(`"${document._id}" is not a 16-character id.`);
    // Foundry would silently replace a world document of this id (foundryvtt/foundryvtt issues 9223 and 14156).
    if (store.has(document._id) || fresh.has(document._id)) {
      throw new Error(`The _id [${document._id}] already exists within the ${type} collection.`);
    }
    fresh.add(document._id);
    if (kindOf(type).ownership && !parent.length) {
      document.ownership = { default: 0, ...document.ownership, [user._id]: 3 };
    }
  }
}

/** Keeps what happened to a synthetic actor, or to something inside one, in its token's delta. */
function recordInToken(parents: Step[], { type, documents }: Operation, store: Store): Data | undefined {
  const [, token, actor, item] = parents;
  if (token?.type !== "Token") return undefined;
  for (const document of documents) {
    if (!actor) recordUpdate(token.data, existing(store, type, document._id), document);
    else if (item) recordChild(token.data, actor.data, "items", item.data._id);
    else recordChild(token.data, actor.data, kindOf(type).collection, document._id);
  }
  return { delta: token.data.delta };
}

/** Checks the whole operation, then applies it. A refused operation changes nothing. */
export function write(world: World, user: Data, operation: Operation): Broadcast {
  misbehave(world.faults, operation);
  const { action, type, pack, documents } = operation;
  if (pack && world.pack(pack).locked) throw new Error(`You may not ${action} documents in the locked pack "${pack}".`);
  const parents = parentsOf(world, operation);
  const parent = parents.at(-1);
  const store = childrenOf(world, pack, parent, type);
  const find = (kind: string, id: string) => world.store(kind).get(id);

  if (action === "create") prepareCreation(world, user, operation, store);
  for (const data of documents) {
    const document = action === "create" ? data : existing(store, type, data._id);
    if (action === "update") delete data._stats;
    const changes = action === "update" ? data : {};
    if (!isAllowed(type, { find, user, action, document, parents, changes })) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${document._id}]`);
    }
    requireDeclared(world, type, data);
  }

  for (const data of documents) {
    if (action === "create") store.set(data._id, deepClone(data));
    else if (action === "delete") store.delete(data._id);
    else {
      if (!kindOf(type).noStats) data._stats = world.stats(user._id);
      applyChanges(type, existing(store, type, data._id), data);
    }
  }
  if (parent && parent.type !== "Token") parent.data[kindOf(type).collection] = [...store.values()];
  return { kind: "write", operation, userId: user._id, token: recordInToken(parents, operation, store) };
}
