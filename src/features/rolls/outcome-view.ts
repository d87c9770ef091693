// A roll's outcome, and the choices that follow from it: a cost to offer or take, a gift, a Setup to give.
import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { alliesOf } from "../../platform/world/targets";
import { whyRefused } from "../../platform/world/why-refused";
import { isOpen } from "../../rules/engine/cards";
import type { RollCard } from "../../rules/model/card";
import type { CharacterRef } from "../../rules/model/character";
import type { Outcome } from "../../rules/model/roll";
import { costOn, hasLostGift, isBoughtAtACost, outcomeOn, succeeded } from "../../rules/rolls/roll-card";
import type { ComposeView } from "../../ui/cards/partials";
import type { ShownCard } from "../../ui/cards/registry";
import { ladderLabel } from "../../ui/format/labels";
import { suggestions } from "../../ui/format/suggestions";
import type { ResultView } from "./hit-view";

export interface CostView {
  text: string | undefined;
  status: string | null | undefined;
  mayAnswer: boolean;
  mayWaive: boolean;
  compose: ComposeView | false;
}

/** The chip that the GM may give for a success with style. */
export type GiftView = { given: string } | { offered: true };

export type SetupView =
  { note: string } | { choose: { name: string; allies: Pick<CharacterRef, "uuid" | "name" | "img">[] } };

export interface TickButtonView {
  id: string;
  label: string;
}

/** "You" is only for the roller's own player. */
function meaningOf(outcome: Outcome, { uuid, name }: CharacterRef, isOpposed: boolean): string {
  const isReaders = !game.user.isGM && actorAt(uuid)?.isOwner && !isOpposed;
  return localize(`Outcome.${outcome}.${isReaders ? "meaning" : "told"}`, { name });
}

/** It stands just under the rival's dice, so a bare "Failure" would be read as theirs. */
function opposedOutcomeView(card: RollCard, outcome: Outcome, rival: CharacterRef): ResultView {
  const winner = outcome === "failure" ? rival : card.who;
  const headline = localize(outcome === "tie" ? "Card.winsTie" : "Card.wins", { name: winner.name });
  const explained = card.who.kind === "hero" && costOn(card)?.choice !== "left";
  const lines = explained ? [meaningOf(outcome, card.who, true)] : [];
  if (winner.kind !== "hero") return { tone: "failure", headline, lines };
  return { tone: winner === card.who ? outcome : "success", headline, lines };
}

export function outcomeView(card: RollCard): ResultView | null {
  const outcome = outcomeOn(card);
  if (!outcome) return null;
  const rival = card.answers[0]?.who;
  const against =
    card.difficulty === null ? [] : [localize("Card.against", { difficulty: ladderLabel(card.difficulty) })];
  if (isBoughtAtACost(card)) {
    return {
      tone: "tie",
      headline: localize("Cost.bought"),
      lines: rival ? [localize("Card.wins", { name: card.who.name })] : against,
    };
  }
  if (rival) return opposedOutcomeView(card, outcome, rival);
  const explained = card.who.kind === "hero" && costOn(card)?.choice !== "left";
  const lines = explained ? [...against, meaningOf(outcome, card.who, false)] : against;
  return { tone: outcome, headline: localize(`Outcome.${outcome}.name`), lines };
}

export function costView({ card, draft }: ShownCard<RollCard>): CostView | null {
  const cost = costOn(card);
  const serious = outcomeOn(card) === "failure";
  const mayOffer = card.who.kind === "hero" && !whyRefused({ type: "offerCost", card: card.id, text: "?" });
  if (!cost && !mayOffer) return null;
  return {
    text: cost?.text,
    status: cost && localize(serious ? `Cost.${cost.choice}` : "Cost.minor"),
    mayAnswer: !whyRefused({ type: "answerCost", card: card.id, take: true }),
    mayWaive: mayOffer && !cost,
    compose: mayOffer && {
      key: "cost",
      control: "offerCost",
      text: draft.cost,
      label: localize(serious ? "Cost.serious" : "Cost.minor"),
      button: localize(serious ? "Cost.offer" : "Cost.name"),
      suggestions: suggestions(serious ? "seriousCost" : "minorCost"),
    },
  };
}

export function giftView(card: RollCard): GiftView | null {
  if (hasLostGift(card)) return { given: localize("Card.giftLost") };
  if (outcomeOn(card) !== "style") return null;
  if (card.gift) return { given: localize("Card.giftGiven") };
  return whyRefused({ type: "giveGift", card: card.id }) ? null : { offered: true };
}

export function setupView({ card, draft }: ShownCard<RollCard>): SetupView | null {
  const { setup } = card;
  if (!setup || card.state === "undone") return null;
  if (!succeeded(card)) return setup.holder && { note: localize("Setup.lost", { name: setup.name }) };
  if (setup.holder) return { note: localize("Setup.given", { holder: setup.holder.name, name: setup.name }) };
  if (!isOpen(card, table)) return null;
  if (!actorAt(card.who.uuid)?.isOwner) return { note: localize("Setup.choosing", { name: card.who.name }) };
  return {
    choose: {
      name: draft.setup ?? setup.name,
      allies: alliesOf(card.who).map(({ uuid, name, img }) => ({ uuid, name, img })),
    },
  };
}

export function tickButtons(card: RollCard): TickButtonView[] {
  const clocks = game.user.isGM ? table.clocks() : [];
  const tickable = clocks.filter(({ id }) => !whyRefused({ type: "tickClock", clock: id, card: card.id }));
  return tickable.map(({ id, name }) => ({ id, label: localize("Clock.tick", { name }) }));
}
