import { refTo } from "../characters/character";
import { addCondition, guardsBeforeFight, isInFullDefense, removeCondition } from "../characters/conditions";
import { newCard } from "../engine/cards";
import { requireCharacter, requireGM, requireInPlay, requireOwned } from "../engine/guards";
import { refuse } from "../engine/refusal";
import type { Commands } from "../model/command";
import type { CommandContext, CommandResult } from "../model/table";
import { currentRoundOf, isOutOfTurns, upByHouseRule } from "../scenes/turns";

export function fullDefense(context: CommandContext, { actor }: Commands["fullDefense"]): CommandResult {
  const { table } = context;
  const character = requireOwned(context, actor);
  const { name } = character;
  requireInPlay(character, table);
  if (character.pressure !== null) refuse("pressureAsTarget", { name });
  const fight = table.fightOf(actor);
  // Under a house rule's turn order, they can be up while their full defense still lasts, and may then take it again.
  const mayRenew = fight && upByHouseRule(fight, table)?.some(({ uuid }) => uuid === actor);
  if (isInFullDefense(character, table) && !mayRenew) refuse("alreadyGuarding", { name });
  if (isOutOfTurns(character, table)) refuse("turnUsed", { name });
  // With no GM connected the turn is not recorded, but the round still decides when the full defense ends.
  const roundOnly = fight ? { fight: "", round: fight.round } : null;
  const moment = currentRoundOf(actor, table) ?? roundOnly;
  const action = table.latestAction(actor);
  return { card: { ...newCard(context), type: "guard", who: refTo(character), moment, action } };
}

/** Ties an earlier full defense to the fight that ends it, or it would come back when that fight is deleted. */
export function joinGuardToFight(
  { table, sender }: CommandContext,
  { actor }: Commands["joinGuardToFight"],
): CommandResult {
  requireGM(sender);
  const guards = guardsBeforeFight(requireCharacter(table, actor), table);
  const fight = table.fightOf(actor)?.id ?? refuse("notInFight");
  return {
    effects: guards.flatMap((guard) => [removeCondition(actor, guard), addCondition(actor, { ...guard, fight })]),
  };
}
