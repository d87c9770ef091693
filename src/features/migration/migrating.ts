// Writes a migration's plan to the world.
import { dequal } from "dequal";
import { FORMAT } from "../../data/format";
import { isJsonObject, type JsonObject } from "../../data/json";
import {
  COLLECTIONS,
  type DocumentChange,
  planMigration,
  type Problem,
  type StoredEntry,
  type StoredWorld,
} from "../../data/migrations/plan";
import { STEPS } from "../../data/migrations/steps";
import { Setting } from "../../data/settings/setting";
import { replacing } from "../../platform/foundry/generations";
import { localize } from "../../platform/foundry/localize";
import { isReferee } from "../../platform/referee/lease";
import { recordedFormat, worldFormat } from "../../platform/world/format";
import { reportMigration } from "./report";

/** The option that lets a write into a locked world. */
export const MIGRATING = "fmMigrating";

interface Writable {
  update(changes: JsonObject, options: JsonObject): Promise<unknown>;
  getEmbeddedDocument(name: string, id: string): Writable | undefined;
}

interface WorldCollection {
  get(id: string): Writable | undefined;
  getInvalid(id: string): Writable;
}

/** Not `fromUuid`, which does not find a document that today's models have rejected. */
function documentAt(uuid: string): Writable | undefined {
  const [rootName, rootId = "", ...rest] = uuid.split(".");
  const [key = ""] = Object.entries(COLLECTIONS).find(([, name]) => name === rootName) ?? [];
  const collection: WorldCollection = Reflect.get(game, key);
  let document: Writable | undefined = collection.get(rootId) ?? collection.getInvalid(rootId);
  while (rest.length > 0) document = document?.getEmbeddedDocument(rest.shift() ?? "", rest.shift() ?? "");
  return document;
}

/** Objects are replaced whole, since a merge would keep the keys that a step has removed. */
function changesBetween(before: JsonObject, after: JsonObject): JsonObject {
  const changes = Object.entries(after)
    .filter(([key, value]) => !dequal(before[key], value))
    .map(([key, value]) => {
      if (!isJsonObject(value)) return { [key]: value };
      // Flags are replaced package by package, so that those of other packages are not rewritten.
      return key === "flags" && isJsonObject(before.flags)
        ? { flags: changesBetween(before.flags, value) }
        : replacing(key, value);
    });
  return Object.assign({}, ...changes);
}

async function writeDocument({ address, before, after }: DocumentChange): Promise<void> {
  // With `diff`, Foundry would compare against the data as it has cleaned it, and might find nothing to write.
  const done = await documentAt(address)?.update(changesBetween(before, after), {
    diff: false,
    render: false,
    [MIGRATING]: true,
  });
  if (!done) throw new Error(localize("Format.notWritten"));
}

/** The format is recorded last, so that an interrupted migration runs again. */
export async function migrateWorld(world: StoredWorld): Promise<void> {
  const from = worldFormat();
  if (from >= FORMAT) return;
  const plan = planMigration(world, STEPS, from);
  const problems: Problem[] = [...plan.problems];
  const writes: [StoredEntry, () => Promise<void>][] = [];
  for (const change of plan.documents) writes.push([change, () => writeDocument(change)]);
  for (const change of plan.settings) writes.push([change, () => Setting.store(change.key, change.after)]);
  for (const [stored, write] of writes) {
    if (!isReferee()) return;
    await write().catch((error: unknown) => problems.push({ ...stored, error }));
  }
  if (!isReferee()) return;
  try {
    await reportMigration(problems);
    await recordedFormat.set(FORMAT);
  } catch (error) {
    console.warn(error);
    ui.notifications.error(localize("Format.unfinished"), { permanent: true });
  }
}
