// One exchange settles it: the attack is the difficulty of an Overcome, and failing that empties the pool.
import { type Answer, type Cost, withAnswer } from "../../cards/roll";
import { addTo } from "../../effects";
import { type Hit, poolHarmed } from "../../harm";
import { type Outcome, outcomeOf } from "../../outcome";
import { refuse, SENTENCE_LIMIT, someText } from "../../refusal";
import { type Request, requireCharacter, requireGM, requireOwned, type Verdict } from "../../table";
import { requireSide } from "../answers";
import { SPARED } from "../arms";
import type { HouseCommand, RuleMaker } from "../points";
import { Slot } from "../slots";

/** The whole pool, so that they stay down even if an earlier hit is undone. */
const STAKE = new Slot<number>("stake");
const COST = new Slot<Cost>("quickCost");
const GIFT = new Slot<boolean>("quickGift");

/** The defender's outcome. Null before they roll, and where nothing could come of the attack. */
export function outcomeFor(answer: Answer): Outcome | null {
  return answer.hit && !answer.unharmable && !SPARED.in(answer) ? outcomeOf(-answer.hit.margin) : null;
}

/** As on any roll, it counts only while the outcome is the one that it was named for. */
export function costFor(answer: Answer): Cost | undefined {
  const cost = COST.in(answer);
  return cost?.outcome === outcomeFor(answer) ? cost : undefined;
}

export function hasGift(answer: Answer): boolean {
  return Boolean(GIFT.in(answer)) && outcomeFor(answer) === "style";
}

function isBought(cost: Cost | undefined): boolean {
  return cost?.outcome === "failure" && cost.choice === "taken";
}

/** Whatever earlier rules made of the damage is dropped, with their notes on it. */
function settled({ margin }: Hit, answer: Answer): Hit {
  const outcome = outcomeOf(-margin);
  const held = { margin, landed: false, damage: 0, woundable: false, notes: [] };
  if (answer.unharmable) return { ...held, landed: outcome === "failure" };
  if (outcome === "tie") return { ...held, headline: { key: "House.quickConflict.tied" } };
  // Style is kept out of the headline, which the defender reads even if the attack is hidden.
  const notes = outcome === "style" ? [{ key: "House.quickConflict.style" }] : [];
  if (outcome !== "failure") return { ...held, notes, headline: { key: "House.quickConflict.held" } };
  if (isBought(COST.in(answer))) return { ...held, headline: { key: "House.quickConflict.bought" } };
  return { ...held, landed: true, damage: STAKE.in(answer) ?? 0, headline: { key: "House.quickConflict.failed" } };
}

function offerCost({ table, sender }: Request, command: HouseCommand): Verdict {
  requireGM(sender);
  const { card, answer } = requireSide(table, command);
  const outcome = outcomeFor(answer);
  if (outcome !== "failure" && outcome !== "tie") refuse("noCostDue");
  if (costFor(answer)?.choice === "taken") refuse("costSettled");
  const cost = {
    outcome,
    text: someText(command.text, SENTENCE_LIMIT),
    choice: outcome === "tie" ? "taken" : "open",
  } as const;
  return { card: withAnswer(card, COST.on(answer, cost)) };
}

/** It names the cost that the sender saw. A new revision would do that too, but would turn away the other defenders' presses. */
function answerCost(request: Request, command: HouseCommand): Verdict {
  requireOwned(request, String(command.actor));
  const { card, answer } = requireSide(request.table, command);
  const cost = costFor(answer) ?? refuse("noCostDue");
  if (cost.choice !== "open") refuse("costSettled");
  if (cost.text !== command.text) refuse("cardChanged");
  return { card: withAnswer(card, COST.on(answer, { ...cost, choice: command.take === true ? "taken" : "left" })) };
}

function giveGift({ table, sender }: Request, command: HouseCommand): Verdict {
  if (!sender.isGM) refuse("onlyGMGivesChips");
  const { card, answer } = requireSide(table, command);
  const { kind, name } = requireCharacter(table, answer.who.uuid);
  if (kind !== "hero") refuse("onlyHeroesHaveChips", { name });
  if (outcomeFor(answer) !== "style" || hasGift(answer)) refuse("noGiftDue");
  return { card: withAnswer(card, GIFT.on(answer, true)) };
}

export const quickConflict: RuleMaker = () => ({
  inForecast: true,
  overrides: { wounds: false },

  aim: (answer, { target, pool }) => STAKE.on(answer, target[poolHarmed(target.kind, pool)].max),
  hit: settled,
  effects: ({ id, answers }) =>
    answers.flatMap((answer, index) =>
      hasGift(answer) ? addTo(answer.who.uuid, "chips", 1, `${id}:${index}:gift`) : [],
    ),

  check({ table }, command) {
    if (command.type !== "reroll" && !(command.type === "house" && command.act === "pitchIn")) return;
    const card = table.card(command.card ?? "");
    const answer = card?.type === "roll" ? card.answers.find(({ who }) => who.uuid === command.actor) : undefined;
    if (answer && isBought(costFor(answer))) refuse("costSettled");
  },

  commands: { offerCost, answerCost, giveGift },
});
