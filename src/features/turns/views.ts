import { actorAt } from "../../platform/foundry/documents";
import { localize, localizeCount } from "../../platform/foundry/localize";
import { isInView } from "../../platform/world/fights";
import { characterOf, table } from "../../platform/world/table";
import { whyRefused } from "../../platform/world/why-refused";
import { sceneLayoutOf, tokenOf, zoneMapOf, zoneName, zoneOf } from "../../platform/world/zones";
import { isInFullDefense } from "../../rules/characters/conditions";
import { houseRules } from "../../rules/engine/registry";
import type { Fight } from "../../rules/model/fight";
import {
  isDecided,
  phaseOf,
  sideOf,
  turnsAllowed,
  turnsLeft,
  turnsTakenBy,
  upByHouseRule,
  upNow,
  winnerOf,
  yetToAct,
} from "../../rules/scenes/turns";
import { blocksFor, buttonsFor, type ButtonView } from "../../ui/blocks/drawing";
import { activeViews } from "../../ui/blocks/registry";
import type { RoundView } from "../../ui/blocks/view";
import { heldSetupLabels } from "../../ui/format/conditions";
import { listOf } from "../../ui/format/labels";
import { type Motives, motivesOf } from "../../ui/format/motives";

export interface RoundHeaderView {
  combat: string;
  round: number;
  heading: string;
  turn: string;
  waiting: string | false;
  /** Says which side has won. */
  over: string | false;
  mayAdvance: boolean;

  objective: string;
  isGM: boolean;
}

export interface ZoneView {
  zone?: string;
  move?: { token: string; label: string } | false;
}

/** A row of the combat tracker. `attack` to `unmark` say which buttons it has. */
export interface CombatantView extends ZoneView {
  actor: string;
  name: string;
  round: number;
  up: boolean;
  state: string;
  spent: boolean;
  holdings: string[];
  motives: Motives | null | false;
  attack: boolean;
  pressure: boolean;
  guard: boolean;
  endTurn: boolean;
  unmark: boolean;
  house: ReturnType<typeof blocksFor>;
  houseButtons: ButtonView[];
}

/** How the round stands under a house rule whose own buttons move play on. */
export function roundByHouseRule(fight: Fight): RoundView | undefined {
  return activeViews()
    .find(({ round }) => round)
    ?.round?.(fight);
}

/** Empty if a house rule says that nobody is up, or that characters of both sides are. */
function whoseTurn(fight: Fight, combat: Combat): string {
  const ordered = upByHouseRule(fight, table);
  if (!ordered) return localize(`Turns.phase.${phaseOf(fight, table)}`);
  if (ordered.length === 0) return "";
  const [first, ...others] = ordered.filter(({ uuid }) => isInView(combat, uuid));
  if (!first) return localize("Turns.phase.enemies");
  if (others.length === 0) return localize("Turns.picked", { name: first.name });
  return others.every((other) => sideOf(other) === sideOf(first)) ? localize(`Turns.phase.${sideOf(first)}`) : "";
}

/** The state of the round, for the top of the tracker and of the screen. */
export function roundView(combat: Combat | null | undefined): RoundHeaderView | null {
  const fight = table.fight(combat?.id ?? "");
  if (!combat || !fight) return null;
  const { isGM } = game.user;
  const scene = combat.scene ?? game.scenes.current;
  const up = upNow(fight, table);
  const houseRound = roundByHouseRule(fight);
  const waiting = (houseRound?.waiting ?? up).filter(({ uuid }) => isInView(combat, uuid));
  const winner = winnerOf(fight, table);

  return {
    combat: fight.id,
    round: fight.round,
    heading: localize("Turns.round", { round: fight.round }),
    turn: houseRound?.turn ?? whoseTurn(fight, combat),
    waiting: waiting.length > 0 && localize("Turns.yetToAct", { names: listOf(waiting.map(({ name }) => name)) }),
    over: isDecided(fight, table) ? localize(`Turns.won.${winner}`) : false,
    mayAdvance: isGM && !houseRound && yetToAct(fight, table).every(({ pressure }) => pressure !== null),

    objective: isGM && scene ? sceneLayoutOf(scene).objective : "",
    isGM,
  };
}

export function zoneView(token: TokenDocument | undefined, mayMove: boolean): ZoneView {
  if (!token?.parent) return {};
  const zone = zoneName(token.parent, zoneOf(token));
  const label = localize(zone ? "Move.from" : "Move.title", { name: token.name, zone });
  return { zone, move: mayMove && zoneMapOf(token.parent).zones.length > 1 && { token: token.uuid, label } };
}

export function turnState(allowed: number, left: number): string {
  if (allowed === 0) return localize("Turns.outOfIt");
  if (left === 0) return localize("Turns.acted");
  return allowed > 1 ? localizeCount("Turns.actionsLeft", left, { allowed }) : localize("Turns.ready");
}

/** The lowest is listed first. It is 0 for everyone unless a house rule has an order of its own. */
export function trackerPlaceOf(combatant: Combatant | undefined): number {
  const rule = houseRules(table.options).find(({ trackerPlace }) => trackerPlace);
  const fight = rule && table.fight(combatant?.parent?.id ?? "");
  const character = fight && characterOf(combatant?.actor);
  return (fight && character && rule?.trackerPlace?.(character, fight, table)) ?? 0;
}

export function rowView(combatant: Combatant): CombatantView | null {
  const fight = table.fight(combatant.parent?.id ?? "");
  const character = table.character(combatant.actor?.uuid ?? "");
  if (!fight || !character) return null;
  const { uuid: actor, kind, pressure } = character;
  const { round } = fight;
  const allowed = combatant.isDefeated ? 0 : turnsAllowed(character, table);
  const left = Math.min(allowed, turnsLeft(fight, character, table));
  const isMine = allowed > 0 && (actorAt(actor)?.isOwner ?? false);
  const up = upNow(fight, table).some(({ uuid }) => uuid === actor);
  return {
    actor,
    round,
    up,
    name: character.name,
    state: turnState(allowed, left),
    spent: left === 0,
    ...zoneView(combatant.token ?? tokenOf(actor, combatant.parent?.scene ?? game.scenes.current), isMine),
    holdings: [
      ...heldSetupLabels(character),
      ...(isInFullDefense(character, table) ? [localize("Status.fullDefense")] : []),
    ],
    motives: up && motivesOf(actor),
    attack: isMine && !character.addOn && kind !== "hero" && pressure === null,
    pressure: isMine && pressure !== null && left > 0,
    guard: isMine && kind === "hero" && !whyRefused({ type: "fullDefense", actor }),
    endTurn: isMine && left > 0,
    unmark: isMine && turnsTakenBy(fight, actor).length > 0,
    house: blocksFor("row", { fight, character }),
    houseButtons: buttonsFor("rowButtons", { fight, character }),
  };
}
