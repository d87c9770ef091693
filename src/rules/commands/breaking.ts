// Resolve 0. The referee asks once for each fall, however the fall came about.
import { isOpen, newCard } from "../cards/base";
import { isCardOf, requireOpen } from "../cards/card";
import { type Character, isBroken, whoIs } from "../character";
import { type Holding, release } from "../holdings";
import { refuse, SENTENCE_LIMIT, someText } from "../refusal";
import { type Request, requireCharacter, requireGM, requireOwned, type Verdict } from "../table";
import type { OnCard } from "./answer";

function fallOf({ holdings }: Character): Holding | undefined {
  return holdings.find(({ kind }) => kind === "fall");
}

/** True when the character has just broken, or has just stopped being broken. */
export function hasFallToNote(character: Character): boolean {
  return isBroken(character) !== (fallOf(character) !== undefined);
}

export function noteFall(request: Request, { actor }: { actor: string }): Verdict {
  const { table, sender } = request;
  requireGM(sender);
  const character = requireCharacter(table, actor);
  if (!hasFallToNote(character)) refuse("alreadyDone");
  const fall = fallOf(character);
  if (!fall)
    return { card: { ...newCard(request), type: "breaking", who: whoIs(character), choice: "", agreed: false } };
  const card = table.card(fall.id);
  // A fall that a reroll or an undo took back is withdrawn, unless its choice has been played already.
  if (isCardOf(card, "breaking") && isOpen(card, table) && !card.agreed) return { card: { ...card, state: "undone" } };
  return { effects: [release(actor, fall)] };
}

/** From a player this is a suggestion; from the GM, the decision. */
export function badChoice(request: Request, command: OnCard & { text: string }): Verdict {
  const card = requireOpen(request.table, command.card, "breaking");
  const character = requireOwned(request, card.who.uuid);
  if (card.agreed) refuse("alreadyDone");
  // Undoing a rest can put an earlier fall in this one's place.
  if (fallOf(character)?.id !== card.id) refuse("cardClosed");
  return { card: { ...card, choice: someText(command.text, SENTENCE_LIMIT), agreed: request.sender.isGM } };
}
