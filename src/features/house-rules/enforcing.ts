// Holds the world to the house rules whose code has been loaded.
import { inForce } from "../../data/in-force";
import { characterData } from "../../platform/documents";
import { inTurn } from "../../platform/queue";
import { carryOut } from "../../platform/referee/carry-out";
import { isReferee, lease } from "../../platform/referee/lease";
import { everyActor, forgetTheMarked, markLater } from "../../platform/referee/marks";
import { markedUnder } from "../../platform/statuses";
import { announceTableChange, onTableChange, table } from "../../platform/table";
import { type HouseChoice, houseRules } from "../../rules/house/points";
import { type PoolName, POOLS } from "../../rules/pools";

function prepareAgain(actors: readonly Actor[]): void {
  inForce.scene = table.scene;
  for (const actor of actors) {
    const isEmpty = (pool: PoolName): boolean => characterData(actor)?.[pool].value === 0;
    const before = POOLS.map(isEmpty);
    actor.reset();
    actor.render(false);
    for (const token of actor.getActiveTokens()) token.renderFlags.set({ refreshBars: true });
    // Only where this has felled or raised them, so that a mark which the GM set by hand stays.
    const moved = POOLS.filter((pool, index) => isEmpty(pool) !== before[index]);
    if (moved.length > 0) markLater(actor, moved);
  }
}

/** The referee may have finished marking before this tab had the rules' code. A stale record proves nothing: a rule may have gone on and off. */
let isRecordNew = true;

export function enforce(choices: HouseChoice[]): void {
  const overrides = houseRules({ house: choices }).map((rule) => rule.overrides);
  inForce.options = Object.assign({ house: choices }, ...overrides);
  prepareAgain(everyActor());
  if (isRecordNew) forgetTheMarked();
  isRecordNew = false;
  announceTableChange();
}

let following = false;

/** What the referee does unasked. */
function followUp(): void {
  if (following || !isReferee()) return;
  following = true;
  void inTurn(async () => {
    following = false;
    const due = isReferee() ? houseRules(table.options).flatMap((rule) => rule.due?.(table) ?? []) : [];
    for (const command of due)
      await carryOut(
        { id: foundry.utils.randomID(), command: { ...command, type: "house" }, privacy: "public" },
        game.user,
      );
  });
}

// A tab that has just taken charge may find things left undone.
lease.onChange(announceTableChange);
markedUnder.onChange(() => {
  isRecordNew = true;
  forgetTheMarked();
});
onTableChange(() => {
  if (inForce.scene !== table.scene) prepareAgain(everyActor().filter((actor) => characterData(actor)?.notes.length));
  followUp();
});
