// What follows from a roll's outcome: costs, gifts and Setups.
import { costOn, outcomeOn, type RollCard, succeeded } from "../cards/roll";
import { whoIs } from "../character";
import { refuse, SENTENCE_LIMIT, someText } from "../refusal";
import { type Request, requireCharacter, requireGM, requireOwned, type Verdict } from "../table";
import { sideOf } from "../turns";
import { type OnCard, requireUnchanged } from "./answer";

function revised(card: RollCard, changes: Partial<RollCard>): Verdict {
  return { card: { ...card, ...changes } };
}

export function offerCost({ table, sender }: Request, command: OnCard & { text: string }): Verdict {
  requireGM(sender);
  const card = requireUnchanged(table, command);
  const outcome = outcomeOn(card);
  if (outcome !== "failure" && outcome !== "tie") refuse("noCostDue");
  if (costOn(card)?.choice === "taken") refuse("costSettled");
  // A tie is not an offer: the minor cost simply applies.
  const cost = {
    outcome,
    text: someText(command.text, SENTENCE_LIMIT),
    choice: outcome === "tie" ? "taken" : "open",
  } as const;
  return revised(card, { cost, revision: card.revision + 1 });
}

export function answerCost(request: Request, command: OnCard & { take: boolean }): Verdict {
  const card = requireUnchanged(request.table, command);
  requireOwned(request, card.who.uuid);
  const cost = costOn(card) ?? refuse("noCostDue");
  if (cost.choice !== "open") refuse("costSettled");
  return revised(card, { cost: { ...cost, choice: command.take ? "taken" : "left" } });
}

export function giveGift({ table, sender }: Request, command: OnCard): Verdict {
  if (!sender.isGM) refuse("onlyGMGivesChips");
  const card = requireUnchanged(table, command);
  const { kind, name } = requireCharacter(table, card.who.uuid);
  if (kind !== "hero") refuse("onlyHeroesHaveChips", { name });
  if (outcomeOn(card) !== "style" || card.gift) refuse("noGiftDue");
  return revised(card, { gift: true });
}

export function nameBeneficiary(request: Request, command: OnCard & { holder: string; name?: string }): Verdict {
  const { table, sender } = request;
  const card = requireUnchanged(table, command);
  const roller = requireOwned(request, card.who.uuid);
  if (!card.setup || !succeeded(card)) refuse("noSetupMade");
  if (card.setup.holder) refuse("setupGiven", { name: card.setup.holder.name });
  const holder = requireCharacter(table, command.holder);
  if (!sender.isGM && sideOf(holder) !== sideOf(roller)) refuse("notAnAlly", { name: holder.name });
  return revised(card, { setup: { name: someText(command.name ?? card.setup.name), holder: whoIs(holder) } });
}
