import { actorAt } from "../../platform/documents";
import { isInView } from "../../platform/fights";
import { objection } from "../../platform/objection";
import { table } from "../../platform/table";
import { say, sayCount } from "../../platform/words";
import { layoutOf, mapOf, tokenOf, zoneName, zoneOf } from "../../platform/zones";
import { isInFullDefense, setupsOf } from "../../rules/holdings";
import {
  type Fight,
  marksOf,
  phaseOf,
  pickedIn,
  sideOf,
  turnsAllowed,
  turnsLeft,
  upByHouseRule,
  upNow,
  winnerOf,
  yetToAct,
} from "../../rules/turns";
import { house } from "../../ui/house-parts";
import { listOf } from "../../ui/labels";
import { motivesOf } from "../../ui/motives";

function whoseTurn(fight: Fight, combat: Combat): string {
  const ordered = upByHouseRule(fight, table);
  if (ordered?.length === 0) return "";
  const up = ordered?.filter(({ uuid }) => isInView(combat, uuid));
  if (up?.length === 1) return say("Turns.picked", { name: up[0]?.name ?? "" });
  if (up)
    return up.length > 0 && new Set(up.map(sideOf)).size > 1
      ? ""
      : say(`Turns.phase.${up[0] ? sideOf(up[0]) : "enemies"}`);
  if (!table.options.popcorn) return say(`Turns.phase.${phaseOf(fight, table)}`);
  const picked = table.character(pickedIn(fight));
  if (!picked) return say("Turns.gmPicks");
  return isInView(combat, picked.uuid) ? say("Turns.picked", { name: picked.name }) : say("Turns.phase.enemies");
}

/** The state of the round, for the top of the tracker and of the screen. */
export function roundView(combat: Combat | null | undefined): object | null {
  const fight = table.fight(combat?.id ?? "");
  if (!combat || !fight) return null;
  const { isGM } = game.user;
  const scene = combat.scene ?? game.scenes.current;
  const up = upNow(fight, table);
  const waiting = (table.options.popcorn ? yetToAct(fight, table) : up).filter(({ uuid }) => isInView(combat, uuid));
  const winner = winnerOf(fight, table);
  const hasTwoSides = new Set(combat.combatants.map(({ actor }) => String(actor?.type) === "hero")).size > 1;
  return {
    combat: fight.id,
    round: fight.round,
    heading: say("Turns.round", { round: fight.round }),
    turn: whoseTurn(fight, combat),
    waiting: waiting.length > 0 && say("Turns.yetToAct", { names: listOf(waiting.map(({ name }) => name)) }),
    over: winner && hasTwoSides && say(`Turns.won.${winner}`),
    mayAdvance: isGM && !table.options.popcorn && yetToAct(fight, table).every(({ pressure }) => pressure !== null),
    villains: up.flatMap(({ uuid, name }) => [motivesOf(uuid) ?? []].flat().map((motives) => ({ name, motives }))),
    objective: isGM && scene && layoutOf(scene).objective,
    isGM,
  };
}

function placeView(token: TokenDocument | undefined, mayMove: boolean): object {
  if (!token?.parent) return {};
  const zone = zoneName(token.parent, zoneOf(token));
  const label = say(zone ? "Move.from" : "Move.title", { name: token.name, zone });
  return { zone, move: mayMove && mapOf(token.parent).zones.length > 1 && { token: token.uuid, label } };
}

export function rowView(combatant: Combatant): object | null {
  const fight = table.fight(combatant.parent?.id ?? "");
  const character = table.character(combatant.actor?.uuid ?? "");
  if (!fight || !character) return null;
  const { uuid: actor, kind, pressure } = character;
  const { round } = fight;
  const allowed = combatant.isDefeated ? 0 : turnsAllowed(character, table);
  const left = Math.min(allowed, turnsLeft(fight, character, table));
  const isMine = allowed > 0 && (actorAt(actor)?.isOwner ?? false);
  const up = upNow(fight, table).some(({ uuid }) => uuid === actor);
  const state =
    left === 0
      ? say("Turns.acted")
      : allowed > 1
        ? sayCount("Turns.actionsLeft", left, { allowed })
        : say("Turns.ready");
  return {
    actor,
    round,
    up,
    name: character.name,
    after: pickedIn(fight),
    state: allowed === 0 ? say("Turns.outOfIt") : state,
    spent: left === 0,
    ...placeView(combatant.token ?? tokenOf(actor, combatant.parent?.scene ?? game.scenes.current), isMine),
    holdings: [
      ...setupsOf(character, table).map(({ name }) => say("Setup.held", { name })),
      ...(isInFullDefense(character, table) ? [say("Status.fullDefense")] : []),
    ],
    motives: up && motivesOf(actor),
    attack: isMine && kind !== "hero" && pressure === null,
    pressure: isMine && pressure !== null && left > 0,
    guard: isMine && kind === "hero" && !objection({ type: "fullDefense", actor }),
    endTurn: isMine && left > 0,
    unmark: isMine && marksOf(fight, actor).length > 0,
    house: house.parts("row", { fight, character }),
    pick: !objection({ type: "pickNext", actor }),
  };
}
