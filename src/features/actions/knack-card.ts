import { KnackData } from "../../data/knack";
import { modelOf } from "../../data/model";
import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { factsJournal } from "../../platform/world/facts";
import { skillList, table } from "../../platform/world/table";
import { whyRefused } from "../../platform/world/trial";
import { skillLike } from "../../rules/characters/skills";
import { isOpen } from "../../rules/engine/cards";
import type { KnackCard } from "../../rules/model/card";
import { openSheet } from "../../ui/apps/applications";
import { enrich } from "../../ui/apps/templates";
import type { CardView, ShownCard } from "../../ui/cards/registry";
import { skillName } from "../../ui/format/labels";
import { startRoll } from "../../ui/roll-panel";

async function knackView({ card, draft }: ShownCard<KnackCard>): Promise<object> {
  const { id, who, knack, question, answer } = card;
  const user = actorAt(who.uuid);
  // From the item, whose rich text Foundry's server has cleaned.
  const item = modelOf(user?.items.get(knack.id), KnackData);
  const skill = skillLike(skillList(), knack.skill);
  const mayAnswer = !whyRefused({ type: "answerQuestion", card: id, text: "?" });
  return {
    portrait: who.img,
    kicker: who.name,
    title: knack.name,
    knack: {
      ...knack,
      label: localize(`Knack.shape.${knack.shape}`),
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
      label: localize("Facts.answer"),
      button: localize("Facts.give"),
    },
    roll: skill && user?.isOwner && isOpen(card, table) && localize("Knack.roll", { skill: skillName(skill) }),
  };
}

export const knackCardView: CardView<KnackCard> = {
  template: "actions/knack",
  view: knackView,
  controls: {
    answer: ({ card, draft }) => send({ type: "answerQuestion", card: card.id, text: draft.answer ?? "" }),
    roll: ({ card }) => startRoll(actorAt(card.who.uuid), skillLike(skillList(), card.knack.skill) ?? ""),
    openFacts: () => openSheet(factsJournal()),
  },
};
