/** Importing this sets Foundry's globals. Typings: client/client. */
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "../../shared/operators.ts";
import { CompendiumCollection } from "../collections/compendium.ts";
import { EmbeddedCollection } from "../collections/embedded.ts";
import { Actors, CombatEncounters, Items, Journal, Scenes, Users } from "../collections/world.ts";
import * as containerFields from "../data/container-fields.ts";
import * as documentFields from "../data/document-fields.ts";
import { DataField, DataModelValidationError } from "../data/field.ts";
import { DataModel, TypeDataModel } from "../data/model.ts";
import * as valueFields from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { TERMS } from "../dice/terms.ts";
import { ActiveEffectTypeDataModel } from "../documents/active-effect.ts";
import { Document } from "../documents/document.ts";
import { PrototypeToken } from "../documents/token.ts";
import { grids } from "../grid/index.ts";
import { table } from "./activity.ts";
import { createConfig, DOCUMENTS } from "./config.ts";
import { CONST } from "./constants.ts";
import { createGame } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { extendPrimitives } from "./primitives.ts";
import { retire, strict } from "./strict.ts";
import { utils } from "./utils.ts";

const getDocumentClass = (name: string) => CONFIG[name].documentClass;
const collections = { Actors, CombatEncounters, CompendiumCollection, Items, Journal, Scenes, Users };

const foundry = strict("foundry", {
  CONST,
  abstract: strict("foundry.abstract", { DataModel, Document, EmbeddedCollection, TypeDataModel }),
  data: strict("foundry.data", {
    ActiveEffectTypeDataModel,
    PrototypeToken,
    fields: strict("foundry.data.fields", { DataField, ...valueFields, ...containerFields, ...documentFields }),
    operators: { DataFieldOperator, ForcedDeletion, ForcedReplacement },
    validation: { DataModelValidationError },
  }),
  dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", TERMS) }),
  documents: strict("foundry.documents", {
    ...DOCUMENTS,
    collections: strict("foundry.documents.collections", collections),
  }),
  grid: strict("foundry.grid", grids),
  helpers: strict("foundry.helpers", { Hooks, Localization }),
  utils: strict("foundry.utils", { ...utils, getDocumentClass }),
});

extendPrimitives();
Object.assign(globalThis, DOCUMENTS, {
  CONFIG: createConfig(),
  CONST,
  Hooks,
  Roll,
  _del: new ForcedDeletion(),
  _loc: (key: string, data?: object) => game.i18n.localize(key, data),
  _replace: (value: unknown) => new ForcedReplacement(value),
  foundry,
  fromUuid: utils.fromUuid,
  fromUuidSync: utils.fromUuidSync,
  game: createGame(),
  getDocumentClass,
  table,
});
retire(globalThis, "", {
  ActorSheet: "foundry.applications.sheets.ActorSheetV2",
  Actors: "foundry.documents.collections.Actors",
  CombatTracker: "foundry.applications.sidebar.tabs.CombatTracker",
  Items: "foundry.documents.collections.Items",
  TextEditor: "foundry.applications.ux.TextEditor",
  Token: "foundry.canvas.placeables.Token",
  renderTemplate: "foundry.applications.handlebars.renderTemplate",
});
