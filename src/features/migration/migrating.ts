// Writes a migration's plan to the world.
import { dequal } from "dequal";
import { FORMAT } from "../../data/format";
import { isJsonObject, type JsonObject } from "../../data/json";
import { type DocumentChange, planMigration, type StoredEntry } from "../../data/migrations/plan";
import { STEPS } from "../../data/migrations/steps";
import { Setting } from "../../data/settings/setting";
import { update } from "../../platform/foundry/documents";
import { replacing } from "../../platform/foundry/generations";
import { localize } from "../../platform/foundry/localize";
import { isStillReferee } from "../../platform/referee/lease";
import { recordedFormat, worldFormat } from "../../platform/world/format";
import { ownPacks, readWorld } from "./reading";
import { reportMigration } from "./report";

/** The option that lets a write into a locked world. */
export const MIGRATING = "fmMigrating";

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

/** Runs `write` with the compendium that holds this address unlocked, and locks it again. */
async function whileUnlocked(address: string, write: () => Promise<unknown>): Promise<unknown> {
  const pack = ownPacks().find(({ collection, locked }) => locked && address.startsWith(`Compendium.${collection}.`));
  await pack?.configure({ locked: false });
  try {
    return await write();
  } finally {
    await pack?.configure({ locked: true });
  }
}

async function writeDocument({ address, before, after }: DocumentChange): Promise<void> {
  const document = await fromUuid(address);
  // With `diff`, a replaced object that only lacks a key might count as no change.
  const options = { diff: false, render: false, [MIGRATING]: true };
  const done =
    document && (await whileUnlocked(address, () => update(document, changesBetween(before, after), options)));
  if (!done) throw new Error(localize("Format.notWritten"));
}

/** The format is recorded last, so that an interrupted migration runs again. */
export async function migrateWorld(): Promise<void> {
  const from = worldFormat();
  if (from >= FORMAT) return;
  const { world, problems } = await readWorld();
  const plan = planMigration(world, STEPS, from);
  problems.push(...plan.problems);
  const writes: [StoredEntry, () => Promise<void>][] = [];
  for (const change of plan.documents) writes.push([change, () => writeDocument(change)]);
  for (const change of plan.settings) writes.push([change, () => Setting.store(change.key, change.after)]);
  for (const [stored, write] of writes) {
    if (!(await isStillReferee())) return;
    await write().catch((error: unknown) => problems.push({ ...stored, error }));
  }
  if (!(await isStillReferee())) return;
  try {
    await reportMigration(problems);
    await recordedFormat.set(FORMAT);
  } catch (error) {
    console.warn(error);
    ui.notifications.error(localize("Format.unfinished"), { permanent: true });
  }
}
