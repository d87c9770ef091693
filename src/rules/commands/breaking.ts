// Resolve 0. The referee asks once for each fall, however the fall came about.
import { isBroken, refTo } from "../characters/character";
import { removeCondition } from "../characters/conditions";
import { isCardOf, isOpen, newCard, requireOpen } from "../engine/cards";
import { requireCharacter, requireGM, requireOwned } from "../engine/guards";
import { requiredText, SENTENCE_LIMIT } from "../engine/input";
import { refuse } from "../engine/refusal";
import type { BreakingCard } from "../model/card";
import type { Character, TimedCondition } from "../model/character";
import type { Commands } from "../model/command";
import type { CommandContext, CommandResult, Table } from "../model/table";

function fallOf({ holdings }: Character): TimedCondition | undefined {
  return holdings.find(({ kind }) => kind === "fall");
}

/** The card that asked for this fall's bad choice. An unlinked token inherits its actor's fall, but not the card. */
function cardOfFall({ uuid }: Character, fall: TimedCondition, table: Table): BreakingCard | undefined {
  const card = table.card(fall.id);
  return isCardOf(card, "breaking") && card.who.uuid === uuid ? card : undefined;
}

/** Switching the rules is no recovery. Otherwise switching them back would ask for a second bad choice. */
function isBrokenByEarlierRules(character: Character, fall: TimedCondition, table: Table): boolean {
  const options = fall.scene >= table.scene && cardOfFall(character, fall, table)?.madeUnder;
  const underThem = options && table.characterUnder(character.uuid, options);
  return underThem ? isBroken(underThem) : false;
}

/** True when the character has just broken, or has just stopped being broken. */
export function hasFallToNote(character: Character, table: Table): boolean {
  const fall = fallOf(character);
  if (!fall) return isBroken(character);
  return !isBroken(character) && !isBrokenByEarlierRules(character, fall, table);
}

/** Posts the card that asks for a bad choice when a character falls to Resolve 0, or withdraws it if they recover. */
export function noteFall(context: CommandContext, { actor }: Commands["noteFall"]): CommandResult {
  const { table, sender } = context;
  requireGM(sender);
  const character = requireCharacter(table, actor);
  if (!hasFallToNote(character, table)) refuse("alreadyDone");
  const fall = fallOf(character);
  if (!fall)
    return { card: { ...newCard(context), type: "breaking", who: refTo(character), choice: "", agreed: false } };
  const card = cardOfFall(character, fall, table);
  // A fall that a reroll or an undo took back has its card undone, unless the GM has agreed to a choice.
  if (card && isOpen(card, table) && !card.agreed) return { card: { ...card, state: "undone" } };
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
