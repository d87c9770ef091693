import { table } from "../../../platform/table";
import { say } from "../../../platform/words";
import { APPROACHES, approachRating, POOLED, usualApproach } from "../../../rules/house/rules/dice-pool";
import { choiceKey } from "../../../ui/declaring";
import { skillName } from "../../../ui/labels";
import type { HouseFace } from "../face";

export { dicePool as rule } from "../../../rules/house/rules/dice-pool";

export const face: HouseFace = {
  rewords: [
    "Action.setup.hint",
    "Guard.rule",
    "Guard.held",
    "Guard.counted",
    "Knack.shape.bonus",
    "Knack.shapeHint.bonus",
    "Knack.add2",
    "Refusal.knackDoesNotApply",
    "Setup.rule",
    "Setup.held",
    "Setup.use",
    "Setup.who",
    "Setup.choosing",
    "Setup.given",
    "Lesson.setup",
    "Builder.Shape.bonus",
    "Builder.Flaw.skill",
    "Builder.Flaw.situation",
    "Summary.set",
    "Party.Ask.session",
    "Print.roll",
  ],

  choices({ draft, roller }) {
    const key = choiceKey("approach", roller.uuid);
    const options = APPROACHES.map((approach) => ({
      value: approach,
      label: say("House.dicePool.rated", {
        approach: say(`Trait.${approach}`),
        rating: approachRating(roller, approach),
      }),
      selected: approach === (draft[key] ?? usualApproach(roller, table)),
    }));
    return [{ choices: [{ key, label: say("House.dicePool.approach"), options }] }];
  },

  dice({ roll }) {
    const pool = POOLED.in(roll);
    if (!pool) return [];
    const values = {
      skill: skillName(roll.skill),
      skillRating: pool.skill,
      approach: say(`Trait.${pool.approach}`),
      rating: pool.rating,
    };
    return [{ note: say(pool.skill === 0 ? "House.dicePool.unrated" : "House.dicePool.pooled", values) }];
  },
};
