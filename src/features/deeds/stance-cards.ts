import { objection } from "../../platform/objection";
import { send } from "../../platform/referee";
import { say } from "../../platform/words";
import type { BreakingCard, ConcessionCard, GuardCard } from "../../rules/cards/deeds";
import type { CardFace, Viewing } from "../../ui/cards/registry";
import { suggestions } from "../../ui/suggestions";

function guardView({ card: { who } }: Viewing<GuardCard>): object {
  return { portrait: who.img, kicker: who.name, title: say("Status.fullDefense"), note: say("Guard.rule") };
}

function concessionView({ card }: Viewing<ConcessionCard>): object {
  const { id, who, terms, confirmed, state } = card;
  const pending = state === "open" ? "Concede.pending" : "Concede.declined";
  return {
    portrait: who.img,
    kicker: who.name,
    title: say("Concede.title"),
    quote: terms,
    note: say(confirmed ? "Concede.confirmed" : pending, { name: who.name }),
    button: !objection({ type: "confirmConcession", card: id }) && {
      control: "confirm",
      label: say("Concede.confirm"),
    },
  };
}

function breakingView({ card, draft }: Viewing<BreakingCard>): object {
  const { id, who, choice, agreed, state } = card;
  const rule = who.kind === "hero" ? "Breaking.rule" : "Breaking.villain";
  return {
    portrait: who.img,
    kicker: who.name,
    title: say("Breaking.title"),
    undone: false,
    note: say(state === "undone" ? "Breaking.withdrawn" : rule, { name: who.name }),
    quoteLabel: choice && say(agreed ? "Breaking.agreed" : "Breaking.suggested"),
    quote: choice,
    compose: !objection({ type: "badChoice", card: id, text: "?" }) && {
      key: "choice",
      control: "choose",
      text: draft.choice ?? choice,
      label: say("Breaking.label"),
      button: say(game.user.isGM ? "Breaking.agree" : "Breaking.suggest"),
      suggestions: suggestions("badChoice"),
    },
  };
}

export const guardFace: CardFace<GuardCard> = { template: "deeds/plain", view: guardView };

export const concessionFace: CardFace<ConcessionCard> = {
  template: "deeds/plain",
  view: concessionView,
  controls: { confirm: ({ card }) => send({ type: "confirmConcession", card: card.id }) },
};

export const breakingFace: CardFace<BreakingCard> = {
  template: "deeds/plain",
  view: breakingView,
  controls: {
    choose: ({ card, draft }) => send({ type: "badChoice", card: card.id, text: draft.choice ?? card.choice }),
  },
};
