// A roll's outcome, and what it puts in people's hands: a cost to offer or take, a gift, a Setup to give.
import { actorAt } from "../../platform/documents";
import { rollObjection, table } from "../../platform/table";
import { alliesOf } from "../../platform/targets";
import { say } from "../../platform/words";
import { isOpen } from "../../rules/cards/base";
import { costOn, outcomeOn, type RollCard, succeeded } from "../../rules/cards/roll";
import type { Viewing } from "../../ui/cards/registry";
import { onLadder } from "../../ui/labels";
import { suggestions } from "../../ui/suggestions";
import type { ResultView } from "./hit-view";

export function outcomeView(card: RollCard): ResultView | null {
  const outcome = outcomeOn(card);
  if (!outcome) return null;
  const cost = costOn(card);
  const against = card.difficulty === null ? [] : [say("Card.against", { difficulty: onLadder(card.difficulty) })];
  if (outcome === "failure" && cost?.choice === "taken")
    return { tone: "tie", headline: say("Cost.bought"), lines: against };
  const rival = card.answers[0]?.who;
  const winner = rival && (outcome === "failure" ? rival : card.who);
  const verdict = winner ? [say(outcome === "tie" ? "Card.winsTie" : "Card.wins", { name: winner.name })] : against;
  // An enemy's "Failure" would stand just under the hero's own dice, and be read as theirs.
  if (winner && card.who.kind !== "hero")
    return { tone: winner.kind === "hero" ? "success" : "failure", headline: verdict.join(), lines: [] };
  const explained = card.who.kind === "hero" && cost?.choice !== "left";
  const lines = explained ? [...verdict, say(`Outcome.${outcome}.meaning`)] : verdict;
  return { tone: outcome, headline: say(`Outcome.${outcome}.name`), lines };
}

export function costView({ card, draft }: Viewing<RollCard>): object | null {
  const cost = costOn(card);
  const serious = outcomeOn(card) === "failure";
  const mayOffer = card.who.kind === "hero" && !rollObjection({ type: "offerCost", card: card.id, text: "?" });
  if (!cost && !mayOffer) return null;
  return {
    text: cost?.text,
    status: cost && say(serious ? `Cost.${cost.choice}` : "Cost.minor"),
    mayAnswer: !rollObjection({ type: "answerCost", card: card.id, take: true }),
    compose: mayOffer && {
      key: "cost",
      control: "offerCost",
      text: draft.cost,
      label: say(serious ? "Cost.serious" : "Cost.minor"),
      button: say(serious ? "Cost.offer" : "Cost.name"),
      suggestions: suggestions(serious ? "seriousCost" : "minorCost"),
    },
  };
}

export function giftView(card: RollCard): object | null {
  if (outcomeOn(card) !== "style") return null;
  return card.gift
    ? { given: say("Card.giftGiven") }
    : rollObjection({ type: "giveGift", card: card.id })
      ? null
      : { offered: true };
}

export function setupView({ card, draft }: Viewing<RollCard>): object | null {
  const { setup } = card;
  if (!setup || card.state === "undone") return null;
  if (!succeeded(card)) return setup.holder && { note: say("Setup.lost", { name: setup.name }) };
  if (setup.holder) return { note: say("Setup.given", { holder: setup.holder.name, name: setup.name }) };
  if (!isOpen(card, table)) return null;
  if (!actorAt(card.who.uuid)?.isOwner) return { note: say("Setup.choosing", { name: card.who.name }) };
  return {
    choose: {
      name: draft.setup ?? setup.name,
      allies: alliesOf(card.who).map(({ uuid, name, img }) => ({ uuid, name, img })),
    },
  };
}

export function tickOffers(card: RollCard): object[] {
  const clocks = game.user.isGM ? table.clocks() : [];
  const tickable = clocks.filter(({ id }) => !rollObjection({ type: "tickClock", clock: id, card: card.id }));
  return tickable.map(({ id, name }) => ({ id, label: say("Clock.tick", { name }) }));
}
