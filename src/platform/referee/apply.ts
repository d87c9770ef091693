// Writes effects to the documents that they concern. Any of it can be done twice with no harm.
import { dequal } from "dequal";
import type { PendingEffect } from "../../data/cards/card";
import { followedUp } from "../../data/made-here";
import { clockList, sceneCount, tableRecords } from "../../data/settings/table-state";
import { systemPath } from "../../data/system";
import { applyEffects, isActorEffect, ofKind, tableRecordsAfter } from "../../rules/engine/effects";
import type { Character } from "../../rules/model/character";
import type { ActorEffect, Effect } from "../../rules/model/effect";
import { applyToClocks } from "../../rules/scenes/clocks";
import { applyToSceneCount } from "../../rules/scenes/scene-count";
import { actorAt, asFlags, createIn, requireWritten, update } from "../foundry/documents";
import { isGMConnected } from "../foundry/users";
import { lastPlace, pendingEffects } from "../world/card-index";
import { fileFact } from "../world/facts";
import { applyToCombat } from "../world/fights";
import { characterData } from "../world/models";
import { syncStatuses } from "../world/statuses";
import { isReferee } from "./lease";
import { receiptsOn, withReceipt } from "./receipts";
import { syncStatusesLater } from "./status-sync";

export class NotInCharge extends Error {}

/** Asked before each write, since another tab may have taken over during the one before. */
export function requireInCharge(): void {
  if (!isReferee() && isGMConnected()) throw new NotInCharge();
}

async function writeWounds(actor: Actor, before: Character, after: Character): Promise<void> {
  for (const { id } of before.wounds.filter((wound) => !after.wounds.includes(wound)))
    await actor.items.get(id)?.delete();
  for (const { id, name } of after.wounds.filter((wound) => !before.wounds.includes(wound))) {
    await createIn(actor, "Item", [{ _id: id, name, type: "wound", img: systemPath("assets/icons/wound.svg") }]);
  }
}

async function applyToActor(uuid: string, effects: readonly ActorEffect[], order?: string): Promise<void> {
  const actor = actorAt(uuid);
  const data = characterData(actor);
  if (!actor || !data) return;
  const before = data.toCharacter();
  const after = applyEffects(before, effects);
  const state = ({ ledger, holdings, notes }: Character): Partial<Character> => ({ ledger, holdings, notes });
  const receipt = withReceipt(receiptsOn(actor), order);
  if (!dequal(state(after), state(before)))
    requireWritten(
      await update(actor, { system: data.changesToBecome(after), ...(receipt && asFlags(receipt)) }, followedUp()),
    );
  const changed = effects.map((effect) =>
    effect.kind === "track" ? effect.track : effect.kind === "note" ? "notes" : "holdings",
  );
  try {
    await writeWounds(actor, before, after);
    await syncStatuses(actor, changed);
  } catch (error) {
    // A token that has been deleted meanwhile needs no marks, and took its receipt with it.
    if (!actorAt(uuid)) return;
    // A card would stay unsettled and be tried again. An order has only its receipt.
    if (order) syncStatusesLater(actor, changed);
    throw error;
  }
}

async function applyToScenes(effects: readonly Effect[]): Promise<void> {
  const count = sceneCount.get();
  const counted = ofKind(effects, "scene").reduce(applyToSceneCount, count);
  if (counted !== count) await sceneCount.set(counted);
}

async function applyToTableNotes(effects: readonly Effect[], order?: string): Promise<void> {
  const { notes, receipts = [] } = tableRecords.get();
  const noted = tableRecordsAfter(notes, effects);
  if (noted !== notes) await tableRecords.set({ notes: noted, receipts, ...withReceipt(receipts, order) });
}

async function applyToClockList(effects: readonly Effect[], order?: string): Promise<void> {
  const { clocks, receipts = [] } = clockList.get();
  const changed = ofKind(effects, "clock", "tick").reduce(applyToClocks, clocks);
  if (changed !== clocks) await clockList.set({ clocks: changed, receipts, ...withReceipt(receipts, order) });
}

/**
 * Applies a card's pending effects, or those of an `order` that makes no card. Each document also gets whatever was
 * decided for it earlier and is still waiting, or a hit that was held up could land after the rest that follows it.
 */
export async function apply(effects: readonly PendingEffect[], order?: string): Promise<void> {
  const last = lastPlace(effects);
  const due = order ? [...pendingEffects(), ...effects] : pendingEffects().filter(({ place = 0 }) => place <= last);
  const actors = new Set(effects.filter(isActorEffect).map(({ actor }) => actor));
  const fights = new Set(ofKind(effects, "turn", "order").map(({ fight }) => fight));
  // Characters come first: their damage is what the table is waiting to see.
  const writes = [
    ...[...actors].map(
      (uuid) => () =>
        applyToActor(
          uuid,
          due.filter(isActorEffect).filter(({ actor }) => actor === uuid),
          order,
        ),
    ),
    ...[...fights].map((id) => () => applyToCombat(id, due, withReceipt(receiptsOn(game.combats.get(id)), order))),
    ...ofKind(effects, "fact").map((effect) => () => fileFact(effect)),
    ...(ofKind(effects, "scene").length > 0 ? [() => applyToScenes(due)] : []),
    ...(ofKind(effects, "clock", "tick").length > 0 ? [() => applyToClockList(due, order)] : []),
    ...(ofKind(effects, "note").some((note) => !isActorEffect(note)) ? [() => applyToTableNotes(due, order)] : []),
  ];
  for (const write of writes) {
    requireInCharge();
    await write();
  }
}
