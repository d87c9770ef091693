import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { whyRefused } from "../../platform/world/why-refused";
import type { BreakingCard, GuardCard } from "../../rules/model/card";
import type { PlainCardView } from "../../ui/cards/partials";
import type { CardView, ShownCard } from "../../ui/cards/registry";
import { suggestions } from "../../ui/format/suggestions";

function guardView({ card: { who } }: ShownCard<GuardCard>): PlainCardView {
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

export const guardCardView: CardView<GuardCard> = { template: "actions/plain", view: guardView };

export const breakingCardView: CardView<BreakingCard> = {
  template: "actions/plain",
  view: breakingView,
  controls: {
    choose: ({ card, draft }) => send({ type: "badChoice", card: card.id, text: draft.choice ?? card.choice }),
  },
};
