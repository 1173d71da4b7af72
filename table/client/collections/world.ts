/** Typings: client/documents/abstract/world-collection, client/documents/collections. */
import type { Data, Loose } from "../../shared/loose.ts";
import { DocumentCollection } from "./documents.ts";

const sheetConfig = () => foundry.applications.apps.DocumentSheetConfig;

export class WorldCollection extends DocumentCollection {
  static documentName = "";

  static get instance(): Loose {
    return game.collections.get(this.documentName);
  }

  static registerSheet(...args: unknown[]): void {
    sheetConfig().registerSheet(CONFIG[this.documentName].documentClass, ...args);
  }

  static unregisterSheet(...args: unknown[]): void {
    sheetConfig().unregisterSheet(CONFIG[this.documentName].documentClass, ...args);
  }

  get folders(): Loose[] {
    return game.folders.filter((folder: Loose) => folder.type === this.documentName);
  }

  fromCompendium(document: Loose, { keepId = false, clearFolder = false }: Data = {}): Data {
    const data = document.toObject?.() ?? structuredClone(document);
    if (document.pack) data._stats = { ...data._stats, compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if ("ownership" in data) data.ownership = { default: 0, [game.user.id]: 3 };
    delete data.sort;
    return data;
  }

  async importFromCompendium(pack: Loose, id: string, changes: Data = {}, options: Data = {}): Promise<Loose> {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return this.documentClass.create(foundry.utils.mergeObject(data, changes), options);
  }
}

export class Actors extends WorldCollection {
  static override documentName = "Actor";

  /** The synthetic actors of the viewed scene, by token id. */
  get tokens(): Data {
    const unlinked = canvas.scene?.tokens.filter((token: Loose) => token.actor?.isToken) ?? [];
    return Object.fromEntries(unlinked.map((token: Loose) => [token.id, token.actor]));
  }
}

export class Items extends WorldCollection {
  static override documentName = "Item";
}

export class Journal extends WorldCollection {
  static override documentName = "JournalEntry";
}

export class Users extends WorldCollection {
  get current(): Loose {
    return game.user;
  }

  get players(): Loose[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): Loose {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The highest role wins, then the lowest id. Offline users count unless the test excludes them. */
  getDesignatedUser(test: (user: Loose) => boolean): Loose {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  get active(): Loose {
    return this.find((scene) => scene.active);
  }

  get viewed(): Loose {
    return canvas.scene ?? undefined;
  }

  get current(): Loose {
    return canvas.ready ? this.viewed : this.active;
  }
}

export class CombatEncounters extends WorldCollection {
  get combats(): Loose[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active(): Loose {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Loose {
    return ui.combat?.viewed ?? this.active ?? null;
  }
}

export const WORLD_COLLECTIONS: Record<string, typeof WorldCollection> = {
  Actor: Actors,
  Item: Items,
  JournalEntry: Journal,
  User: Users,
  Scene: Scenes,
  Combat: CombatEncounters,
};
