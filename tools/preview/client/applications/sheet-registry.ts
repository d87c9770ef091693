import type { Data } from "../../shared/objects";
import { refuseIfLate } from "../core/guards";
import type { Document } from "../documents/document";
import type { ApplicationV2 } from "./application";

type SheetClass = new (options: Data) => ApplicationV2;

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}

export const registeredSheets: (SheetOptions & { documentName: string; Sheet: SheetClass })[] = [];

const sheets = new WeakMap<Document, ApplicationV2>();

export function sheetRegistrar(documentName: string): Data {
  return {
    registerSheet(_scope: string, Sheet: SheetClass, options: SheetOptions = {}): void {
      refuseIfLate("interface", `the sheet ${Sheet.name}`);
      registeredSheets.push({ ...options, documentName, Sheet });
    },
  };
}

/** Actors and items have no core sheet to fall back on, as on V14. */
export function sheetFor(document: Document): ApplicationV2 | null {
  const candidates = registeredSheets.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(document.type ?? "") ?? true),
  );
  const chosen = candidates.findLast(({ makeDefault }) => makeDefault) ?? candidates.at(-1);
  if (!chosen) return null;
  const sheet = sheets.get(document) ?? new chosen.Sheet({ document });
  sheets.set(document, sheet);
  return sheet;
}
