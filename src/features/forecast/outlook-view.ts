// What the simulated fights came to.
import { say, sayCount } from "../../platform/words";
import type { Character } from "../../rules/character";
import type { Forecast } from "../../rules/forecast";
import { heroAttacksOn, mentalSkills, physicalSkills } from "../../rules/forecast/attacks";
import { ruleOf } from "../../rules/house/points";
import { sum } from "../../rules/numbers";
import type { TableOptions } from "../../rules/options";
import type { Outcome } from "../../rules/outcome";
import { listOf, percent, skillName } from "../../ui/labels";
import { barOf, decimal } from "./figures";
import type { Matchup } from "./forecaster";

/** The first whose chance of winning is reached. */
const VERDICTS: { from: number; verdict: string; tone: Outcome }[] = [
  { from: 0.95, verdict: "sure", tone: "success" },
  { from: 0.8, verdict: "likely", tone: "success" },
  { from: 0.6, verdict: "edge", tone: "tie" },
  { from: 0.4, verdict: "even", tone: "tie" },
  { from: 0.15, verdict: "unlikely", tone: "failure" },
];
const FEWEST_COLUMNS = 6;
const MOST_COLUMNS = 10;
/** Rounds that end fewer fights than this between them share the chart's last column. */
const SLIM_TAIL = 0.01;

/** Why there is no fight to simulate, as the last part of its message's key. */
export function lackIn({ heroes, opposition }: Matchup): string | null {
  if (heroes.length === 0) return "heroes";
  if (opposition.length === 0) return "opposition";
  return opposition.every(({ pressure }) => pressure !== null) ? "beatable" : null;
}

function verdictOn({ won, unfinished }: Forecast): { verdict: string; tone: Outcome } {
  if (unfinished >= 0.5) return { verdict: "stalemate", tone: "tie" };
  return VERDICTS.find(({ from }) => won >= from) ?? { verdict: "hopeless", tone: "failure" };
}

export function summaryOf(forecast: Forecast): string {
  return say("Forecast.summary", {
    chance: percent(forecast.won),
    verdict: say(`Forecast.Verdict.${verdictOn(forecast).verdict}`),
  });
}

function columnsOf({ byRound }: Forecast): object[] {
  const between = (first: number, last: number): { won: number; lost: number } => {
    const rounds = byRound.slice(first, last + 1);
    return { won: sum(rounds.map(({ won }) => won)), lost: sum(rounds.map(({ lost }) => lost)) };
  };
  const limit = byRound.length - 1;
  const tailFrom = (round: number): number => sum(Object.values(between(round, limit)));
  const shown = Math.max(
    FEWEST_COLUMNS,
    byRound.findLastIndex(({ round }) => tailFrom(round) >= SLIM_TAIL * tailFrom(0)),
  );
  const span = Math.ceil(shown / MOST_COLUMNS);
  const columns = Array.from({ length: Math.ceil(shown / span) }, (_, index) => {
    const first = index * span + 1;
    const last = first + span > shown ? limit : first + span - 1;
    return { first, last, ...between(first, last) };
  });
  const tallest = Math.max(...columns.map(({ won, lost }) => won + lost));
  return columns.map(({ first, last, won, lost }) => {
    const range = last === limit ? "Forecast.roundsFrom" : "Forecast.roundSpan";
    const rounds = first === last ? String(first) : say(range, { first, last });
    return {
      rounds,
      chance: won + lost > 0 ? percent(won + lost) : "",
      text: say("Forecast.column", { rounds, won: percent(won), lost: percent(lost) }),
      wonHeight: Math.round((100 * won) / tallest),
      lostHeight: Math.round((100 * lost) / tallest),
    };
  });
}

function lengthOf({ rounds }: Forecast): string {
  if (!rounds) return say("Forecast.noneFinished");
  const { median, fewest, most } = rounds;
  return fewest === most
    ? sayCount("Forecast.length", median)
    : sayCount("Forecast.lengthWithin", median, { fewest, most });
}

function warningsOn({ heroes, opposition, assumptions }: Matchup): string[] {
  const canBeHarmed = (enemy: Character): boolean =>
    heroes.some((hero) => heroAttacksOn(hero, enemy, assumptions.heroAttacks, assumptions.options).length > 0);
  return opposition.flatMap((enemy) => {
    const { uuid, name, pressure, immune } = enemy;
    if (pressure !== null) return [];
    if (!canBeHarmed(enemy)) return say("Forecast.unharmable", { name });
    return immune && !assumptions.conditionRounds[uuid] ? say("Forecast.staysImmune", { name }) : [];
  });
}

function leftOut({ house }: TableOptions): string[] {
  const names = house.flatMap((choice) => (ruleOf(choice)?.inForecast ? [] : say(`House.${choice.id}.name`)));
  return names.length > 0 ? [say("Forecast.leftOut", { names: listOf(names) })] : [];
}

function resultView(forecast: Forecast, heroes: readonly Character[]): object {
  const { verdict, tone } = verdictOn(forecast);
  return {
    tone,
    verdict: say(`Forecast.Verdict.${verdict}`),
    won: percent(forecast.won),
    lost: percent(forecast.lost),
    unfinished: percent(forecast.unfinished),
    duration: lengthOf(forecast),
    columns: forecast.rounds ? columnsOf(forecast) : [],
    fates: heroes.flatMap(({ uuid, name }) => {
      const fate = forecast.heroes.find((hero) => hero.uuid === uuid);
      return fate ? { name, out: barOf(fate.out), broken: barOf(fate.broken) } : [];
    }),
  };
}

export function outlookView(matchup: Matchup, forecast: Forecast | null, busy: boolean): object {
  const lack = lackIn(matchup);
  if (lack) return { lack: say(`Forecast.Lack.${lack}`), busy: false };
  return {
    busy,
    warnings: [...warningsOn(matchup), ...leftOut(matchup.assumptions.options)],
    result: forecast && resultView(forecast, matchup.heroes),
  };
}

export function methodView(matchup: Matchup, forecast: Forecast | null): object {
  const { heroAttacks, enemyAim, chips, roundLimit } = matchup.assumptions;
  const [hero] = matchup.heroes;
  if (!hero || !forecast) return { method: [] };
  const named = (skills: string[]): string =>
    new Intl.ListFormat(game.i18n.lang, { type: "disjunction" }).format(skills.map(skillName));
  const skills = {
    physical: named(physicalSkills(hero)),
    social: named(mentalSkills(hero, "antagonist")),
    weird: named(mentalSkills(hero, "horror")),
  };
  const sample = { fights: decimal(forecast.fights, 0), points: decimal(forecast.error * 100, 1) };
  return {
    method: [
      say("Forecast.Method.win", { limit: roundLimit }),
      say(`Forecast.Method.${heroAttacks}`, skills),
      say(`Forecast.Method.${enemyAim}`),
      say(chips ? "Forecast.Method.chips" : "Forecast.Method.noChips"),
      say("Forecast.Method.error", sample),
    ],
  };
}
