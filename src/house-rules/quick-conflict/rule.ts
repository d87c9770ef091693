// One exchange settles it: the attack is the difficulty of an Overcome, and failing that empties the pool.
import { addToTrack } from "../../rules/engine/effects";
import { requireCharacter, requireGM, requireOwned } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { requiredText, SENTENCE_LIMIT } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { HouseCommand } from "../../rules/model/command";
import type { Cost, Hit, Outcome, TargetResponse } from "../../rules/model/roll";
import type { CommandContext, CommandResult } from "../../rules/model/table";
import { requireCardResponse } from "../../rules/rolls/card-guards";
import { poolHarmed } from "../../rules/rolls/harm";
import { outcomeOf } from "../../rules/rolls/outcome";
import { withResponse } from "../../rules/rolls/roll-card";
import { SPARED } from "../explosives/blast";

/** The whole pool, so that they stay down even if an earlier hit is undone. */
const STAKE = new RuleStateKey<number>("stake");
const COST = new RuleStateKey<Cost>("quickCost");
const GIFT = new RuleStateKey<boolean>("quickGift");

/** The defender's outcome. Null before they roll, and where nothing could come of the attack. */
export function outcomeFor(response: TargetResponse): Outcome | null {
  return response.hit && !response.unharmable && !SPARED.get(response) ? outcomeOf(-response.hit.margin) : null;
}

/** As on any roll, it counts only while the outcome is the one that it was named for. */
export function costFor(response: TargetResponse): Cost | undefined {
  const cost = COST.get(response);
  return cost?.outcome === outcomeFor(response) ? cost : undefined;
}

export function hasGift(response: TargetResponse): boolean {
  return Boolean(GIFT.get(response)) && outcomeFor(response) === "style";
}

function isBought(cost: Cost | undefined): boolean {
  return cost?.outcome === "failure" && cost.choice === "taken";
}

/** Whatever earlier rules made of the damage is dropped, with their notes on it. */
function settled({ margin }: Hit, response: TargetResponse): Hit {
  const outcome = outcomeOf(-margin);
  const held = { margin, landed: false, damage: 0, woundable: false, notes: [] };
  if (response.unharmable) return { ...held, landed: outcome === "failure" };
  if (outcome === "tie") return { ...held, headline: { key: "House.quickConflict.tied" } };
  // Style is kept out of the headline, which the defender reads even if the attack is hidden.
  const notes = outcome === "style" ? [{ key: "House.quickConflict.style" }] : [];
  if (outcome !== "failure") return { ...held, notes, headline: { key: "House.quickConflict.held" } };
  if (isBought(COST.get(response))) return { ...held, headline: { key: "House.quickConflict.bought" } };
  return { ...held, landed: true, damage: STAKE.get(response) ?? 0, headline: { key: "House.quickConflict.failed" } };
}

function offerCost({ table, sender }: CommandContext, command: HouseCommand): CommandResult {
  requireGM(sender);
  const { card, response } = requireCardResponse(table, command);
  const outcome = outcomeFor(response);
  if (outcome !== "failure" && outcome !== "tie") refuse("noCostDue");
  if (costFor(response)?.choice === "taken") refuse("costSettled");
  const cost = {
    outcome,
    text: requiredText(command.text, SENTENCE_LIMIT),
    choice: outcome === "tie" ? "taken" : "open",
  } as const;
  return { card: withResponse(card, COST.with(response, cost)) };
}

/** It names the cost that the sender saw. A new revision would do that too, but would turn away the other defenders' presses. */
function answerCost(context: CommandContext, command: HouseCommand): CommandResult {
  requireOwned(context, String(command.actor));
  const { card, response } = requireCardResponse(context.table, command);
  const cost = costFor(response) ?? refuse("noCostDue");
  if (cost.choice !== "open") refuse("costSettled");
  if (cost.text !== command.text) refuse("cardChanged");
  return {
    card: withResponse(card, COST.with(response, { ...cost, choice: command.take === true ? "taken" : "left" })),
  };
}

function giveGift({ table, sender }: CommandContext, command: HouseCommand): CommandResult {
  if (!sender.isGM) refuse("onlyGMGivesChips");
  const { card, response } = requireCardResponse(table, command);
  const { kind, name } = requireCharacter(table, response.who.uuid);
  if (kind !== "hero") refuse("onlyHeroesHaveChips", { name });
  if (outcomeFor(response) !== "style" || hasGift(response)) refuse("noGiftDue");
  return { card: withResponse(card, GIFT.with(response, true)) };
}

export const QUICK_CONFLICT = new RuleKey("quickConflict");

export const quickConflict: RuleDefinition = {
  id: QUICK_CONFLICT.id,
  theme: "harm",
  replaces: "damage",
  rule: {
    inForecast: true,

    response: (response, { target, pool }) => STAKE.with(response, target[poolHarmed(target.kind, pool)].max),
    hit: settled,
    effects: ({ id, answers }) =>
      answers.flatMap((response, index) =>
        hasGift(response) ? addToTrack(response.who.uuid, "chips", 1, `${id}:${index}:gift`) : [],
      ),

    check({ table }, command) {
      if (command.type !== "reroll" && !(command.type === "house" && command.act === "pitchIn")) return;
      const card = table.card(command.card ?? "");
      const response = card?.type === "roll" ? card.answers.find(({ who }) => who.uuid === command.actor) : undefined;
      if (response && isBought(costFor(response))) refuse("costSettled");
    },

    commands: { offerCost, answerCost, giveGift },
  },
};
