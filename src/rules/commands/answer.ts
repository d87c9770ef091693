import { requireOpen } from "../cards/card";
import { type Answer, hitOn, type RollCard, withAnswer } from "../cards/roll";
import { refuse, someText } from "../refusal";
import { skillListOf } from "../skills";
import { type Request, requireCharacter, requireGM, requireOwned, type Table, type Verdict } from "../table";
import { type Declaration, requireSkill, throwDice } from "../throws";
import { hasConceded } from "../turns";
import { MOST_WOUNDS } from "../wounds";
import { withHouseRulings } from "./house";
import { footingOfAnswer } from "./opposing";

export interface OnCard {
  card: string;
  /** A roll card's revision, as the sender saw it. */
  revision?: number;
}

/** Names one character's part in a card. */
export interface PartOfCard extends OnCard {
  actor: string;
}

export function requireUnchanged(table: Table, { card: id, revision }: OnCard): RollCard {
  const card = requireOpen(table, id, "roll");
  if (revision !== undefined && revision !== card.revision) refuse("cardChanged");
  return card;
}

export function requireAnswer(card: RollCard, actor: string): Answer {
  return card.answers.find((answer) => answer.who.uuid === actor) ?? refuse("notOnCard");
}

function requireWaiting(card: RollCard, actor: string): Answer {
  const answer = requireAnswer(card, actor);
  if (answer.roll) refuse("alreadyDefended", { name: answer.who.name });
  return answer;
}

export function defend(request: Request, command: PartOfCard & Declaration): Verdict {
  const defender = requireOwned(request, command.actor);
  const card = requireUnchanged(request.table, command);
  const answer = requireWaiting(card, defender.uuid);
  if (!request.table.character(card.who.uuid)) refuse("opponentGone");
  if (hasConceded(defender, request.table)) refuse("isOut", { name: defender.name });
  const footing = footingOfAnswer(request.table, defender, command, answer, card);
  if (!answer.skills.includes(footing.skill) && !request.sender.isGM) refuse("skillDoesNotDefend");
  return { card: withAnswer(card, { ...answer, roll: throwDice(request, defender, footing, card.options) }) };
}

export function allowDefense({ table, sender }: Request, command: PartOfCard & { skill: string }): Verdict {
  requireGM(sender);
  const card = requireUnchanged(table, command);
  const answer = requireWaiting(card, command.actor);
  const skill = requireSkill(
    { ...requireCharacter(table, command.actor), skillList: skillListOf(card.options) },
    command.skill,
  );
  return { card: withAnswer(card, { ...answer, skills: [...new Set([...answer.skills, skill])] }) };
}

/** The wound takes the command's id, which suits it as the id of a document. */
export function takeWound(request: Request, command: PartOfCard & { name: string }): Verdict {
  const hero = requireOwned(request, command.actor);
  // Afresh, since under a house rule another card can change what this hit does.
  const card = withHouseRulings(requireUnchanged(request.table, command), request.table);
  const answer = requireAnswer(card, hero.uuid);
  if (!card.options.wounds || hero.kind !== "hero") refuse("optionOff");
  if (answer.wound) refuse("alreadyDone");
  if (!hitOn(card, answer)?.woundable) refuse("hitTooSmall");
  if (hero.wounds.length >= MOST_WOUNDS) refuse("tooManyWounds", { name: hero.name });
  return { card: withAnswer(card, { ...answer, wound: { id: request.id, name: someText(command.name) } }) };
}
