// What follows from a roll's outcome: costs, gifts and Setups.
import { refTo } from "../characters/character";
import { requireCharacter, requireGM, requireOwned } from "../engine/guards";
import { requiredText, SENTENCE_LIMIT } from "../engine/input";
import { refuse } from "../engine/refusal";
import type { RollCard } from "../model/card";
import type { Commands } from "../model/command";
import type { CommandContext, CommandResult } from "../model/table";
import { requireUnchanged } from "../rolls/card-guards";
import { costOn, outcomeOn, succeeded } from "../rolls/roll-card";
import { sideOf } from "../scenes/turns";

function revised(card: RollCard, changes: Partial<RollCard>): CommandResult {
  return { card: { ...card, ...changes } };
}

function requireCostDue(card: RollCard): "failure" | "tie" {
  const outcome = outcomeOn(card);
  return outcome === "failure" || outcome === "tie" ? outcome : refuse("noCostDue");
}

export function offerCost({ table, sender }: CommandContext, command: Commands["offerCost"]): CommandResult {
  requireGM(sender);
  const card = requireUnchanged(table, command);
  const outcome = requireCostDue(card);
  if (costOn(card)?.choice === "taken") refuse("costSettled");
  // A tie is not an offer: the minor cost simply applies.
  const cost = {
    outcome,
    text: requiredText(command.text, SENTENCE_LIMIT),
    choice: outcome === "tie" ? "taken" : "open",
  } as const;
  return revised(card, { cost, revision: card.revision + 1 });
}

/** The roll stands as it is, with no price on record. The GM can still name one. */
export function waiveCost({ table, sender }: CommandContext, command: Commands["waiveCost"]): CommandResult {
  requireGM(sender);
  const card = requireUnchanged(table, command);
  const outcome = requireCostDue(card);
  return costOn(card) ? refuse("costSettled") : revised(card, { cost: { outcome, text: "", choice: "left" } });
}

export function answerCost(context: CommandContext, command: Commands["answerCost"]): CommandResult {
  const card = requireUnchanged(context.table, command);
  requireOwned(context, card.who.uuid);
  const cost = costOn(card) ?? refuse("noCostDue");
  if (cost.choice !== "open") refuse("costSettled");
  return revised(card, { cost: { ...cost, choice: command.take ? "taken" : "left" } });
}

export function giveGift({ table, sender }: CommandContext, command: Commands["giveGift"]): CommandResult {
  if (!sender.isGM) refuse("onlyGMGivesChips");
  const card = requireUnchanged(table, command);
  const { kind, name } = requireCharacter(table, card.who.uuid);
  if (kind !== "hero") refuse("onlyHeroesHaveChips", { name });
  if (outcomeOn(card) !== "style" || card.gift) refuse("noGiftDue");
  return revised(card, { gift: true });
}

export function nameBeneficiary(context: CommandContext, command: Commands["nameBeneficiary"]): CommandResult {
  const { table, sender } = context;
  const card = requireUnchanged(table, command);
  const roller = requireOwned(context, card.who.uuid);
  if (!card.setup || !succeeded(card)) refuse("noSetupMade");
  if (card.setup.holder) refuse("setupGiven", { name: card.setup.holder.name });
  const holder = requireCharacter(table, command.holder);
  if (!sender.isGM && sideOf(holder) !== sideOf(roller)) refuse("notAnAlly", { name: holder.name });
  return revised(card, { setup: { name: requiredText(command.name ?? card.setup.name), holder: refTo(holder) } });
}
