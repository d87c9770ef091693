import type { Data } from "../../shared/objects";
import type { TypeDataModel } from "../data/model";
import type { Document } from "../documents/document";
import type { Roll } from "./dice";
import { MESSAGE_MODES } from "./message-modes";
import { generation } from "./session";
import { initOnly, refuse, throwOnMissing } from "./guards";

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  /** False keeps it off the token's menu. */
  hud?: boolean;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<HTMLElement | null>;
  onRender?: (element: HTMLElement) => void;
}

interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

const rolls: (typeof Roll)[] = [];
const enrichers: Enricher[] = [];
/** A few of Foundry's own, which has about thirty. */
const statusEffects: StatusEffect[] = ["Dead", "Unconscious", "Prone", "Blind", "Invisible"].map((name) => ({
  id: name.toLowerCase(),
  name,
  img: "icons/svg/skull.svg",
}));

export const CONFIG = throwOnMissing("CONFIG", {
  Dice: throwOnMissing("CONFIG.Dice", {
    rolls,
    randomUniform: Math.random,
    ...(generation < 14 && { rollModes: MESSAGE_MODES }),
  }),
  TextEditor: throwOnMissing("CONFIG.TextEditor", { enrichers }),
  statusEffects,
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
});

const documentConfigs = new Map<string, DocumentConfig>();

/** Adds `CONFIG.<documentName>`, with any members that only this kind of document has. */
export function configureDocument(documentClass: typeof Document, extras: Data = {}): void {
  const name = `CONFIG.${documentClass.documentName}`;
  const config = { documentClass, dataModels: initOnly(`${name}.dataModels`, {}), typeLabels: {}, ...extras };
  documentConfigs.set(documentClass.documentName, config);
  Reflect.set(CONFIG, documentClass.documentName, initOnly(name, throwOnMissing(name, config)));
}

export function documentConfig(documentName: string): DocumentConfig {
  return documentConfigs.get(documentName) ?? refuse(`The preview has no ${documentName} documents.`);
}

export function getDocumentClass(documentName: string): typeof Document {
  return documentConfig(documentName).documentClass;
}
