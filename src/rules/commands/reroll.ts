import { type Answer, costOn, type RollCard, succeeded, withAnswer, woundTaken } from "../cards/roll";
import type { Who } from "../character";
import { refuse } from "../refusal";
import { type Request, requireChip, requireOwned, type Seat, type Table, type Verdict } from "../table";
import { isRerolled, type Throw, thrownAgain } from "../throws";
import { type PartOfCard, requireAnswer, requireUnchanged } from "./answer";
import { withHouseRulings } from "./house";

/** The chips are the player's to spend. The GM steps in only for their own dice, or where no player can. */
function requireRightToReroll({ table, sender }: Request, card: RollCard, roll: Throw, actor: string): void {
  const canRead = (seat: Seat): boolean => roll !== card.roll || seat.sees(card.id);
  if (!canRead(sender)) refuse("diceUnseen");
  if (!sender.isGM || roll.by === sender.id) return;
  if (table.players().some((player) => player.owns(actor) && canRead(player))) refuse("playersReroll");
}

/** Otherwise the other side's reroll could bring one back, past the limit and without its hero's say. */
function withoutSparedWounds(card: RollCard): RollCard {
  return { ...card, answers: card.answers.map((answer) => ({ ...answer, wound: woundTaken(card, answer) })) };
}

/** `answer` is null for whoever made the roll. */
export function throwOn(card: RollCard, { uuid, name }: Who): { answer: Answer | null; first: Throw } {
  const answer = card.who.uuid === uuid ? null : requireAnswer(card, uuid);
  return { answer, first: answer ? (answer.roll ?? refuse("notRolledYet", { name })) : card.roll };
}

/** Refuses once play has moved on from this character's dice. */
export function requireChangeable(table: Table, card: RollCard, roller: Who): void {
  const { answer, first } = throwOn(card, roller);
  if (!answer && costOn(card)?.outcome === "failure" && succeeded(card)) refuse("costSettled");
  if (table.latestAction(roller.uuid) > first.action) refuse("rerollLapsed", { name: roller.name });
  const opponents = answer ? [card.who] : card.answers.map(({ who }) => who);
  if (opponents.some((who) => !table.character(who.uuid))) refuse("opponentGone");
}

export function withThrow(table: Table, card: RollCard, answer: Answer | null, roll: Throw): RollCard {
  const redone = withoutSparedWounds(
    withHouseRulings(answer ? withAnswer(card, { ...answer, roll }) : { ...card, roll }, table),
  );
  // One defender's reroll is nothing to the others who are answering the same attack.
  return answer && card.harm ? redone : { ...redone, revision: card.revision + 1 };
}

export function reroll(request: Request, command: PartOfCard): Verdict {
  const { table } = request;
  const roller = requireOwned(request, command.actor);
  const card = requireUnchanged(table, command);
  const { answer, first } = throwOn(card, roller);

  requireRightToReroll(request, card, first, roller.uuid);
  if (isRerolled(first)) refuse("alreadyRerolled");
  requireChangeable(table, card, roller);
  requireChip(roller);
  return { card: withThrow(table, card, answer, thrownAgain(request, first, card.options)) };
}
