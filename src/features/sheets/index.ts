import { SYSTEM_ID } from "../../data/system";
import { onTableChange } from "../../platform/world/changes";
import { HeroSheet, MookSheet, refreshSheets, VillainSheet } from "./character-sheet";
import { KnackSheet } from "./knack-sheet";
import { WoundSheet } from "./wound-sheet";

interface SheetRegistry {
  registerSheet(scope: string, sheet: never, options: { types: string[]; makeDefault: boolean; label: string }): void;
}

function register(collection: SheetRegistry, sheet: object, types: string[]): void {
  // The sheets extend this system's own description of Foundry's classes; see ui/applications.ts.
  collection.registerSheet(SYSTEM_ID, sheet as never, { types, makeDefault: true, label: "FM.Sheet.label" });
}

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  register(Actors, HeroSheet, ["hero"]);
  register(Actors, MookSheet, ["mook"]);
  register(Actors, VillainSheet, ["antagonist", "horror"]);
  register(Items, KnackSheet, ["knack"]);
  register(Items, WoundSheet, ["wound"]);
  onTableChange(refreshSheets);
}
