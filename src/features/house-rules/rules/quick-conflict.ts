import { send } from "../../../platform/referee";
import { say } from "../../../platform/words";
import { threatTo } from "../../../rules/house/answers";
import { costFor, hasGift, outcomeFor } from "../../../rules/house/rules/quick-conflict";
import type { Places } from "../../../ui/house-parts";
import { onLadder } from "../../../ui/labels";
import { suggestions } from "../../../ui/suggestions";
import { type Block, type Button, commandOf, type Details, type HouseFace, mayPress, offered } from "../face";

export { quickConflict as rule } from "../../../rules/house/rules/quick-conflict";

const RULE = "quickConflict";

function costKey({ actor }: Details): string {
  return `cost ${String(actor)}`;
}

function costBlocks({ answer, draft }: Places["answer"], details: Details): Block[] {
  const cost = costFor(answer);
  const serious = outcomeFor(answer) === "failure";
  const key = costKey(details);
  const answering = (take: boolean, label: string): Button => {
    return { act: "answerCost", details: { ...details, take, text: cost?.text }, label, primary: take };
  };
  const named = cost && {
    quote: { label: say(serious ? `Cost.${cost.choice}` : "Cost.minor"), text: cost.text },
    buttons: offered(RULE, answering(true, say("Cost.take")), answering(false, say("Cost.leave"))),
  };
  const options = [
    { value: "", label: say("Card.suggestions"), selected: true },
    ...suggestions(serious ? "seriousCost" : "minorCost"),
  ];
  const compose = mayPress(RULE, { act: "offerCost", details: { ...details, text: "?" } }) && {
    choices: [{ key, label: say("House.quickConflict.ideas"), options }],
    input: { key, label: say(serious ? "Cost.serious" : "Cost.minor"), value: draft[key] },
    buttons: [{ act: "offerCost", details, label: say(serious ? "Cost.offer" : "Cost.name"), primary: true }],
  };
  const hope = serious && !cost && !compose && answer.who.kind === "hero" && { note: say("House.quickConflict.hope") };
  return [named, compose, hope].flatMap((block) => block || []);
}

export const face: HouseFace = {
  rewords: [
    "Lesson.hit",
    "Action.attack.hint",
    "Panel.Odds.noDamage",
    "Panel.Odds.damage.one",
    "Panel.Odds.damage.other",
  ],

  answer(subject) {
    const { card, answer, message } = subject;
    if (!card.harm || card.state === "undone") return [];
    const details = { card: card.id, revision: card.revision, actor: answer.who.uuid };
    const terms = message.isContentVisible
      ? [{ note: say("House.quickConflict.terms", { difficulty: onLadder(threatTo(card, answer)) }) }]
      : [];
    const gift = offered(RULE, { act: "giveGift", details, label: say("Card.gift"), icon: "chip" });
    return [
      ...terms,
      ...costBlocks(subject, details),
      ...(gift.length > 0 ? [{ buttons: gift }] : []),
      ...(hasGift(answer) ? [{ icon: "chip", text: say("Card.giftGiven") }] : []),
    ];
  },

  controls: {
    offerCost: (details, draft) =>
      send(commandOf(RULE, { act: "offerCost", details: { ...details, text: draft[costKey(details)] } })),
  },
};
