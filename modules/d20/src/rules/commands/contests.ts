// Two sides roll against each other, once or in a series.
import type { CardPrivacy, CommandContext, CommandResult, HouseCard } from "field-manual-1931";
import { type Being, findBeing, isCharacter, refTo, requireBeing, requireOwn } from "../being";
import { type Contest, contentOf, newCard, requireCard, withContent } from "../cards";
import { joinSituations, type D20Roll, planFor, rollD20, type Situation, type TheirEdge, theirSituation } from "../d20";
import { between, engine, refuse } from "../engine";
import { requireSkill, skillRef } from "../skills";

export const SERIES = [1, 3, 5, 7];
export const HIGHEST_BAR = 30;

export interface ContestCommands {
  contest: Situation &
    TheirEdge & {
      actor: string;
      skill: string;
      opponent: string;
      opposingSkill: string;
      bestOf?: number;
      privacy?: CardPrivacy;
    };
  setBar: { card: string; bar: number };
}

/** The first side's total less the second's. Null until both have rolled. */
export function marginOf([first, second]: readonly (D20Roll | null)[]): number | null {
  return first && second ? first.total - second.total : null;
}

/** Each side's wins, up to the exchange that decides it, and the winner's place. */
export function scoreOf({ exchanges, bar, bestOf }: Contest): { wins: [number, number]; winner: number | null } {
  const wins: [number, number] = [0, 0];
  for (const margin of exchanges.map(marginOf).filter((each) => each !== null)) {
    const side = margin >= bar ? 0 : 1;
    wins[side] += 1;
    if (2 * wins[side] > bestOf) return { wins, winner: side };
  }
  return { wins, winner: null };
}

/** The exchange that is under way or about to be, and the places of the sides who have yet to roll in it. */
export function dueIn(contest: Contest): { index: number; sides: number[] } {
  const index = contest.exchanges.filter((exchange) => marginOf(exchange) !== null).length;
  const isOver = scoreOf(contest).winner !== null;
  return { index, sides: isOver ? [] : [0, 1].filter((side) => !contest.exchanges[index]?.[side]) };
}

function withRoll(
  context: CommandContext,
  contest: Contest,
  side: number,
  being: Being,
  situation: Situation,
): Contest {
  const { index } = dueIn(contest);
  const skill = requireSkill(context.table, contest.sides[side]?.skill.key ?? "");
  const plan = planFor(being, skill, joinSituations(contest.sides[side]?.situation, situation), context.table);
  const roll = rollD20(context, plan);
  const exchange = (contest.exchanges[index] ?? [null, null]).with(side, roll);
  return { ...contest, exchanges: [...contest.exchanges.slice(0, index), exchange] };
}

/** A creature's roll follows at once, and so does anyone's in secret. */
export function answerContest(
  context: CommandContext,
  card: HouseCard,
  contest: Contest,
  being: Being,
  situation: Situation,
): HouseCard {
  const { sides } = dueIn(contest);
  const side =
    sides.find((each) => contest.sides[each]?.who.uuid === being.uuid) ?? refuse("nothingToRoll", { name: being.name });
  const rolled = withRoll(context, contest, side, being, situation);
  const otherSide = 1 - side;
  const other = sides.includes(otherSide)
    ? findBeing(context.table, contest.sides[otherSide]?.who.uuid ?? "")
    : undefined;
  const follows = other && (!isCharacter(other) || card.addOn?.privacy === "secret");
  return withContent(card, "contest", follows ? withRoll(context, rolled, otherSide, other, {}) : rolled);
}

export function contest(context: CommandContext, command: ContestCommands["contest"]): CommandResult {
  const { table } = context;
  const being = requireOwn(context, command.actor);
  const opponent = requireBeing(table, command.opponent);
  const { bestOf = 1 } = command;
  if (opponent.uuid === being.uuid) refuse("againstThemselves");
  engine.oneOf(String(bestOf), SERIES.map(String));
  const sides = [
    { who: refTo(being), skill: skillRef(requireSkill(table, command.skill)), situation: joinSituations({}, command) },
    {
      who: refTo(opponent),
      skill: skillRef(requireSkill(table, command.opposingSkill)),
      situation: theirSituation(command),
    },
  ];
  const card = newCard(context, "contest", [being, opponent], command.privacy);
  return {
    card: answerContest(context, card, { sides, bestOf: Number(bestOf), bar: 0, exchanges: [] }, being, {}),
  };
}

export function setBar(context: CommandContext, command: ContestCommands["setBar"]): CommandResult {
  engine.requireGM(context.sender);
  const card = requireCard(context, command.card);
  const content = contentOf(card, "contest") ?? engine.refuse("cardGone");
  return { card: withContent(card, "contest", { ...content, bar: between(command.bar, 0, HIGHEST_BAR) }) };
}
