import type { Loose } from "../shared/loose.ts";

/** The table provides these globals, so it is not checked against Foundry's typings as the system is. */
declare global {
  var foundry: Loose;
  var CONFIG: Loose;
  var CONST: Loose;
  var Hooks: Loose;
  var game: Loose;
  var ui: Loose;
  var canvas: Loose;
  var fromUuid: Loose;
  var fromUuidSync: Loose;
  var Roll: Loose;
  var Actor: Loose;
  var Item: Loose;
  var ChatMessage: Loose;
  var Combat: Loose;
  var Macro: Loose;
  var table: Loose;
}
