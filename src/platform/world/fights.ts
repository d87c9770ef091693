// Foundry's combats, as the rules' fights.
import { dequal } from "dequal";
import type { JsonObject } from "../../data/json";
import { asFlags } from "../../data/system";
import { groupedBy } from "../../rules/engine/collections";
import { ofKind } from "../../rules/engine/effects";
import type { Effect } from "../../rules/model/effect";
import { type Fight, NO_TURNS, type TurnRecord } from "../../rules/model/fight";
import { applyToFight, sideOf } from "../../rules/scenes/turns";
import { flagOf, requireWritten, update } from "../foundry/documents";
import { untilChange } from "./changes";
import { characterData } from "./models";

/** A combat's combatants, by the UUID of their actor. */
export function combatantsOf(combat: Combat, uuid: string): Combatant[] {
  const byActor = untilChange(combat, "combatants", () => groupedBy(combat.combatants, ({ actor }) => actor?.uuid));
  return byActor.get(uuid) ?? [];
}

/** Foundry deletes a token before its combatant, whose actor is meanwhile the one in the sidebar. */
function hasLostToken({ tokenId, token, actor }: Combatant): boolean {
  return Boolean(tokenId) && !token && actor?.prototypeToken.actorLink === false;
}

function storedFight(combat: Combat): Fight {
  const present = combat.combatants.filter((combatant) => !hasLostToken(combatant));
  const members = present.flatMap(({ actor, isDefeated }) => (actor && !isDefeated ? actor.uuid : []));
  const sides = new Set(combat.combatants.map(({ actor }) => sideOf(characterData(actor) ?? { kind: "mook" })));
  const record = flagOf<TurnRecord>(combat, "turns");
  return {
    ...NO_TURNS,
    ...record,
    id: combat.id ?? "",
    round: combat.round,
    members: [...new Set(members)],
    hasTwoSides: sides.size > 1,
    ...(flagOf(combat, "warningShots") && { warningShots: true }),
  };
}

function withEffects(fight: Fight, effects: readonly Effect[]): Fight {
  return ofKind(effects, "turn", "order").reduce(applyToFight, fight);
}

export function fightIn(combat: Combat | undefined, pending: readonly Effect[]): Fight | undefined {
  return combat?.started ? withEffects(storedFight(combat), pending) : undefined;
}

/** Not `game.combat`, which depends on the scene in view: the referee may have another scene open. */
export function combatOf(uuid: string): Combat | undefined {
  const combats = game.combats.filter((combat) => combat.started && combatantsOf(combat, uuid).length > 0);
  return combats.find((combat) => combat.active) ?? combats.at(-1);
}

export function isInView(combat: Combat, uuid: string): boolean {
  return combatantsOf(combat, uuid).some(({ visible }) => visible);
}

export async function applyToCombat(id: string, effects: readonly Effect[], otherFlags?: JsonObject): Promise<void> {
  const combat = game.combats.get(id);
  if (!combat) return;
  const before = storedFight(combat);
  const fight = withEffects(before, effects);
  if (dequal(fight, before)) return;
  const { round, marks, cutShort, picked } = fight;
  const turns: TurnRecord = { marks, cutShort, picked };
  requireWritten(
    await update(combat, { ...asFlags({ turns, ...otherFlags }), ...(round !== before.round && { round }) }),
  );
}
