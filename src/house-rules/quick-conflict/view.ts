import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { attackTotalAgainst } from "../../rules/rolls/roll-card";
import type { Block, Button, Details } from "../../ui/blocks/block";
import { commandOf, mayPress, offered } from "../../ui/blocks/presses";
import type { HouseRuleView, Places } from "../../ui/blocks/view";
import { onLadder } from "../../ui/format/labels";
import { suggestions } from "../../ui/format/suggestions";
import { costFor, hasGift, outcomeFor } from "./rule";

const RULE = "quickConflict";

function costKey({ actor }: Details): string {
  return `cost ${String(actor)}`;
}

function costBlocks({ response, draft }: Places["response"], details: Details): Block[] {
  const cost = costFor(response);
  const serious = outcomeFor(response) === "failure";
  const key = costKey(details);
  const answering = (take: boolean, label: string): Button => {
    return { act: "answerCost", details: { ...details, take, text: cost?.text }, label, primary: take };
  };
  const named = cost && {
    quote: { label: localize(serious ? `Cost.${cost.choice}` : "Cost.minor"), text: cost.text },
    buttons: offered(RULE, answering(true, localize("Cost.take")), answering(false, localize("Cost.leave"))),
  };
  const options = [
    { value: "", label: localize("Card.suggestions"), selected: true },
    ...suggestions(serious ? "seriousCost" : "minorCost"),
  ];
  const compose = mayPress(RULE, { act: "offerCost", details: { ...details, text: "?" } }) && {
    choices: [{ key, label: localize("House.quickConflict.ideas"), options }],
    input: { key, label: localize(serious ? "Cost.serious" : "Cost.minor"), value: draft[key] },
    buttons: [{ act: "offerCost", details, label: localize(serious ? "Cost.offer" : "Cost.name"), primary: true }],
  };
  const hope = serious &&
    !cost &&
    !compose &&
    response.who.kind === "hero" && { note: localize("House.quickConflict.hope") };
  return [named, compose, hope].flatMap((block) => block || []);
}

export const view: HouseRuleView = {
  rewords: [
    "Lesson.hit",
    "Action.attack.hint",
    "Panel.Odds.noDamage",
    "Panel.Odds.damage.one",
    "Panel.Odds.damage.other",
  ],

  response(subject) {
    const { card, response, message } = subject;
    if (!card.harm || card.state === "undone") return [];
    const details = { card: card.id, revision: card.revision, actor: response.who.uuid };
    const terms = message.isContentVisible
      ? [{ note: localize("House.quickConflict.terms", { difficulty: onLadder(attackTotalAgainst(card, response)) }) }]
      : [];
    const gift = offered(RULE, { act: "giveGift", details, label: localize("Card.gift"), icon: "chip" });
    return [
      ...terms,
      ...costBlocks(subject, details),
      ...(gift.length > 0 ? [{ buttons: gift }] : []),
      ...(hasGift(response) ? [{ icon: "chip", text: localize("Card.giftGiven") }] : []),
    ];
  },

  controls: {
    offerCost: (details: Details, draft) =>
      send(commandOf(RULE, { act: "offerCost", details: { ...details, text: draft[costKey(details)] } })),
  },
};
