// Reads the file that Foundry's "Export Data" writes, which may have been edited since.
import { isJsonObject, type JsonObject } from "../../data/json";
import { migratedWithEmbedded } from "../../data/migrations/step";
import { STEPS } from "../../data/migrations/steps";
import { type OnRepair, repaired } from "../../data/repair";
import { SYSTEM_ID } from "../../data/system";
import { localize } from "../../platform/foundry/localize";
import { messageOf } from "../../platform/foundry/notifications";
import { table } from "../../platform/world/table";
import { skillListOf } from "../../rules/characters/skills";
import { shortened } from "../../rules/engine/text";
import { FIELD_MANUAL } from "../../rules/model/skills";

const LONGEST_QUOTE = 60;

function quoted(value: unknown): string {
  const json = JSON.stringify(value) ?? localize("Import.nothing");
  return shortened(json, LONGEST_QUOTE);
}

function reject(
  problem: "otherSystem" | "notAGroup" | "notAList" | "unknownType" | "noName",
  field: string,
  value: unknown,
): never {
  throw new Error(localize(`Import.${problem}`, { field, value: quoted(value) }));
}

function parsed(json: string): JsonObject {
  let data: unknown;
  try {
    // Windows editors start a file with a byte order mark, which `trim` counts as a space.
    data = JSON.parse(json.trim());
  } catch (error) {
    throw new Error(localize("Import.notJSON", { reason: messageOf(error) }), { cause: error });
  }
  if (isJsonObject(data)) return data;
  throw new Error(localize("Import.notOneActor"));
}

function requireDocument(documentName: "Actor" | "Item", data: unknown, path: string): void {
  if (!isJsonObject(data)) reject("notAGroup", path.slice(0, -1), data);
  if (!Object.hasOwn(CONFIG[documentName].dataModels, String(data.type)))
    reject("unknownType", `${path}type`, data.type);
  if (typeof data.name !== "string" || !data.name.trim()) reject("noName", `${path}name`, data.name);
  // Importing an actor with no `system` would wipe its data. An item with none is harmless.
  if (!isJsonObject(data.system ?? (documentName === "Item" ? {} : null)))
    reject("notAGroup", `${path}system`, data.system);
}

function requireActor(data: JsonObject, type: string): void {
  for (const field of ["_stats.exportSource.systemId", "_stats.systemId"]) {
    const system: unknown = foundry.utils.getProperty(data, field);
    if (system && system !== SYSTEM_ID) reject("otherSystem", field, system);
  }
  requireDocument("Actor", data, "");
  if (data.type !== type) {
    const file = game.i18n.localize(`TYPES.Actor.${String(data.type)}`);
    const actor = game.i18n.localize(`TYPES.Actor.${type}`);
    throw new Error(localize("Import.otherType", { file, actor }));
  }
  const { items = [] } = data;
  if (!Array.isArray(items)) reject("notAList", "items", items);
  items.forEach((item, index) => requireDocument("Item", item, `items.${index}.`));
}

/** The schema accepts any skill key, so "Shoot" for "shoot" would be stored but never rolled. */
function repairSkillKeys(system: unknown, notes: string[]): void {
  const skills = isJsonObject(system) && system.skills;
  if (!isJsonObject(skills)) return;
  const known = [...FIELD_MANUAL.skills, ...skillListOf(table.options).skills];
  for (const key of Object.keys(skills).filter((each) => !known.includes(each))) {
    const field = `system.skills.${key}`;
    const meant = key.toLowerCase().replace(/\W/g, "");
    if (known.includes(meant) && !(meant in skills)) {
      skills[meant] = skills[key];
      Reflect.deleteProperty(skills, key);
      notes.push(localize("Import.renamed", { field, now: meant }));
    } else notes.push(localize("Import.noSuchSkill", { field }));
  }
}

/**
 * Returns data that fits an actor of this type, and a sentence for each repair. Throws an error for the user otherwise.
 */
export function readActorFile(json: string, type: string): { data: JsonObject; notes: string[] } {
  // A file does not say which format it is in. Running every step is safe, since each is idempotent.
  const given = migratedWithEmbedded(STEPS, "Actor", parsed(json));
  requireActor(given, type);
  const notes: string[] = [];
  const note: OnRepair = (field, was, now) =>
    notes.push(
      now === undefined
        ? localize("Import.leftOut", { field, was: quoted(was) })
        : localize("Import.changed", { field, was: quoted(was), now: quoted(now) }),
    );
  const data = repaired("Actor", given, note);
  repairSkillKeys(data.system, notes);
  return { data, notes };
}
