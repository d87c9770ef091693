// Two sides trade opposed rolls on one card. Only the dice are stored, so a reroll changes the score by itself.
import { ratedBy, skillListOf } from "../../rules/characters/skills";
import { modifiersOfRoll } from "../../rules/commands/roll";
import {
  requireCharacter,
  requireChip,
  requireGM,
  requireInPlay,
  requireOwned,
  requirePlayersChoice,
} from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { newHouseCard, requireHouseCard } from "../../rules/engine/house-cards";
import { optionalText } from "../../rules/engine/input";
import { sum } from "../../rules/engine/numbers";
import { refuse } from "../../rules/engine/refusal";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { HouseCard } from "../../rules/model/card";
import type { Character } from "../../rules/model/character";
import type { HouseCommand } from "../../rules/model/command";
import type { Declaration, RollModifiers, RollResult } from "../../rules/model/roll";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import { requireSkill } from "../../rules/rolls/modifiers";
import { outcomeOf } from "../../rules/rolls/outcome";
import { costsOf, isRerolled, makeReroll, makeRoll, totalOf } from "../../rules/rolls/roll-result";

export const WINNING_SCORE = 3;
const POINTS = { failure: 0, tie: 0, success: 1, style: 2 };

/** The two sides are the card's participants, in their order. */
export const SIDES = [0, 1] as const;
export type ContestSide = (typeof SIDES)[number];
export type Exchange = [RollResult | null, RollResult | null];

export interface Contest {
  stakes: string;
  /** What each side last rolled, and so rolls unless they choose otherwise. */
  skills: [string, string];
  exchanges: Exchange[];
}

const CONTEST = new RuleStateKey<Contest>("contest");

export function contestOn(card: HouseCard): Contest {
  return CONTEST.get(card) ?? refuse("cardGone");
}

export function otherSide(side: ContestSide): ContestSide {
  return side === 0 ? 1 : 0;
}

export function pointsIn(exchange: Exchange, side: ContestSide): number {
  const own = exchange[side];
  const other = exchange[otherSide(side)];
  return own && other ? POINTS[outcomeOf(totalOf(own) - totalOf(other))] : 0;
}

export function scoreOf({ exchanges }: Contest, side: ContestSide): number {
  return sum(exchanges.map((exchange) => pointsIn(exchange, side)));
}

export function victorOf(contest: Contest): ContestSide | undefined {
  return SIDES.find((side) => scoreOf(contest, side) >= WINNING_SCORE);
}

/** The number, from 0, of the exchange that the next roll belongs to. */
export function exchangeDue({ exchanges }: Contest): number {
  return exchanges.filter((exchange) => !exchange.includes(null)).length;
}

function sideIn({ participants }: HouseCard, { uuid }: Character): ContestSide {
  return SIDES.find((side) => participants[side]?.uuid === uuid) ?? refuse("notOnCard");
}

function requireOpponent(table: Table, card: HouseCard, side: ContestSide): Character {
  return table.character(card.participants[otherSide(side)]?.uuid ?? "") ?? refuse("opponentGone");
}

/** With the skills of the list that the contest began under. */
export function contestant({ options }: HouseCard, character: Character): Character {
  const skillList = skillListOf(options);
  return { ...character, skillList, skills: ratedBy(skillList, character.skills) };
}

/** By the rules that the contest began under, whatever has been switched since. */
export function modifiersInContest(
  table: Table,
  card: HouseCard,
  roller: Character,
  declared: Declaration,
): RollModifiers {
  const targets = card.participants.flatMap(({ uuid }) => (uuid === roller.uuid ? [] : uuid));
  const command = { ...declared, actor: roller.uuid, action: "contest", targets } as const;
  return modifiersOfRoll(contestant(card, roller), command, { ...table, options: card.options });
}

function declarationIn({ skill, plusOne, setup, knack, choices }: HouseCommand, usual: string): Declaration {
  const chosen = Object.entries(choices ?? {}).map(([key, value]) => [key, String(value)]);
  return {
    skill: String(skill ?? usual),
    plusOne: plusOne === true,
    setup: String(setup ?? ""),
    knack: String(knack ?? ""),
    choices: Object.fromEntries(chosen),
  };
}

