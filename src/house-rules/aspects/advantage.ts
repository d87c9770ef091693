// Create an Advantage. It takes over the Setup action.
import { requireGM, requireOwned } from "../../rules/engine/guards";
import type { RollContext } from "../../rules/engine/hooks";
import { requiredText } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import { RuleStateKey } from "../../rules/engine/rule-state";
import { isSameName } from "../../rules/engine/text";
import type { RollCard } from "../../rules/model/card";
import type { CardCommand, Command } from "../../rules/model/command";
import type { Effect } from "../../rules/model/effect";
import type { Side } from "../../rules/model/fight";
import type { RollModifiers } from "../../rules/model/roll";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import { requireUnchanged } from "../../rules/rolls/card-guards";
import { outcomeOn } from "../../rules/rolls/roll-card";
import { isEnemy, opposingSide, sideOf } from "../../rules/scenes/turns";
import { type Aspect, aspectNameOf, aspectsInPlay, requireAspect, revealing } from "./in-play";
import type { AspectCommands } from "./key";
import { placeNamed, requireNewText } from "./manage";
import { ASPECT, type AspectAddress, EXTRA_INVOKES, freeInvokesFor, recordWith, type StoredAspect } from "./records";

/** The keys, among a roll's choices, of what it is aimed at and of where a new aspect goes. */
export const AIM_CHOICE = "aspect";
export const PLACE_CHOICE = "aspectPlace";
/** A new aspect is hidden if this is chosen, or if its maker's token is. */
export const SECRET_CHOICE = "aspectHidden";
/** The aim of looking for a hidden aspect. Otherwise it is a known aspect's id, or empty for a new one. */
export const DISCOVER = "discover";

export interface Advantage extends AspectAddress {
  aim: "new" | "known" | "hidden";
  /** The aspect as it is, or as it will be stored. A new one has no text until it is named. */
  aspect: StoredAspect;
  scene: number | null;
  /** Free invokes that another rule adds to a success. */
  extra: number;
  insisted: boolean;
  /** The roller was looking for a hidden aspect, whether or not there was one. */
  searched: boolean;
}

/** On the roll, until its card is made. */
const CHOSEN = new RuleStateKey<{ aim: string; place: string; secret: boolean }>("advantageChosen");
export const ADVANTAGE = new RuleStateKey<Advantage>("advantageMade");

export function withAdvantageChoices(
  modifiers: RollModifiers,
  { action, response, choices }: RollContext,
): RollModifiers {
  if (action !== "setup" || response) return modifiers;
  return CHOSEN.with(modifiers, {
    aim: choices[AIM_CHOICE] ?? "",
    place: choices[PLACE_CHOICE] ?? "",
    secret: Boolean(choices[SECRET_CHOICE]),
  });
}

export function requireAdvantageChoices(context: CommandContext, command: Command): void {
  if (command.type !== "roll" || command.action !== "setup") return;
  const { [AIM_CHOICE]: aim, [PLACE_CHOICE]: place } = command.choices ?? {};
  if (place) placeNamed(place, context.table);
  if (!aim || aim === DISCOVER) return;
  const aspect = requireAspect(context, aim, command.targets);
  if (aspect.kind === "boost") refuse("boostIsFree");
}

function advantageOf(card: RollCard, table: Table): Advantage {
  const { aim = "", place = "", secret = false } = CHOSEN.get(card.roll) ?? {};
  const target = card.answers[0]?.who.uuid ?? "";
  const name = card.setup?.name ?? "";
  const terms = { extra: EXTRA_INVOKES.get(card.roll) ?? 0, insisted: false, searched: aim === DISCOVER };
  const inPlay = aspectsInPlay(table, [card.who.uuid, target, aim.split("#")[0] ?? ""]).filter(
    ({ kind }) => kind !== "boost",
  );
  const home = placeNamed(place || target || "scene", table);
  const isMeant = ({ id, owner, text, hidden }: Aspect): boolean => {
    if (aim === DISCOVER) return Boolean(hidden) && owner === home.owner;
    return aim
      ? id === aim
      : !hidden && name !== "" && isSameName(text, name) && (owner === "" || owner === home.owner);
  };
  const found = inPlay.find(isMeant);
  if (found) {
    const { owner, key, kind, scene, hidden } = found;
    return {
      ...terms,
      searched: Boolean(hidden),
      aim: hidden ? "hidden" : "known",
      owner,
      key,
      scene,
      aspect: { ...aspectNameOf(found), kind },
    };
  }
  const { owner, ...where } = home;
  const hidden = isEnemy(card.who) && (secret || table.isHidden(card.who.uuid));
  return {
    ...terms,
    aim: "new",
    owner,
    key: `${card.id}:aspect`,
    scene: card.scene,
    aspect: { ...where, text: name, hidden },
  };
}

