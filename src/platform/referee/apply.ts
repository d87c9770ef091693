// Writes effects to the documents that they concern. Every write is safe to repeat.
import { dequal } from "dequal";
import type { PendingEffect } from "../../data/cards/card";
import { clockList, sceneCount, sessionMarks, storyEntries, tableRecords } from "../../data/settings/table-state";
import { asFlags, systemPath } from "../../data/system";
import { withoutOrigin } from "../../data/update-origin";
import { datedHistory } from "../../rules/characters/history";
import { applyEffects, isActorEffect, ofKind, tableRecordsAfter } from "../../rules/engine/effects";
import type { Character } from "../../rules/model/character";
import type { ActorEffect, Effect } from "../../rules/model/effect";
import { applyToClocks, clockEffectsIn } from "../../rules/scenes/clocks";
import { applyToSceneCount } from "../../rules/scenes/scene-count";
import { applyToTime } from "../../rules/scenes/world-time";
import { applyToSessionMarks } from "../../rules/sessions/tally";
import { applyToStory } from "../../rules/story/entries";
import { actorAt, createIn, requireWritten, update } from "../foundry/documents";
import { isPublic } from "../foundry/privacy";
import { lastPlace, pendingEffects } from "../world/card-index";
import { applyToFacts } from "../world/facts";
import { applyToCombat } from "../world/fights";
import { characterData } from "../world/models";
import { syncStatuses } from "../world/statuses";
import { requireMayWrite } from "./lease";
import { receiptsOn, withReceipt } from "./receipts";
import { syncStatusesLater } from "./status-sync";
import { tableTime } from "./table-time";
import { registeredWrites } from "./writers";

async function writeWounds(actor: Actor, before: Character, after: Character): Promise<void> {
  for (const { id } of before.wounds.filter((wound) => !after.wounds.includes(wound))) {
    await requireMayWrite();
    await actor.items.get(id)?.delete();
  }
  for (const { id, name } of after.wounds.filter((wound) => !before.wounds.includes(wound))) {
    await requireMayWrite();
    await createIn(actor, "Item", [{ _id: id, name, type: "wound", img: systemPath("assets/icons/wound.svg") }]);
  }
}

/** The field of an actor's `system` that this effect changes. */
function fieldChangedBy(effect: ActorEffect): string {
  if (effect.kind === "track") return effect.track;
  if (effect.kind === "state") return "changeLog";
  // A roll counts as "holdings" because it ends a full defense.
  return effect.kind === "note" ? "notes" : "holdings";
}

/** Pools and chips change only through the ledger, so these fields show whether there is anything to write. */
function stateOf({ ledger, holdings, history, notes, milestones, addOn }: Character): Partial<Character> {
  return { ledger, holdings, history, notes, milestones, addOn };
}

async function applyToActor(uuid: string, effects: readonly ActorEffect[], commandId?: string): Promise<void> {
  const actor = actorAt(uuid);
  const data = characterData(actor);
  if (!actor || !data) return;
  const before = data.toCharacter();
  const after = applyEffects(before, effects);
  if (!dequal(stateOf(after), stateOf(before))) {
    const receipt = withReceipt(receiptsOn(actor), commandId);
    const history = datedHistory(before.history, after.history, tableTime(), isPublic);
    const changes = { system: data.changesToBecome({ ...after, history }), ...(receipt && asFlags(receipt)) };
    requireWritten(await update(actor, changes, withoutOrigin()));
  }
  const changed = effects.map(fieldChangedBy);
  try {
    await writeWounds(actor, before, after);
    await syncStatuses(actor, changed, requireMayWrite);
  } catch (error) {
    // The token was deleted meanwhile. That is no failure: it needs no statuses.
    if (!actorAt(uuid)) return;
    // A card stays unsettled and is retried. A command with a receipt is not, so its statuses are retried separately.
    if (commandId) syncStatusesLater(actor, changed);
    throw error;
  }
}

async function applyToSceneSetting(effects: readonly Effect[]): Promise<void> {
  const count = sceneCount.get();
  const counted = ofKind(effects, "scene").reduce(applyToSceneCount, count);
  if (counted !== count) await sceneCount.set(counted);
}

