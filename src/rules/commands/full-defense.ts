import { refTo } from "../characters/character";
import { isInFullDefense } from "../characters/conditions";
import { newCard } from "../engine/cards";
import { requireInPlay, requireOwned } from "../engine/guards";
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
  // A house rule's order can offer them the turn that would end it, and they may spend that turn the same way.
  const mayRenew = fight && upByHouseRule(fight, table)?.some(({ uuid }) => uuid === actor);
  if (isInFullDefense(character, table) && !mayRenew) refuse("alreadyGuarding", { name });
  if (isOutOfTurns(character, table)) refuse("turnUsed", { name });
  const round = fight?.round;
  const uncounted = round === undefined ? null : { fight: "", round };
  const when = { moment: currentRoundOf(actor, table) ?? uncounted, action: table.latestAction(actor) };
  return { card: { ...newCard(context), type: "guard", who: refTo(character), ...when } };
}
