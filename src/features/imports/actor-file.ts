// Reads the file that Foundry's "Export Data" writes, which may have been edited since.
import { mended, type OnMend } from "../../data/mending";
import { migratedWhole } from "../../data/migrations/step";
import { STEPS } from "../../data/migrations/steps";
import { isPlain, type Plain } from "../../data/plain";
import { SYSTEM_ID } from "../../data/system";
import { table } from "../../platform/table";
import { messageOf, say } from "../../platform/words";
import { FIELD_MANUAL, skillListOf } from "../../rules/skills";

const LONGEST_QUOTE = 60;

function quoted(value: unknown): string {
  const json = JSON.stringify(value) ?? say("Import.nothing");
  return json.length > LONGEST_QUOTE ? `${json.slice(0, LONGEST_QUOTE)}…` : json;
}

function wrong(
  problem: "otherSystem" | "notAGroup" | "notAList" | "unknownType" | "noName",
  field: string,
  value: unknown,
): never {
  throw new Error(say(`Import.${problem}`, { field, value: quoted(value) }));
}

function parsed(json: string): Plain {
  let data: unknown;
  try {
    // Windows editors start a file with a byte order mark, which `trim` counts as a space.
    data = JSON.parse(json.trim());
  } catch (error) {
    throw new Error(say("Import.notJSON", { reason: messageOf(error) }), { cause: error });
  }
  if (isPlain(data)) return data;
  throw new Error(say("Import.notOneActor"));
}

function requireDocument(documentName: "Actor" | "Item", data: unknown, path: string): void {
  if (!isPlain(data)) wrong("notAGroup", path.slice(0, -1), data);
  if (!Object.hasOwn(CONFIG[documentName].dataModels, String(data.type)))
    wrong("unknownType", `${path}type`, data.type);
  if (typeof data.name !== "string" || !data.name.trim()) wrong("noName", `${path}name`, data.name);
  // Without this, an actor would be wiped. An item with nothing in it is harmless.
  if (!isPlain(data.system ?? (documentName === "Item" ? {} : null))) wrong("notAGroup", `${path}system`, data.system);
}

function requireActor(data: Plain, type: string): void {
  for (const field of ["_stats.exportSource.systemId", "_stats.systemId"]) {
    const system: unknown = foundry.utils.getProperty(data, field);
    if (system && system !== SYSTEM_ID) wrong("otherSystem", field, system);
  }
  requireDocument("Actor", data, "");
  if (data.type !== type) {
    const [file, actor] = [data.type, type].map((each) => game.i18n.localize(`TYPES.Actor.${String(each)}`));
    throw new Error(say("Import.otherType", { file: file ?? "", actor: actor ?? "" }));
  }
  const { items = [] } = data;
  if (!Array.isArray(items)) wrong("notAList", "items", items);
  items.forEach((item, index) => requireDocument("Item", item, `items.${index}.`));
}

/** The map of skills is open, so "Shoot" would be stored, and never rolled. */
function mendSkillKeys(system: unknown, notes: string[]): void {
  const skills = isPlain(system) && system.skills;
  if (!isPlain(skills)) return;
  const known = [...FIELD_MANUAL.skills, ...skillListOf(table.options).skills];
  for (const key of Object.keys(skills).filter((each) => !known.includes(each))) {
    const field = `system.skills.${key}`;
    const meant = key.toLowerCase().replace(/\W/g, "");
    if (known.includes(meant) && !(meant in skills)) {
      skills[meant] = skills[key];
      Reflect.deleteProperty(skills, key);
      notes.push(say("Import.renamed", { field, now: meant }));
    } else notes.push(say("Import.noSuchSkill", { field }));
  }
}

/** Gives data that fits an actor of this type, and a sentence for each change. Throws the reason if it cannot. */
export function readActorFile(json: string, type: string): { data: Plain; notes: string[] } {
  // A file does not say which format it is in. Steps leave alone what they have no need to change.
  const given = migratedWhole(STEPS, "Actor", parsed(json));
  requireActor(given, type);
  const notes: string[] = [];
  const note: OnMend = (field, was, now) =>
    notes.push(
      now === undefined
        ? say("Import.leftOut", { field, was: quoted(was) })
        : say("Import.changed", { field, was: quoted(was), now: quoted(now) }),
    );
  const data = mended("Actor", given, note);
  mendSkillKeys(data.system, notes);
  return { data, notes };
}
