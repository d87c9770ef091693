import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { whyRefused } from "../../platform/world/why-refused";
import type { BreakingCard, GuardCard } from "../../rules/model/card";
import { plainText, type PlainCardView } from "../../ui/cards/partials";
import type { CardView, ShownCard } from "../../ui/cards/registry";
import { suggestions } from "../../ui/format/suggestions";

function guardView({ who }: GuardCard): PlainCardView {
  return { portrait: who.img, kicker: who.name, title: localize("Status.fullDefense"), note: localize("Guard.rule") };
}

function breakingView({ card, draft }: ShownCard<BreakingCard>): PlainCardView {
  const { id, who, choice, agreed, state } = card;
  const rule = who.kind === "hero" ? "Breaking.rule" : "Breaking.villain";
  return {
    portrait: who.img,
    kicker: who.name,
    title: localize("Breaking.title"),
    undone: false,
    note: localize(state === "undone" ? "Breaking.withdrawn" : rule, { name: who.name }),
    quoteLabel: choice && localize(agreed ? "Breaking.agreed" : "Breaking.suggested"),
    quote: choice,
    compose: !whyRefused({ type: "badChoice", card: id, text: "?" }) && {
      key: "choice",
      control: "choose",
      text: draft.choice ?? choice,
      label: localize("Breaking.label"),
      button: localize(game.user.isGM ? "Breaking.agree" : "Breaking.suggest"),
      suggestions: suggestions("badChoice"),
    },
  };
}

export const guardCardView: CardView<GuardCard> = {
  template: "actions/plain",
  view: ({ card }) => guardView(card),
  text: (card) => plainText(guardView(card)),
};

export const breakingCardView: CardView<BreakingCard> = {
  template: "actions/plain",
  view: breakingView,
  text: ({ who, choice }) => plainText({ kicker: who.name, title: localize("Breaking.title"), quote: choice }),
  controls: {
    choose: ({ card, draft }) => send({ type: "badChoice", card: card.id, text: draft.choice ?? card.choice }),
  },
};
