// The tables that a page includes with {{name}}. They are computed by the rules code, so they cannot disagree with it.
import { attackWith } from "../../src/analysis/forecast/exchanges";
import { meanDamage } from "../../src/analysis/forecast/means";
import { BLANK_CHARACTER, KNACK_SHAPES } from "../../src/rules/model/character";
import { OUTCOMES } from "../../src/rules/model/roll";
import { FIELD_MANUAL } from "../../src/rules/model/skills";
import { ladderWord, RUNGS } from "../../src/rules/rolls/ladder";
import { chanceToTieOrBeat, exactly, outcomeOdds, plus } from "../../src/rules/rolls/odds";
import { outcomeOf } from "../../src/rules/rolls/outcome";
import { localize } from "./translations";

/** Each cell is Markdown. */
interface Table {
  head: string[];
  rows: string[][];
}

/** The differences, between a skill and what opposes it, that get a row. */
const DIFFERENCES = [-2, -1, 0, 1, 2, 3];

const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
const percent = (chance: number): string => `${Math.round(chance * 100)}%`;
const bold = (text: string): string => `**${text}**`;

/** Two halves side by side, so that it fits a narrow window. */
function ladderTable(): Table {
  const rungs = RUNGS.toReversed().map((rung) => [bold(signed(rung)), localize(`Ladder.${ladderWord(rung)}`)]);
  const half = Math.ceil(rungs.length / 2);
  const rows = rungs.slice(0, half).map((left, index) => {
    const right = rungs[half + index] ?? ["", ""];
    return [...left, ...right];
  });
  return { head: ["Number", "Word", "Number", "Word"], rows };
}

function describeTotal(outcome: string): string {
  if (outcome === "failure") return "Lower";
  if (outcome === "tie") return "Equal";
  const margins = RUNGS.filter((margin) => outcomeOf(margin) === outcome);
  return outcome === "style" ? `Higher by ${margins[0]} or more` : `Higher by ${margins.join(" or ")}`;
}

function outcomesTable(): Table {
  const rows = OUTCOMES.map((outcome) => {
    const name = localize(`Outcome.${outcome}.name`);
    const meaning = localize(`Outcome.${outcome}.meaning`);
    return [describeTotal(outcome), `**${name}.** ${meaning}`];
  });
  return { head: ["Your total is", "What happens"], rows };
}

function oddsTable(): Table {
  const rows = DIFFERENCES.map((difference) => {
    const { tie, style } = outcomeOdds(plus(0), exactly(difference));
    return [
      difference === 0 ? "The skill" : `The skill ${signed(difference)}`,
      bold(percent(chanceToTieOrBeat(plus(0), difference))),
      percent(tie),
      percent(style),
    ];
  });
  return { head: ["Difficulty", "Ties or beats it", "Ties", "With style"], rows };
}

function damageTable(): Table {
  const defender = { ...BLANK_CHARACTER, grit: { value: 1, max: 1 } };
  const rows = DIFFERENCES.map((difference) => {
    const attacker = { ...BLANK_CHARACTER, skills: { shoot: difference } };
    const { damage } = attackWith(attacker, "shoot", defender);
    const [missChance = 0] = damage;
    return [difference === 0 ? "Even" : signed(difference), percent(1 - missChance), meanDamage(damage).toFixed(2)];
  });
  return { head: ["Attacker's edge in skill", "Hits", "Average damage"], rows };
}

function skillsTable(): Table {
  const rows = FIELD_MANUAL.skills.map((skill) => [
    bold(localize(`Skill.${skill}.name`)),
    localize(`Skill.${skill}.hint`),
  ]);
  return { head: ["Skill", "Use it to"], rows };
}

function knackShapesTable(): Table {
  const rows = KNACK_SHAPES.map((shape) => [
    bold(localize(`Knack.shape.${shape}`)),
    localize(`Knack.shapeHint.${shape}`),
  ]);
  return { head: ["Shape", "How it works"], rows };
}

const TABLES = new Map([
  ["ladder", ladderTable],
  ["outcomes", outcomesTable],
  ["odds", oddsTable],
  ["damage", damageTable],
  ["skills", skillsTable],
  ["shapes", knackShapesTable],
]);

export function ruleTable(name: string): Table {
  const buildTable = TABLES.get(name);
  if (!buildTable) throw new Error(`there is no table {{${name}}}; there are ${[...TABLES.keys()].join(", ")}.`);
  return buildTable();
}
