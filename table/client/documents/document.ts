/** Typings: common/abstract/document. */
import { embeddedOf, kindOf } from "../../shared/hierarchy.ts";
import type { Data, Loose } from "../../shared/loose.ts";
import { expandObject, getProperty, merged } from "../../shared/objects.ts";
import { ForcedDeletion } from "../../shared/operators.ts";
import { isAllowed } from "../../shared/permissions.ts";
import type { Operation } from "../../shared/protocol.ts";
import { CONST } from "../core/constants.ts";
import { DataModel } from "../data/model.ts";
import { requestCreate, requestDelete, requestUpdate } from "./requests.ts";

const { NONE, OWNER, INHERIT } = CONST.DOCUMENT_OWNERSHIP_LEVELS as Data;

export class Document extends DataModel {
  static documentName = "";

  static get metadata(): Data {
    return { name: this.documentName, label: `DOCUMENT.${this.documentName}`, ...kindOf(this.documentName) };
  }

  static get implementation(): Loose {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  get documentName(): string {
    return this._class.documentName;
  }

  get id(): string | null {
    return this._id;
  }

  get isEmbedded(): boolean {
    return Boolean(this.parent);
  }

  get inCompendium(): boolean {
    return Boolean(this.pack);
  }

  /** The way down to this document, as `[type, id, …]`. */
  get _path(): string[] {
    return [...(this.parent?._path ?? []), this.documentName, this.id];
  }

  get uuid(): string | null {
    if (!this.id) return null;
    return `${this.pack ? `Compendium.${this.pack}.` : ""}${this._path.join(".")}`;
  }

  override _configure({ pack }: Data): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      collections: { value: {} },
      apps: { value: {} },
      _state: { value: { initializing: false } },
    });
  }

  override _initialize(options: Data = {}): void {
    super._initialize(options);
    for (const collection of Object.values<Loose>(this.collections)) collection.initialize(options);
  }

  override _migrateChanges(changes: Data): Data {
    if ("type" in changes || !("system" in changes)) return super._migrateChanges(changes);
    const { type: _type, ...migrated } = super._migrateChanges({ ...changes, type: this._source.type });
    return migrated;
  }

  getUserLevel(user: Loose = game.user): number {
    if (this.pack) return game.packs.get(this.pack).getUserLevel(user);
    const level = this.ownership ? (this.ownership[user.id] ?? this.ownership.default ?? NONE) : INHERIT;
    return level === INHERIT ? (this.parent?.getUserLevel(user) ?? NONE) : level;
  }

  testUserPermission(user: Loose, permission: string | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "string" ? CONST.DOCUMENT_OWNERSHIP_LEVELS[permission] : permission;
    if (wanted === undefined) throw new Error(`"${permission}" is not an ownership level.`);
    const level = user.isGM ? OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  static canUserCreate(user: Loose): boolean {
    return user.isGM || ["ChatMessage", "Macro"].includes(this.documentName);
  }

  /** The same test that the server makes. */
  canUserModify(user: Loose, action: Operation["action"], changes: Data = {}): boolean {
    const parents = [];
    for (let above = this.parent; above; above = above.parent)
      parents.unshift({ type: above.documentName, data: above._source });
    const find = (type: string, id: string) => game.collections.get(type).get(id)?._source;
    return isAllowed(this.documentName, { find, user: user._source, action, document: this._source, parents, changes });
  }

  override clone(changes: Data = {}, { save = false, keepId = false, ...context }: Data = {}): Loose {
    const data = merged(this.toObject(), expandObject(changes));
    if (!keepId) delete data._id;
    const where = { parent: this.parent, pack: this.pack, ...context };
    return save ? this._class.create(data, { ...where, keepId }) : new this._class(data, where);
  }

  static createDocuments(data: Data[] = [], operation: Data = {}): Promise<Loose[]> {
    return requestCreate(this.implementation, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Data = {}): Promise<Loose[]> {
    return requestUpdate(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Data = {}): Promise<Loose[]> {
    return requestDelete(this.implementation, ids, operation);
  }

  static async create(data: Data | Data[] = {}, operation: Data = {}): Promise<Loose> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  /** Resolves `undefined` if the update changes nothing, is invalid or is vetoed. */
  async update(changes: Data = {}, operation: Data = {}): Promise<Loose> {
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await this._class.updateDocuments([{ ...changes, _id: this.id }], where))[0];
  }

  async delete(operation: Data = {}): Promise<Loose> {
    return (await this._class.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack }))[0];
  }

  getEmbeddedCollection(name: string): Loose {
    const [, field] = embeddedOf(this.documentName).find((pair) => pair.includes(name)) ?? [];
    if (!field) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return this.collections[field];
  }

  getEmbeddedDocument(name: string, id: string, options: Data = {}): Loose {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name: string, data: Data[] = [], operation: Data = {}): Promise<Loose[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], operation: Data = {}): Promise<Loose[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Data = {}): Promise<Loose[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): Loose {
    return getProperty(this.flags[validScope(scope)], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Loose> {
    return this.update({ flags: { [validScope(scope)]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<Loose> {
    return this.setFlag(scope, key, new ForcedDeletion());
  }
}

function validScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
