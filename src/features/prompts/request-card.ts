import { actorAt } from "../../platform/documents";
import { objection } from "../../platform/objection";
import { send } from "../../platform/referee";
import { skillList, table } from "../../platform/table";
import { say } from "../../platform/words";
import { difficultyFor, type RequestCard } from "../../rules/cards/prompts";
import { outcomeOn, type RollCard } from "../../rules/cards/roll";
import { bestSkillOf, type Character, ratingOf, rollableSkills, type Who } from "../../rules/character";
import { chanceToTieOrBeat, totalsOf } from "../../rules/odds";
import { bestOf } from "../../rules/skills";
import { type Declaration, totalOf } from "../../rules/throws";
import type { CardFace, Viewing } from "../../ui/cards/registry";
import type { Draft } from "../../ui/controls";
import { declared, extrasView } from "../../ui/declaring";
import { house } from "../../ui/house-parts";
import { bonusLabel, onLadder, percent, skillName } from "../../ui/labels";
import { startRoll } from "../../ui/roll-panel";
import { helpersOf, requestedDifficulty } from "../../ui/roll-panel/plan";
import { oddsLine, offsetLabel, overcoming } from "./ask-form";

function resultOf(roll: RollCard): string {
  if (!game.messages.get(roll.id)?.isContentVisible) return say("Request.rolled");
  const outcome = outcomeOn(roll);
  return outcome ? say(`Outcome.${outcome}.name`) : onLadder(totalOf(roll.roll));
}

/** What the hero has ticked, and whoever has answered their call for help with this skill. */
function helped(draft: Draft, actor: string, skill: string): Declaration & { helpers: string[] } {
  return { ...declared(draft, actor, skill), helpers: helpersOf({ actor, skill, action: "overcome", helping: {} }) };
}

function buttonsFor({ card, draft }: Viewing<RequestCard>, hero: Character): object {
  const skills = card.skill
    ? [card.skill]
    : rollableSkills(hero).toSorted((one, other) => ratingOf(hero, other) - ratingOf(hero, one));
  const buttons = skills.map((skill) => {
    const footing = overcoming(hero, helped(draft, hero.uuid, skill));
    const bonus = bonusLabel(footing, table.options);
    const difficulty = difficultyFor(card, hero, skill, table);
    return {
      skill,
      label: say(card.skill ? "Card.rollWith" : "Request.rating", { skill: skillName(skill), bonus, rating: bonus }),
      chance: difficulty !== null && percent(chanceToTieOrBeat(totalsOf(footing, table.options), difficulty)),
    };
  });
  return {
    buttons,
    many: !card.skill,
    extras: extrasView(draft, hero, skills),
    house: house.parts("choices", { draft, roller: hero, action: "overcome" }),
  };
}

function rowFor(viewing: Viewing<RequestCard>, who: Who): object {
  const { card } = viewing;
  const roll = table.responseTo(card.id, who.uuid);
  const hero = table.character(who.uuid);
  if (roll || !hero) return { who, status: roll && resultOf(roll) };
  if (card.skill && !rollableSkills(hero).includes(card.skill)) return { who, status: say("Request.skillGone") };
  const mayRoll = !objection({ type: "answerRequest", card: card.id, actor: who.uuid, skill: bestSkillOf(hero) });
  // The GM gets a hero's buttons only where no player is there to press them.
  const isMine = !game.user.isGM || !table.players().some((player) => player.owns(who.uuid));
  return {
    who,
    status: game.user.isGM && oddsLine(card, hero),
    answer: mayRoll && isMine && buttonsFor(viewing, hero),
  };
}

function terms({ difficulty, relative }: RequestCard): string | null {
  if (difficulty === null) return null;
  return say("Request.difficulty", { difficulty: relative ? offsetLabel(difficulty) : onLadder(difficulty) });
}

export const requestFace: CardFace<RequestCard> = {
  template: "prompts/request",
  view: (viewing) => ({
    icon: "ask",
    kicker: say("Request.kicker"),
    title: viewing.card.skill ? skillName(viewing.card.skill) : say("Request.anySkill"),
    reason: viewing.card.reason,
    terms: terms(viewing.card),
    reaction: viewing.card.reaction,
    rows: viewing.card.heroes.map((who) => rowFor(viewing, who)),
  }),
  controls: {
    answer: ({ card, draft }, { data: { actor = "", skill = "" } }) =>
      send({ type: "answerRequest", card: card.id, actor, ...helped(draft, actor, skill) }),
    prepare: ({ card, draft }, { data: { actor = "" } }) => {
      const skill = card.skill || bestOf(table.character(actor)?.skills ?? {}, skillList().skills);
      const difficulty = requestedDifficulty({ actor, request: card.id }, skill) ?? null;
      return startRoll(actorAt(actor), skill, false, { action: "overcome", request: card.id, difficulty, draft });
    },
  },
};
