/** Data preparation, life cycle and rendering. Typings: client/documents/abstract/client-document. */
import type { Data, Loose } from "../../shared/loose.ts";
import { guarded } from "../core/hooks.ts";
import { TypeDataModel } from "../data/model.ts";
import { Document } from "./document.ts";
import { views } from "./views.ts";

export class ClientDocument extends Document {
  override _initialize(options: Data = {}): void {
    this._state.initializing = true;
    try {
      super._initialize(options);
    } finally {
      this._state.initializing = false;
    }
    // A parent prepares its own children.
    if (game._documentsReady && !this.parent?._state.initializing) this._safePrepareData();
  }

  get _model(): Loose {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  get collection(): Loose {
    if (this.parent && this.parent.documentName !== "Token")
      return this.parent.getEmbeddedCollection(this.documentName);
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get compendium(): Loose {
    return this.pack ? game.packs.get(this.pack) : null;
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user: Loose) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get permission(): number {
    return game.user.isGM ? 3 : this.getUserLevel(game.user);
  }

  get visible(): boolean {
    return this.parent ? this.parent.visible : this.testUserPermission(game.user, "LIMITED");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): Loose {
    return views.sheetFor(this);
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  static async fromDropData({ data, uuid }: Data): Promise<Loose> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`The drop is not a ${this.documentName}.`);
    return document;
  }

  _safePrepareData(): void {
    guarded(`the data preparation of ${this.uuid}`, () => this.prepareData());
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values<Loose>(this.collections)) {
      for (const child of collection) child._safePrepareData();
    }
  }

  prepareDerivedData(): void {}

  render(force = false, context: Data = {}): void {
    for (const app of Object.values<Loose>(this.apps)) app.render(force, { ...context });
  }

  async _preCreate(data: Data, options: Data, user: Loose): Promise<Loose> {
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: Loose): Promise<Loose> {
    return this._model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: Loose): Promise<Loose> {
    return this._model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.user.id) this.sheet?.render(true);
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this._model?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._closeSheets();
    this._model?._onDelete(options, userId);
  }

  _closeSheets(): void {
    for (const app of Object.values<Loose>(this.apps)) app.close({ submit: false });
    for (const collection of Object.values<Loose>(this.collections))
      for (const child of collection) child._closeSheets();
  }

  /** The table's own step between a change to a child and the hooks: prepares this document again. */
  _childrenChanged(_options: Data, _userId: string, _action: string): void {
    if (this.parent?.documentName === "Actor") this.parent.reset();
    else this.reset();
  }

  _onCreateDescendantDocuments(..._args: unknown[]): void {}
  _onUpdateDescendantDocuments(..._args: unknown[]): void {}
  _onDeleteDescendantDocuments(..._args: unknown[]): void {}
  static async _onCreateOperation(..._args: Loose[]): Promise<void> {}
  static async _onUpdateOperation(..._args: Loose[]): Promise<void> {}
  static async _onDeleteOperation(..._args: Loose[]): Promise<void> {}
}