/** Settled once, as the card is made, since what is in play can change later. */
export function withAdvantage(card: RollCard, table: Table): RollCard {
  return card.setup && !ADVANTAGE.get(card) ? ADVANTAGE.with(card, advantageOf(card, table)) : card;
}

export interface AdvantageResult {
  /** The side that gets free invokes, and how many. With none, the aspect is neither made nor revealed. */
  side: Side;
  invokes: number;
  boost: boolean;
}

/** Null until there is an outcome. */
export function advantageResult(card: RollCard): AdvantageResult | null {
  const advantage = ADVANTAGE.get(card);
  const outcome = outcomeOn(card);
  if (!advantage || !outcome) return null;
  const { aim, extra, insisted } = advantage;
  const side = sideOf(card.who);
  if (outcome === "failure")
    return { side: opposingSide(side), invokes: Number(aim === "known" || insisted), boost: false };
  if (outcome === "tie") return { side, invokes: Number(aim === "known"), boost: aim !== "known" };
  return { side, invokes: (outcome === "style" ? 2 : 1) + extra, boost: false };
}

export function needsName(card: RollCard): boolean {
  const advantage = ADVANTAGE.get(card);
  return advantage?.aim === "new" && !advantage.aspect.text && Boolean(advantageResult(card)?.invokes);
}

export function effectsOfAdvantage(card: RollCard): Effect[] {
  const advantage = ADVANTAGE.get(card);
  const result = advantageResult(card);
  if (!advantage || !result?.invokes || needsName(card)) return [];
  const { aim, owner, key, aspect } = advantage;
  return [
    ...(aim === "new" ? [recordWith(owner, ASPECT, key, aspect, card.scene)] : []),
    ...(aim === "hidden" ? [revealing(advantage, `${card.id}:revealed`)] : []),
    // The side is in the id, so that an invoke taken before a reroll does not count against the other side.
    ...freeInvokesFor(advantage, `${card.id}:invokes:${result.side}`, result.side, result.invokes, card.scene),
  ];
}

function requireAdvantage(table: Table, command: CardCommand): { card: RollCard; advantage: Advantage } {
  const card = requireUnchanged(table, command);
  return { card, advantage: ADVANTAGE.get(card) ?? refuse("noSetupMade") };
}

export function nameAspect(context: CommandContext, command: AspectCommands["nameAspect"]): CommandResult {
  const { card, advantage } = requireAdvantage(context.table, command);
  requireOwned(context, card.who.uuid);
  if (!needsName(card)) refuse("alreadyDone");
  const text = requiredText(command.text);
  requireNewText(text, advantage.owner, context.table);
  return {
    card: ADVANTAGE.with(
      { ...card, setup: { name: text, holder: null } },
      { ...advantage, aspect: { ...advantage.aspect, text } },
    ),
  };
}

/** A new aspect is the roller's to insist on. A hidden one is its owner's to reveal. */
export function insist(context: CommandContext, command: AspectCommands["insist"]): CommandResult {
  const { card, advantage } = requireAdvantage(context.table, command);
  const chooser = advantage.aim === "hidden" ? advantage.owner : card.who.uuid;
  if (chooser) requireOwned(context, chooser);
  else requireGM(context.sender);
  // Offering it after a search that had nothing to find would tell the player so.
  const hasAspect = advantage.aim === (advantage.searched ? "hidden" : "new");
  if (outcomeOn(card) !== "failure" || !hasAspect || advantage.insisted) refuse("alreadyDone");
  return { card: ADVANTAGE.with(card, { ...advantage, insisted: true }) };
}
