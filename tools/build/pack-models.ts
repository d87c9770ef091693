// Runs the system's own data models in Node, on the preview's field classes.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "./command";
import type { Draft, PackDocument } from "./pack-documents";
import { ROOT } from "./project";
import type { JsonObject } from "../../src/data/json";

type Models = Record<string, { defineSchema(): JsonObject }>;

interface FieldClasses {
  SchemaField: new (fields: JsonObject) => {
    clean(value: unknown, options: { strict: boolean; path: string }): unknown;
  };
}

/**
 * Imports by path at run time, so the caller must state the module's type. A static import would not compile here,
 * because these modules need the browser's and Foundry's globals.
 */
function importUnchecked<Module>(path: string): Promise<Module> {
  return import(pathToFileURL(join(ROOT, path)).href);
}

/** Returns a check that throws for an actor or item that its model rejects, or would have to correct. */
export async function loadModelCheck(): Promise<(draft: Draft) => void> {
  const fields = await importUnchecked<FieldClasses>("tools/preview/client/data/fields.ts");
  const CONFIG: Record<string, { dataModels: Models }> = {
    Actor: { dataModels: {} },
    Item: { dataModels: {} },
    ChatMessage: { dataModels: {} },
  };
  Object.assign(globalThis, { CONFIG, foundry: { data: { fields }, abstract: { TypeDataModel: Object } } });
  const { registerModels } = await importUnchecked<{ registerModels(): void }>("src/data/register.ts");
  registerModels();

  const check = (documentName: string, { name, type, system, items = [] }: PackDocument): void => {
    const model = CONFIG[documentName]?.dataModels[String(type)];
    try {
      if (model) new fields.SchemaField(model.defineSchema()).clean(system, { strict: true, path: "system" });
    } catch (error) {
      throw new Error(`the model of a ${type} rejects "${name}". ${messageOf(error)}`, { cause: error });
    }
    for (const item of items) check("Item", item);
  };
  return ({ type, document }) => check(type, document);
}