function withContestRoll(card: HouseCard, number: number, side: ContestSide, thrown: RollResult): HouseCard {
  const contest = contestOn(card);
  const exchange: Exchange = [...(contest.exchanges[number] ?? [null, null])];
  const skills: Contest["skills"] = [...contest.skills];
  [exchange[side], skills[side]] = [thrown, thrown.skill];
  const exchanges = contest.exchanges.toSpliced(number, 1, exchange);
  const effects = exchanges.flatMap((throws, index) =>
    card.participants.flatMap(({ uuid }, place) =>
      throws[place] ? costsOf(throws[place], uuid, `${card.id}:${index}:${place}`) : [],
    ),
  );
  return CONTEST.with({ ...card, effects }, { ...contest, skills, exchanges });
}

function begin(context: CommandContext, command: HouseCommand): CommandResult {
  const { table, sender } = context;
  requireGM(sender);
  const one = requireCharacter(table, String(command.one));
  const other = requireCharacter(table, String(command.other));
  if (one.uuid === other.uuid) refuse("twoSides");
  for (const character of [one, other]) {
    if (character.pressure !== null) refuse("pressureInContest", { name: character.name });
    requireInPlay(character, table);
  }
  const skills: Contest["skills"] = [
    requireSkill(one, String(command.skill)),
    requireSkill(other, String(command.against || command.skill)),
  ];
  return {
    card: CONTEST.with(newHouseCard(context, command, [one, other]), {
      stakes: optionalText(command.stakes),
      skills,
      exchanges: [],
    }),
  };
}

/** `exchange` is the one that the sender saw. Opposition that has not rolled yet answers at once. */
function roll(context: CommandContext, command: HouseCommand): CommandResult {
  const { table } = context;
  const card = requireHouseCard(table, command);
  const roller = requirePlayersChoice(context, command.actor);
  const contest = contestOn(card);
  const side = sideIn(card, roller);
  const number = exchangeDue(contest);
  if (victorOf(contest) !== undefined) refuse("contestOver");
  if (command.exchange !== number) refuse("cardChanged");
  if (contest.exchanges[number]?.[side]) refuse("alreadyRolled", { name: roller.name });
  const opponent = requireOpponent(table, card, side);
  const theirs = otherSide(side);
  for (const character of [roller, opponent]) requireInPlay(character, table);

  const thrownBy = (character: Character, declared: Declaration): RollResult =>
    makeRoll(context, character, modifiersInContest(table, card, character, declared), card.options);
  const rolled = withContestRoll(card, number, side, thrownBy(roller, declarationIn(command, contest.skills[side])));
  if (opponent.kind === "hero" || contest.exchanges[number]?.[theirs]) return { card: rolled };
  return {
    card: withContestRoll(rolled, number, theirs, { ...thrownBy(opponent, { skill: contest.skills[theirs] }), by: "" }),
  };
}

/** On offer until the next exchange begins, and after the last. */
function reroll(context: CommandContext, command: HouseCommand): CommandResult {
  const { table, sender } = context;
  const card = requireHouseCard(table, command);
  const roller = requireOwned(context, String(command.actor));
  const { exchanges } = contestOn(card);
  const side = sideIn(card, roller);
  const number = exchanges.length - 1;
  if (number >= 0 && command.exchange !== number) refuse("exchangeOver");
  const first = exchanges[number]?.[side] ?? refuse("notRolledYet", { name: roller.name });
  if (first.by !== sender.id) requirePlayersChoice(context, roller.uuid);
  if (isRerolled(first)) refuse("alreadyRerolled");
  if (table.latestAction(roller.uuid) > first.action) refuse("rerollLapsed", { name: roller.name });
  requireOpponent(table, card, side);
  requireChip(roller);
  return { card: withContestRoll(card, number, side, makeReroll(context, first, card.options)) };
}

export const EXTENDED_CONTEST = new RuleKey("extendedContest");

export const extendedContest: RuleDefinition = {
  id: EXTENDED_CONTEST.id,
  theme: "dice",
  rule: { inForecast: true, commands: { begin, roll, reroll } },
};
