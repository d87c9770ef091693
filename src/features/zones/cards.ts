import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { characterData } from "../../platform/world/models";
import { skillList, table } from "../../platform/world/table";
import { actingCharacter } from "../../platform/world/targets";
import { whyRefused } from "../../platform/world/why-refused";
import { bestOf } from "../../rules/characters/skills";
import { isOpen } from "../../rules/engine/cards";
import type { BriefingCard, MoveCard } from "../../rules/model/card";
import { movingSkill } from "../../rules/scenes/zones";
import type { CardHeadView, PlainCardView } from "../../ui/cards/partials";
import type { CardView, ShownCard } from "../../ui/cards/registry";
import { listOf, skillName } from "../../ui/format/labels";
import { startRoll } from "../../ui/roll-panel";

interface BriefingView extends CardHeadView {
  zones: string | false;
  features: string[];
  open: boolean;
}

export async function beginSetup(name: string, actor: Actor | undefined = actingCharacter()): Promise<void> {
  const skills = characterData(actor)?.skills;
  if (skills) await startRoll(actor, bestOf(skills, skillList().skills), false, { action: "setup", name });
  else warn(localize("Refusal.whoActs"));
}

function briefingView({ card }: ShownCard<BriefingCard>): BriefingView {
  return {
    icon: card.fighting ? "attack" : "zone",
    kicker: localize(card.fighting ? "Zones.fightKicker" : "Zones.sceneKicker"),
    title: card.place,
    zones: card.zones.length > 0 && localize("Zones.list", { names: listOf(card.zones) }),
    features: card.features,
    open: isOpen(card, table),
  };
}

function moveView({ card }: ShownCard<MoveCard>): PlainCardView {
  const { who, from, to, warning } = card;
  const skill = skillName(movingSkill(skillList()));
  const mayRoll =
    isOpen(card, table) &&
    !whyRefused({ type: "roll", action: "overcome", actor: who.uuid, skill: movingSkill(skillList()) });
  return {
    portrait: who.img,
    kicker: who.name,
    title: localize(`Move.${warning}.title`),
    note: localize(`Move.${warning}.rule`, { from, to, skill }),
    button: mayRoll && { control: "roll", label: localize("Knack.roll", { skill }) },
  };
}

export const briefingCardView: CardView<BriefingCard> = {
  template: "zones/briefing",
  view: briefingView,
  text: ({ place, features }) => [place, ...features],
  controls: { setup: (_card, { data }) => beginSetup(data.feature ?? "") },
};

export const moveCardView: CardView<MoveCard> = {
  template: "actions/plain",
  view: moveView,
  text: ({ who, from, to, warning }) => [
    who.name,
    localize(`Move.${warning}.rule`, { from, to, skill: skillName(movingSkill(skillList())) }),
  ],
  controls: {
    roll: ({ card }) => startRoll(actorAt(card.who.uuid), movingSkill(skillList()), false, { action: "overcome" }),
  },
};
