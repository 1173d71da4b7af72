/** Typings: client/documents/scene, client/documents/wall, client/documents/level. */
import type { Data, Loose } from "../../shared/loose.ts";
import { ArrayField, SchemaField, SetField } from "../data/container-fields.ts";
import { EmbeddedCollectionField } from "../data/document-fields.ts";
import { Rectangle } from "../grid/geometry.ts";
import { createGrid } from "../grid/index.ts";
import { ClientDocument } from "./client-document.ts";
import { flag, id, identity, image, listed, number, object, owned, reference, text, whole } from "./schema.ts";

export class Scene extends ClientDocument {
  static override documentName = "Scene";

  static override defineSchema(): Data {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...listed(),
      ...owned(),
      active: flag(),
      navigation: flag(true),
      thumb: image(),
      width: whole(4000, { positive: true }),
      height: whole(3000, { positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      initial: object(),
      initialLevel: id(),
      tokenVision: flag(true),
      grid: new SchemaField({
        type: whole(type, { choices: [0, 1, 2, 3, 4, 5] }),
        size: whole(100, { min: 20 }),
        distance: number(distance, { positive: true }),
        units: text({ initial: units }),
        color: text({ initial: "#000000" }),
        alpha: number(0.2),
      }),
      journal: reference("JournalEntry"),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
      levels: new EmbeddedCollectionField("Level"),
    };
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  override prepareBaseData(): void {
    const grid = createGrid({ ...this._source.grid, diagonals: game.system.grid?.diagonals ?? 0 });
    const { width: sceneWidth, height: sceneHeight } = this;
    const { x: sceneX, y: sceneY, width, height } = grid.calculateDimensions(sceneWidth, sceneHeight, this.padding);
    const rect = new Rectangle(0, 0, width, height);
    const sceneRect = new Rectangle(sceneX, sceneY, sceneWidth, sceneHeight);
    const scale = { size: grid.size, distance: grid.distance, distancePixels: grid.size / grid.distance };
    this.dimensions = { width, height, sceneX, sceneY, sceneWidth, sceneHeight, rect, sceneRect, ...scale };
    this.grid = grid;
  }

  override _childrenChanged(): void {}

  async view(): Promise<this> {
    if (!game.settings.get("core", "noCanvas")) await canvas.draw(this);
    return this;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  override async _preCreate(data: Data, options: Data, user: Loose): Promise<Loose> {
    if (!("active" in data) && !this.pack && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active && !this.pack) this._onActivate(userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) this._onActivate(userId);
  }

  _onActivate(userId: string): void {
    void this.view();
    if (userId !== game.user.id) return;
    const others = game.scenes.filter((scene: Loose) => scene.active && scene !== this);
    void Scene.updateDocuments(others.map((scene: Loose) => ({ _id: scene.id, active: false })));
  }
}

export class WallDocument extends ClientDocument {
  static override documentName = "Wall";

  static override defineSchema(): Data {
    return {
      ...identity(),
      c: new ArrayField(whole(0), { min: 4, max: 4 }),
      move: whole(20, { choices: [0, 20] }),
      sight: whole(20),
      light: whole(20),
      sound: whole(20),
      dir: whole(0, { choices: [0, 1, 2] }),
      door: whole(0, { choices: [0, 1, 2] }),
      ds: whole(0, { choices: [0, 1, 2] }),
      levels: new SetField(text()),
    };
  }
}

export class Level extends ClientDocument {
  static override documentName = "Level";

  static override defineSchema(): Data {
    return { ...identity(), name: text(), elevation: object(), background: object(), sort: whole(0) };
  }
}
