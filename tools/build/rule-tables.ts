// The tables that a page asks for by name. They come from the code that plays the game, so they cannot drift from it.
import english from "../../lang/en.json" with { type: "json" };
import { attackWith } from "../../src/analysis/forecast/exchanges";
import { meanDamage } from "../../src/analysis/forecast/means";
import { BLANK_CHARACTER, KNACK_SHAPES } from "../../src/rules/model/character";
import { OUTCOMES } from "../../src/rules/model/roll";
import { FIELD_MANUAL } from "../../src/rules/model/skills";
import { ladderWord, RUNGS } from "../../src/rules/rolls/ladder";
import { chanceToTieOrBeat, exactly, outcomeOdds, plus } from "../../src/rules/rolls/odds";
import { outcomeOf } from "../../src/rules/rolls/outcome";
import { isRecord } from "./yaml-fields";

/** The head, then the rows. */
type Table = string[][];

const GAPS = [-2, -1, 0, 1, 2, 3];

export function wordsAt(key: string): unknown {
  return key.split(".").reduce<unknown>((branch, name) => (isRecord(branch) ? branch[name] : undefined), english.FM);
}

function say(key: string): string {
  const words = wordsAt(key);
  if (typeof words !== "string") throw new Error(`lang/en.json has no FM.${key}.`);
  return words;
}

const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

/** Two halves side by side, so that it fits a narrow window. */
function ladder(): Table {
  const rungs = RUNGS.toReversed().map((rung) => [`**${signed(rung)}**`, say(`Ladder.${ladderWord(rung)}`)]);
  const half = Math.ceil(rungs.length / 2);
  return [
    ["Number", "Word", "Number", "Word"],
    ...rungs.slice(0, half).map((rung, index) => [...rung, ...(rungs[half + index] ?? ["", ""])]),
  ];
}

function outcomes(): Table {
  const rows = OUTCOMES.map((outcome) => {
    const margins = RUNGS.filter((margin) => outcomeOf(margin) === outcome);
    const by = outcome === "style" ? `${margins[0]} or more` : margins.join(" or ");
    const total = outcome === "failure" ? "Lower" : outcome === "tie" ? "Equal" : `Higher by ${by}`;
    return [total, `**${say(`Outcome.${outcome}.name`)}.** ${say(`Outcome.${outcome}.meaning`)}`];
  });
  return [["Your total is", "What happens"], ...rows];
}

function odds(): Table {
  const rows = GAPS.map((gap) => {
    const { tie, style } = outcomeOdds(plus(0), exactly(gap));
    return [
      gap === 0 ? "The skill" : `The skill ${signed(gap)}`,
      `**${percent(chanceToTieOrBeat(plus(0), gap))}**`,
      percent(tie),
      percent(style),
    ];
  });
  return [["Difficulty", "Ties or beats it", "Ties", "With style"], ...rows];
}

function hits(): Table {
  const rows = GAPS.map((edge) => {
    const { damage } = attackWith({ ...BLANK_CHARACTER, skills: { shoot: edge } }, "shoot", {
      ...BLANK_CHARACTER,
      grit: { value: 1, max: 1 },
    });
    const [miss = 0] = damage;
    return [edge === 0 ? "Even" : signed(edge), percent(1 - miss), meanDamage(damage).toFixed(2)];
  });
  return [["Attacker's edge in skill", "Hits", "Average damage"], ...rows];
}

const TABLES: Record<string, () => Table> = {
  ladder,
  outcomes,
  odds,
  damage: hits,
  skills: () => [
    ["Skill", "Use it to"],
    ...FIELD_MANUAL.skills.map((skill) => [`**${say(`Skill.${skill}.name`)}**`, say(`Skill.${skill}.hint`)]),
  ],
  shapes: () => [
    ["Shape", "How it works"],
    ...KNACK_SHAPES.map((shape) => [`**${say(`Knack.shape.${shape}`)}**`, say(`Knack.shapeHint.${shape}`)]),
  ],
};

export function ruleTable(name: string): Table {
  if (!Object.hasOwn(TABLES, name))
    throw new Error(`there is no table {{${name}}}; there are ${Object.keys(TABLES).join(", ")}.`);
  return TABLES[name]?.() ?? [];
}
