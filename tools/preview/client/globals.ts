import Handlebars from "handlebars";
import { documentType } from "../shared/document-types";
import { type Data, isPlain } from "../shared/objects";
import type { Module } from "../shared/protocol";
import { ApplicationV2, instances } from "./applications/application";
import { DialogV2 } from "./applications/dialog";
import { FormDataExtended } from "./applications/forms";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin";
import { JournalEntrySheet } from "./applications/journal-sheet";
import { AdventureImporter, RollTableSheet } from "./applications/library-sheets";
import { registeredSheets, sheetRegistrar } from "./applications/sheet-registry";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/sheets";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates";
import { enrichHTML } from "./applications/text-editor";
import { canvas, Token } from "./core/canvas";
import { CONFIG, configureDocument, getDocumentClass } from "./core/config";
import { socket, time } from "./core/connection";
import { CONST } from "./core/constants";
import { Roll } from "./core/dice";
import { getDragEventData } from "./core/dom";
import { Hooks } from "./core/hooks";
import { i18n } from "./core/i18n";
import { keybindings } from "./core/keybindings";
import { MODES } from "./core/privacy";
import { generation, hasReached, session } from "./core/session";
import { settings } from "./core/settings";
import { refuse, strict } from "./core/strict";
import { Operator, utils } from "./core/utils";
import * as fields from "./data/fields";
import { DataModel, TypeDataModel } from "./data/model";
import { Actor } from "./documents/actor";
import { Adventure, Folder } from "./documents/adventure";
import { ChatMessage } from "./documents/chat-message";
import { Collection, combats, users, worldCollections } from "./documents/collections";
import { Combat } from "./documents/combat";
import { Combatant } from "./documents/combatant";
import { packs } from "./documents/compendium";
import { Document } from "./documents/document";
import { DrawingDocument, SHAPE_TYPES } from "./documents/drawing";
import { ActiveEffect, Item } from "./documents/item";
import { JournalEntry, JournalEntryPage } from "./documents/journal";
import { Macro } from "./documents/macro";
import { RegionDocument } from "./documents/region";
import { RollTable, TableResult } from "./documents/roll-table";
import { Scene } from "./documents/scene";
import { TokenDocument } from "./documents/token";
import { Setting, User } from "./documents/user";
import { fromUuid, fromUuidSync, parseUuid } from "./documents/uuid";
import { ui } from "./interface/layout";

/** By their global names. */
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
  ChatMessage: generation >= 14 ? { modes: MODES } : {},
  Combat: { initiative: { formula: null, decimals: 2 } },
};

function namespace(name: string, members: Data): Data {
  const guarded = Object.entries(members).map(([key, value]) => [
    key,
    isPlain(value) ? namespace(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(guarded));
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
    documents: { ...DOCUMENT_CLASSES, collections: { Actors: sheetRegistrar("Actor"), Items: sheetRegistrar("Item") } },
    utils: { ...utils, fromUuid, fromUuidSync, getDocumentClass, parseUuid },
  });
}

const system = strict("game.system", { api: undefined });
const modules = new Collection<Module>();

/** Fills `game.system` and `game.modules`, which a package may read as soon as its script runs. */
export function exposePackages(): void {
  Object.assign(system, session.manifest);
  for (const module of session.modules) modules.set(module.id, { ...module });
}

function gameNamespace(): Data {
  const game = {
    system,
    i18n: strict("game.i18n", i18n),
    settings: strict("game.settings", settings),
    keybindings: strict("game.keybindings", keybindings),
    clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
    socket: strict("game.socket", socket),
    time: strict("game.time", time),
    release: strict("game.release", { generation }),
    version: `${generation} (the preview, not Foundry)`,
    modules: strict("game.modules", modules),
    get data() {
      if (hasReached("documents"))
        refuse("game.data is no longer as it was stored once the documents have been built from it.");
      return Object.fromEntries(
        Object.entries(session.world).map(([name, sources]) => [documentType(name).collection, sources]),
      );
    },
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
  const collections = worldCollections.map((each) => [documentType(each.documentName).collection, each] as const);
  for (const [name, collection] of [...collections, ["packs", packs] as const]) {
    // `game.settings` is the registry, not the collection of stored values.
    if (name in game) continue;
    const guarded = strict(`game.${name}`, collection);
    Object.defineProperty(game, name, { get: () => (hasReached("documents") ? guarded : undefined) });
  }
  return strict("game", game);
}

/** Globals that V13 deprecates, such as `renderTemplate` and `mergeObject`, are simply not defined. */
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
    Hooks: strict("Hooks", Hooks),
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
