import { actorAt, characterData } from "../../platform/documents";
import { objection } from "../../platform/objection";
import { skillList, table } from "../../platform/table";
import { actingCharacter } from "../../platform/targets";
import { say, warn } from "../../platform/words";
import { isOpen } from "../../rules/cards/base";
import type { BriefingCard, MoveCard } from "../../rules/cards/prompts";
import { bestOf } from "../../rules/skills";
import { movingSkill } from "../../rules/zones";
import type { CardFace, Viewing } from "../../ui/cards/registry";
import { listOf, skillName } from "../../ui/labels";
import { startRoll } from "../../ui/roll-panel";

async function beginSetup(name: string): Promise<void> {
  const actor = actingCharacter();
  const skills = characterData(actor)?.skills;
  if (skills) await startRoll(actor, bestOf(skills, skillList().skills), false, { action: "setup", name });
  else warn(say("Refusal.whoActs"));
}

function briefingView({ card }: Viewing<BriefingCard>): object {
  return {
    icon: card.fighting ? "attack" : "zone",
    kicker: say(card.fighting ? "Zones.fightKicker" : "Zones.sceneKicker"),
    title: card.place,
    zones: card.zones.length > 0 && say("Zones.list", { names: listOf(card.zones) }),
    features: card.features,
    open: isOpen(card, table),
  };
}

function moveView({ card }: Viewing<MoveCard>): object {
  const { who, from, to, warning } = card;
  const skill = skillName(movingSkill(skillList()));
  const mayRoll =
    isOpen(card, table) &&
    !objection({ type: "roll", action: "overcome", actor: who.uuid, skill: movingSkill(skillList()) });
  return {
    portrait: who.img,
    kicker: who.name,
    title: say(`Move.${warning}.title`),
    note: say(`Move.${warning}.rule`, { from, to, skill }),
    button: mayRoll && { control: "roll", label: say("Knack.roll", { skill }) },
  };
}

export const briefingFace: CardFace<BriefingCard> = {
  template: "zones/briefing",
  view: briefingView,
  controls: { setup: (_card, { data }) => beginSetup(data.feature ?? "") },
};

export const moveFace: CardFace<MoveCard> = {
  template: "deeds/plain",
  view: moveView,
  controls: {
    roll: ({ card }) => startRoll(actorAt(card.who.uuid), movingSkill(skillList()), false, { action: "overcome" }),
  },
};
