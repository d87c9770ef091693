import { KnackData } from "../../data/knack";
import { modelOf } from "../../data/model";
import { actorAt } from "../../platform/documents";
import { factsJournal } from "../../platform/facts";
import { objection } from "../../platform/objection";
import { send } from "../../platform/referee";
import { skillList, table } from "../../platform/table";
import { say } from "../../platform/words";
import { isOpen } from "../../rules/cards/base";
import type { KnackCard } from "../../rules/cards/deeds";
import { skillLike } from "../../rules/skills";
import { openSheet } from "../../ui/applications";
import type { CardFace, Viewing } from "../../ui/cards/registry";
import { skillName } from "../../ui/labels";
import { startRoll } from "../../ui/roll-panel";
import { enrich } from "../../ui/templates";

async function knackView({ card, draft }: Viewing<KnackCard>): Promise<object> {
  const { id, who, knack, question, answer } = card;
  const user = actorAt(who.uuid);
  // From the item, whose rich text Foundry's server has cleaned.
  const item = modelOf(user?.items.get(knack.id), KnackData);
  const skill = skillLike(skillList(), knack.skill);
  const mayAnswer = !objection({ type: "answerQuestion", card: id, text: "?" });
  return {
    portrait: who.img,
    kicker: who.name,
    title: knack.name,
    knack: {
      ...knack,
      label: say(`Knack.shape.${knack.shape}`),
      description: item && (await enrich(item.description, item.parent)),
    },
    question,
    answer,
    awaited: question && !answer && !mayAnswer && card.state === "open",
    compose: mayAnswer && {
      key: "answer",
      control: "answer",
      long: true,
      text: draft.answer,
      label: say("Facts.answer"),
      button: say("Facts.give"),
    },
    roll: skill && user?.isOwner && isOpen(card, table) && say("Knack.roll", { skill: skillName(skill) }),
  };
}

export const knackFace: CardFace<KnackCard> = {
  template: "deeds/knack",
  view: knackView,
  controls: {
    answer: ({ card, draft }) => send({ type: "answerQuestion", card: card.id, text: draft.answer ?? "" }),
    roll: ({ card }) => startRoll(actorAt(card.who.uuid), skillLike(skillList(), card.knack.skill) ?? ""),
    openFacts: () => openSheet(factsJournal()),
  },
};
