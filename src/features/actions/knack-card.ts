import { KnackData } from "../../data/knack";
import { modelOf } from "../../data/model";
import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { skillList, table } from "../../platform/world/table";
import { whyRefused } from "../../platform/world/why-refused";
import { skillLike } from "../../rules/characters/skills";
import { isOpen } from "../../rules/engine/cards";
import type { KnackCard } from "../../rules/model/card";
import type { Knack } from "../../rules/model/character";
import { useTool } from "../../ui/apps/gm-tools";
import type { CardHeadView, ComposeView } from "../../ui/cards/partials";
import type { CardView, ShownCard } from "../../ui/cards/registry";
import { knackDescription } from "../../ui/format/knacks";
import { skillName } from "../../ui/format/labels";
import { startRoll } from "../../ui/roll-panel";

interface KnackView extends CardHeadView {
  knack: Knack & { label: string; description?: string };
  shown: boolean;
  question: string;
  answer: string;
  /** The question is waiting for an answer that this user cannot give. */
  awaited: boolean;
  compose: ComposeView | false;
  /** The label of the button that rolls the Knack's skill. */
  roll: string | false;
}

async function knackView({ card, draft, part }: ShownCard<KnackCard>): Promise<KnackView> {
  const { id, who, knack, question, answer } = card;
  const actor = actorAt(who.uuid);
  // From the item, whose rich text Foundry's server has cleaned.
  const item = modelOf(actor?.items.get(knack.id), KnackData);
  const skill = skillLike(skillList(), knack.skill);
  const mayAnswer = !whyRefused({ type: "answerQuestion", card: id, text: "?" });
  const isInUse = !card.shown && !part && isOpen(card, table);
  const view: KnackView = {
    portrait: who.img,
    kicker: who.name,
    title: knack.name,
    brief: { text: card.shown ? localize("Knack.shown") : answer || question },
    shown: card.shown,
    knack: { ...knack, label: localize(`Knack.shape.${knack.shape}`) },
    question,
    answer,
    awaited: question !== "" && !answer && !mayAnswer && card.state === "open",
    compose: mayAnswer && {
      key: "answer",
      control: "answer",
      long: true,
      text: draft.answer,
      label: localize("Facts.answer"),
      button: localize("Facts.give"),
    },
    roll: skill && isInUse && actor?.isOwner ? localize("Knack.roll", { skill: skillName(skill) }) : false,
  };
  // Last, because the card's own wording lasts only until the first `await`.
  return { ...view, knack: { ...view.knack, description: part ? undefined : item && (await knackDescription(item)) } };
}

export const knackCardView: CardView<KnackCard> = {
  template: "actions/knack",
  view: knackView,
  text: ({ who, knack, question, answer, shown }) => [
    `${who.name}: ${knack.name}`,
    shown ? localize("Knack.shown") : question,
    answer,
  ],
  controls: {
    answer: ({ card, draft }) => send({ type: "answerQuestion", card: card.id, text: draft.answer ?? "" }),
    roll: ({ card }) => startRoll(actorAt(card.who.uuid), skillLike(skillList(), card.knack.skill) ?? ""),
    openFacts: () => useTool("caseFile"),
  },
};