async function applyToWorldTime(effects: readonly Effect[]): Promise<void> {
  const { worldTime } = game.time;
  const wanted = ofKind(effects, "time").reduce(applyToTime, worldTime);
  if (wanted !== worldTime) await game.time.advance(wanted - worldTime);
}

async function applyToSessions(effects: readonly Effect[]): Promise<void> {
  const { marks } = sessionMarks.get();
  const changed = ofKind(effects, "session").reduce(applyToSessionMarks, marks);
  if (changed !== marks)
    await sessionMarks.set({ marks: changed.map((mark) => ({ ...mark, at: mark.at || tableTime() })) });
}

async function applyToTableRecords(effects: readonly Effect[], commandId?: string): Promise<void> {
  const { notes, receipts = [] } = tableRecords.get();
  const changed = tableRecordsAfter(notes, effects);
  if (changed !== notes) await tableRecords.set({ notes: changed, receipts, ...withReceipt(receipts, commandId) });
}

async function applyToClockList(effects: readonly Effect[], commandId?: string): Promise<void> {
  const { clocks, receipts = [] } = clockList.get();
  const changed = clockEffectsIn(effects).reduce(applyToClocks, clocks);
  if (changed !== clocks) await clockList.set({ clocks: changed, receipts, ...withReceipt(receipts, commandId) });
}

async function applyToStorySetting(effects: readonly Effect[], commandId?: string): Promise<void> {
  const { entries, receipts = [] } = storyEntries.get();
  const changed = ofKind(effects, "story").reduce(applyToStory, entries);
  if (changed === entries) return;
  const dated = changed.map((entry) => ({ ...entry, at: entry.at || tableTime() }));
  await storyEntries.set({ entries: dated, receipts, ...withReceipt(receipts, commandId) });
}

/**
 * Writes to each document that `effects` concern. `due` is `effects` and every pending effect that was decided before
 * them: otherwise a hit whose write had failed could be applied after a later recovery.
 */
async function apply(effects: readonly Effect[], due: readonly Effect[], commandId?: string): Promise<void> {
  const writes: (() => Promise<void>)[] = [];
  // Actors come first, because their damage is what the table is waiting to see.
  const onActors = due.filter(isActorEffect);
  for (const uuid of new Set(effects.filter(isActorEffect).map(({ actor }) => actor))) {
    const own = onActors.filter(({ actor }) => actor === uuid);
    writes.push(() => applyToActor(uuid, own, commandId));
  }
  for (const id of new Set(ofKind(effects, "turn", "order").map(({ fight }) => fight))) {
    writes.push(() => applyToCombat(id, due, withReceipt(receiptsOn(game.combats.get(id)), commandId)));
  }
  for (const effect of ofKind(effects, "fact")) writes.push(() => applyToFacts(effect));
  if (ofKind(effects, "scene").length > 0) writes.push(() => applyToSceneSetting(due));
  if (ofKind(effects, "time").length > 0) writes.push(() => applyToWorldTime(due));
  if (ofKind(effects, "session").length > 0) writes.push(() => applyToSessions(due));
  if (clockEffectsIn(effects).length > 0) writes.push(() => applyToClockList(due, commandId));
  if (!ofKind(effects, "note").every(isActorEffect)) writes.push(() => applyToTableRecords(due, commandId));

  if (ofKind(effects, "story").length > 0) writes.push(() => applyToStorySetting(due, commandId));
  writes.push(...registeredWrites(effects));
  for (const write of writes) {
    await requireMayWrite();
    await write();
  }
}

/** Applies one card's pending effects. */
export function applyPending(effects: readonly PendingEffect[]): Promise<void> {
  const last = lastPlace(effects);
  const due = pendingEffects().filter(({ place = 0 }) => place <= last);
  return apply(effects, due);
}

/** Applies the effects of a command that makes no card, and stores its id on the document: see receipts.ts. */
export function applyWithReceipt(effects: readonly Effect[], commandId: string): Promise<void> {
  return apply(effects, [...pendingEffects(), ...effects], commandId);
}
