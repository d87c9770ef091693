import { send } from "../../../platform/referee";
import { skillList } from "../../../platform/table";
import { possibleTargets, selectedHeroes, targetedActors } from "../../../platform/targets";
import { say } from "../../../platform/words";
import type { Who } from "../../../rules/character";
import { redrawCards } from "../../../ui/cards/body";
import type { Draft } from "../../../ui/controls";
import { declared, draftKey } from "../../../ui/declaring";
import { optionsOf, skillName } from "../../../ui/labels";
import { contestCard, RULE } from "../contest/card-view";
import { commandOf, type Details, type HouseFace } from "../face";
import { askThenSend, optionsFor } from "../questions";

export { extendedContest as rule } from "../../../rules/house/rules/extended-contest";

/** The card is for everyone, and would give away a hidden token's name and picture. */
function isHiddenToken({ uuid }: Who): boolean {
  const tokens = game.scenes.current?.tokens.filter(({ actor }) => actor?.uuid === uuid) ?? [];
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}

function openContest(): Promise<void> {
  const characters = possibleTargets().filter((character) => character.kind === "hero" || !isHiddenToken(character));
  const hero = selectedHeroes()[0] ?? characters.find(({ kind }) => kind === "hero")?.uuid;
  const rival = targetedActors()[0] ?? characters.find(({ uuid }) => uuid !== hero)?.uuid;
  const { skills } = skillList();
  const answering = optionsOf(["", ...skills], "", (skill) =>
    skill ? skillName(skill) : say("House.extendedContest.sameSkill"),
  );
  return askThenSend(RULE, "begin", {
    title: say("Tool.contest"),
    note: say("House.extendedContest.public"),
    questions: [
      { name: "one", label: say("House.extendedContest.one"), options: optionsFor(characters, hero) },
      { name: "skill", label: say("House.extendedContest.skill"), options: optionsOf(skills, "", skillName) },
      { name: "other", label: say("House.extendedContest.other"), options: optionsFor(characters, rival) },
      { name: "against", label: say("House.extendedContest.against"), options: answering },
      { name: "stakes", label: say("House.extendedContest.stakes") },
    ],
    submitLabel: say("House.extendedContest.begin"),
  });
}

async function roll(details: Details, draft: Draft): Promise<void> {
  const actor = String(details.actor);
  const sent = await send(
    commandOf(RULE, { act: "roll", details: { ...details, ...declared(draft, actor, String(details.skill)) } }),
  );
  if (!sent) return;
  // The card keeps its draft, and a tick left standing would spend a chip on every exchange.
  draft[draftKey("plusOne", actor)] = "";
  redrawCards();
}

export const face: HouseFace = {
  tools: [{ id: "contest", icon: "contest", use: openContest }],
  card: contestCard,
  controls: { roll },
};
