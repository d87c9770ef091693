import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { skillList } from "../../platform/world/table";
import { possibleTargets, selectedHeroes, targetedActors } from "../../platform/world/targets";
import type { CharacterRef } from "../../rules/model/character";
import type { Draft } from "../../ui/apps/control-types";
import type { Details } from "../../ui/blocks/block";
import { commandOf } from "../../ui/blocks/presses";
import { askThenSend, optionsFor } from "../../ui/blocks/questions";
import type { HouseRuleView } from "../../ui/blocks/view";
import { redrawCards } from "../../ui/cards/body";
import { optionsOf, skillName } from "../../ui/format/labels";
import { declarationFrom, draftKey } from "../../ui/roll-panel/declaration";
import { contestCard, RULE } from "./card-view";

/** The card is for everyone, and would give away a hidden token's name and picture. */
function isHiddenToken({ uuid }: CharacterRef): boolean {
  const tokens = game.scenes.current?.tokens.filter(({ actor }) => actor?.uuid === uuid) ?? [];
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}

function openContest(): Promise<void> {
  const characters = possibleTargets().filter((character) => character.kind === "hero" || !isHiddenToken(character));
  const hero = selectedHeroes()[0] ?? characters.find(({ kind }) => kind === "hero")?.uuid;
  const rival = targetedActors()[0] ?? characters.find(({ uuid }) => uuid !== hero)?.uuid;
  const { skills } = skillList();
  const answering = optionsOf(["", ...skills], "", (skill) =>
    skill ? skillName(skill) : localize("House.extendedContest.sameSkill"),
  );
  return askThenSend(RULE, "begin", {
    title: localize("Tool.contest"),
    note: localize("House.extendedContest.public"),
    questions: [
      { name: "one", label: localize("House.extendedContest.one"), options: optionsFor(characters, hero) },
      { name: "skill", label: localize("House.extendedContest.skill"), options: optionsOf(skills, "", skillName) },
      { name: "other", label: localize("House.extendedContest.other"), options: optionsFor(characters, rival) },
      { name: "against", label: localize("House.extendedContest.against"), options: answering },
      { name: "stakes", label: localize("House.extendedContest.stakes") },
    ],
    submitLabel: localize("House.extendedContest.begin"),
  });
}

async function roll(details: Details, draft: Draft): Promise<void> {
  const actor = String(details.actor);
  const sent = await send(
    commandOf(RULE, { act: "roll", details: { ...details, ...declarationFrom(draft, actor, String(details.skill)) } }),
  );
  if (!sent) return;
  // The card keeps its draft, and a tick left standing would spend a chip on every exchange.
  draft[draftKey("plusOne", actor)] = "";
  redrawCards();
}

export const view: HouseRuleView = {
  tools: [{ id: "contest", icon: "contest", use: openContest }],
  card: contestCard,
  controls: { roll },
};
