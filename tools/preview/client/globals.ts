import "./applications/handlebars-helpers";
import "./applications/prose-mirror";
import Handlebars from "handlebars";
import { documentType } from "../shared/document-types";
import { type Data, isPlainObject } from "../shared/objects";
import type { Module } from "../shared/protocol";
import { ApplicationV2, instances } from "./applications/application";
import { DialogV2 } from "./applications/dialog";
import { FormDataExtended } from "./applications/forms";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin";
import { JournalEntrySheet } from "./applications/journal-sheet";
import { AdventureImporter, RollTableSheet } from "./applications/read-only-sheets";
import { registeredSheets, sheetRegistrar } from "./applications/sheet-registry";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/sheets";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates";
import { enrichHTML } from "./applications/text-editor";
import { canvas, Token } from "./core/canvas";
import { CONFIG, configureDocument, getDocumentClass } from "./core/config";
import { socket } from "./core/connection";
import { CONST } from "./core/constants";
import { Roll } from "./core/dice";
import { getDragEventData } from "./core/dom";
import { Hooks } from "./core/hooks";
import { i18n } from "./core/i18n";
import { keybindings } from "./core/keybindings";
import { MESSAGE_MODES } from "./core/message-modes";
import { generation, hasReached, session } from "./core/session";
import { settings } from "./core/settings";
import { throwOnMissing } from "./core/guards";
import { Operator, utils } from "./core/utils";
import { gameTime } from "./core/world-time";
import * as fields from "./data/fields";
import { DataModel, TypeDataModel } from "./data/model";
import { ActiveEffect } from "./documents/active-effect";
import { Actor } from "./documents/actor";
import { Adventure } from "./documents/adventure";
import { ChatMessage } from "./documents/chat-message";
import { Collection, combats, users, worldCollections } from "./documents/collections";
import { Combat } from "./documents/combat";
import { Combatant } from "./documents/combatant";
import { Pack, packs } from "./documents/compendium";
import { Document } from "./documents/document";
import { DrawingDocument, SHAPE_TYPES } from "./documents/drawing";
import { Folder } from "./documents/folder";
import { Item } from "./documents/item";
import { JournalEntry, JournalEntryPage } from "./documents/journal";
import { Macro } from "./documents/macro";
import { RegionDocument } from "./documents/region";
import { RollTable, TableResult } from "./documents/roll-table";
import { Scene } from "./documents/scene";
import { Setting } from "./documents/setting";
import { TokenDocument } from "./documents/token";
import { User } from "./documents/user";
import { fromUuid, fromUuidSync, parseUuid } from "./documents/uuid";
import { ui } from "./interface/layout";

/** The keys are the global names of the classes. */
const DOCUMENT_CLASSES = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  DrawingDocument,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RegionDocument,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};

const CONFIG_EXTRAS: Record<string, Data> = {
  Actor: { trackableAttributes: {} },
  ChatMessage: generation >= 14 ? { modes: MESSAGE_MODES } : {},
  Combat: { initiative: { formula: null, decimals: 2 } },
};

function namespace(name: string, members: Data): Data {
  const guarded = Object.entries(members).map(([key, value]) => [
    key,
    isPlainObject(value) ? namespace(`${name}.${key}`, value) : value,
  ]);
  return throwOnMissing(name, Object.fromEntries(guarded));
}

function foundryNamespace(): Data {
  return namespace("foundry", {
    CONST,
    abstract: { DataModel, TypeDataModel, Document },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2 },
      ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML, getDragEventData } } },
    },
    canvas: { placeables: { Token } },
    data: { fields: { ...fields }, ShapeData: { TYPES: SHAPE_TYPES } },
    dice: { Roll },
    documents: {
      ...DOCUMENT_CLASSES,
      collections: { CompendiumCollection: Pack, Actors: sheetRegistrar("Actor"), Items: sheetRegistrar("Item") },
    },
    utils: { ...utils, fromUuid, fromUuidSync, getDocumentClass, parseUuid },
  });
}

const system = throwOnMissing("game.system", { api: undefined });
const modules = new Collection<Module>();

/** Fills `game.system` and `game.modules`, which a package may read as soon as its script runs. */
export function exposePackages(): void {
  Object.assign(system, session.manifest);
  for (const module of session.modules) modules.set(module.id, { ...module });
}

function gameNamespace(): Data {
  const game = {
    system,
    i18n: throwOnMissing("game.i18n", i18n),
    settings: throwOnMissing("game.settings", settings),
    keybindings: throwOnMissing("game.keybindings", keybindings),
    clipboard: throwOnMissing("game.clipboard", {
      copyPlainText: (text: string) => navigator.clipboard.writeText(text),
    }),
    socket: throwOnMissing("game.socket", socket),
    time: throwOnMissing("game.time", gameTime),
    release: throwOnMissing("game.release", { generation }),
    version: `${generation} (the preview, not Foundry)`,
    modules: throwOnMissing("game.modules", modules),
    dice3d: undefined,
    get ready() {
      return hasReached("ready");
    },
    get combat() {
      return combats.viewed;
    },
    get userId() {
      return session.userId;
    },
    get user() {
      return users.get(session.userId) ?? null;
    },
  };
  const collections = Object.fromEntries(
    worldCollections.map((each) => [documentType(each.documentName).collection, each]),
  );
  for (const [name, collection] of Object.entries({ ...collections, packs })) {
    // `game.settings` is the registry, not the collection of stored values.
    if (name in game) continue;
    const guarded = throwOnMissing(`game.${name}`, collection);
    Object.defineProperty(game, name, { get: () => (hasReached("documents") ? guarded : undefined) });
  }
  return throwOnMissing("game", game);
}

/** Globals that V13 deprecates, such as `renderTemplate` and `mergeObject`, are not defined. */
export function installGlobals(): void {
  for (const each of Object.values(DOCUMENT_CLASSES)) configureDocument(each, CONFIG_EXTRAS[each.documentName]);
  CONFIG.Dice.rolls.push(Roll);
  const coreSheets = { JournalEntry: JournalEntrySheet, RollTable: RollTableSheet, Adventure: AdventureImporter };
  for (const [documentName, Sheet] of Object.entries(coreSheets)) registeredSheets.push({ documentName, Sheet });
  const operators = { _del: new Operator("-="), _replace: (value: unknown) => new Operator("==", value) };
  Object.assign(globalThis, DOCUMENT_CLASSES, generation >= 14 ? operators : {}, {
    CONFIG,
    CONST,
    Handlebars,
    Hooks: throwOnMissing("Hooks", Hooks),
    Roll,
    canvas,
    foundry: foundryNamespace(),
    fromUuid,
    fromUuidSync,
    game: gameNamespace(),
    getDocumentClass,
    ui,
  });
}
