// Resolve 0. The referee asks once for each fall, however the fall came about.
import { isBroken, refTo } from "../characters/character";
import { removeCondition } from "../characters/conditions";
import { isCardOf, isOpen, newCard, requireOpen } from "../engine/cards";
import { requireCharacter, requireGM, requireOwned } from "../engine/guards";
import { requiredText, SENTENCE_LIMIT } from "../engine/input";
import { refuse } from "../engine/refusal";
import type { Character, TimedCondition } from "../model/character";
import type { Commands } from "../model/command";
import type { CommandContext, CommandResult } from "../model/table";

function fallOf({ holdings }: Character): TimedCondition | undefined {
  return holdings.find(({ kind }) => kind === "fall");
}

/** True when the character has just broken, or has just stopped being broken. */
export function hasFallToNote(character: Character): boolean {
  return isBroken(character) !== (fallOf(character) !== undefined);
}

/** Posts the card that asks for a bad choice when a character falls to Resolve 0, or withdraws it if they recover. */
export function noteFall(context: CommandContext, { actor }: Commands["noteFall"]): CommandResult {
  const { table, sender } = context;
  requireGM(sender);
  const character = requireCharacter(table, actor);
  if (!hasFallToNote(character)) refuse("alreadyDone");
  const fall = fallOf(character);
  if (!fall)
    return { card: { ...newCard(context), type: "breaking", who: refTo(character), choice: "", agreed: false } };
  const card = table.card(fall.id);
  // A fall that a reroll or an undo took back has its card undone, unless the GM has agreed to a choice.
  if (isCardOf(card, "breaking") && isOpen(card, table) && !card.agreed) return { card: { ...card, state: "undone" } };
  return { effects: [removeCondition(actor, fall)] };
}

/** From a player this is a suggestion; from the GM, the decision. */
export function badChoice(context: CommandContext, command: Commands["badChoice"]): CommandResult {
  const card = requireOpen(context.table, command.card, "breaking");
  const character = requireOwned(context, card.who.uuid);
  if (card.agreed) refuse("alreadyDone");
  // Undoing a rest can put an earlier fall in this one's place.
  if (fallOf(character)?.id !== card.id) refuse("cardClosed");
  return { card: { ...card, choice: requiredText(command.text, SENTENCE_LIMIT), agreed: context.sender.isGM } };
}
