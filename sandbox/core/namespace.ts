// The globals that Foundry defines before any package loads (foundry-vtt-types, client/client and client/config).
import { Collection } from "./collection.ts";
import { CONST, CONST_14 } from "./constants.ts";
import { diffObject, forcedDeletion, forcedReplacement } from "./data/changes.ts";
import { FULFILLMENT } from "./dice/fulfillment.ts";
import { Roll } from "./dice/roll.ts";
import { Die, TERMS } from "./dice/terms.ts";
import { Document } from "./document.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Item } from "./documents/item.ts";
import { JournalEntry, JournalEntryPage, Macro, Playlist, RollTable, TableResult } from "./documents/library.ts";
import { Level, MeasuredTemplateDocument, RegionDocument, Scene, WallDocument } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { canvas, CONFIG, deprecated, foundry, game, isV14, ui } from "./globals.ts";
import { GridlessGrid, HexagonalGrid, SquareGrid } from "./grid/grids.ts";
import { Hooks } from "./hooks.ts";
import { Setting } from "./settings.ts";
import type { Data } from "./types.ts";
import { saveDataToFile } from "../interface/download.ts";
import * as helpers from "./utils.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Playlist,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
  WallDocument,
  MeasuredTemplateDocument,
  RegionDocument,
};

/** An old name that still works on version 14, with a warning. */
function deprecate(owner: Data, name: string): void {
  const value = owner[name];
  Object.defineProperty(owner, name, { enumerable: false, get: () => (deprecated(name), value) });
}

function extendPrimitives(): void {
  Object.assign(Math, { clamp: (value: number, low: number, high: number) => Math.min(high, Math.max(value, low)) });
  Object.assign(Number, {
    isNumeric: (value: any) => value !== null && value !== "" && !Array.isArray(value) && !Number.isNaN(+value),
  });
  const add = (prototype: object, name: string, value: (this: any) => unknown) =>
    Object.defineProperty(prototype, name, { value });
  add(Set.prototype, "first", function () {
    return this.values().next().value;
  });
  add(String.prototype, "capitalize", function () {
    return this.charAt(0).toUpperCase() + this.slice(1);
  });
  add(Number.prototype, "signedString", function () {
    return this < 0 ? `−${-this}` : `+${this}`;
  });
}

export function installNamespace(): void {
  const documents = { ...DOCUMENTS, ...(isV14() && { Level }) };
  for (const documentClass of Object.values(documents))
    CONFIG[documentClass.documentName] = { documentClass, dataModels: {} };
  Object.assign(CONFIG, {
    Dice: {
      rolls: [Roll],
      terms: { d: Die },
      termTypes: {},
      fulfillment: FULFILLMENT,
      randomUniform: () => Math.random(),
    },
    statusEffects: [],
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    time: { roundTime: 0, turnTime: 0 },
    queries: {},
  });
  const getDocumentClass = (name: string): unknown => CONFIG[name]?.documentClass;
  const { isPlainObject, ...shared } = helpers;
  Object.assign(foundry, {
    CONST: { ...CONST, ...(isV14() && CONST_14) },
    abstract: { Document },
    documents,
    dice: { Roll, terms: TERMS },
    grid: { SquareGrid, HexagonalGrid, GridlessGrid },
    helpers: { Hooks },
    utils: {
      saveDataToFile,
      ...shared,
      Collection,
      diffObject,
      fromUuid,
      fromUuidSync,
      getDocumentClass,
      ...(isV14() && { isPlainObject, equals: helpers.objectsEqual }),
    },
  });
  Object.assign(globalThis, DOCUMENTS, {
    game,
    ui,
    canvas,
    foundry,
    CONFIG,
    CONST: foundry.CONST,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  const applyMode = (data: Data, mode?: string): Data => ChatMessage._applyVisibility(data, mode);
  Object.assign(ChatMessage, { applyRollMode: applyMode }, isV14() && { applyMode });
  extendPrimitives();
  if (!isV14()) return;
  Object.assign(globalThis, { _del: forcedDeletion, _replace: forcedReplacement });
  deprecate(foundry.CONST, "ACTIVE_EFFECT_MODES");
  deprecate(foundry.utils, "objectsEqual");
  deprecate(ChatMessage, "applyRollMode");
}
