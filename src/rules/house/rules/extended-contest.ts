// Two sides trade opposed rolls on one card. Only the dice are stored, so a reroll changes the score by itself.
import type { HouseCard } from "../../cards/house";
import type { Character } from "../../character";
import { footingOfRoll } from "../../commands/roll";
import { sum } from "../../numbers";
import { outcomeOf } from "../../outcome";
import { optionalText, refuse } from "../../refusal";
import { ratedBy, skillListOf } from "../../skills";
import {
  type Request,
  requireCharacter,
  requireChip,
  requireGM,
  requireInPlay,
  requireOwned,
  type Table,
  type Verdict,
} from "../../table";
import {
  costsOf,
  type Declaration,
  type Footing,
  isRerolled,
  requireSkill,
  type Throw,
  throwDice,
  thrownAgain,
  totalOf,
} from "../../throws";
import { newHouseCard, requireHouseCard } from "../cards";
import { requireChooser } from "../choosing";
import type { HouseCommand, RuleMaker } from "../points";
import { Slot } from "../slots";

export const WINNING_SCORE = 3;
const POINTS = { failure: 0, tie: 0, success: 1, style: 2 };

/** The two sides are the card's participants, in their order. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export type Exchange = [Throw | null, Throw | null];

export interface Contest {
  stakes: string;
  /** What each side last rolled, and so rolls unless they choose otherwise. */
  skills: [string, string];
  exchanges: Exchange[];
}

const CONTEST = new Slot<Contest>("contest");

export function contestOn(card: HouseCard): Contest {
  return CONTEST.in(card) ?? refuse("cardGone");
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function pointsIn(exchange: Exchange, side: Side): number {
  const own = exchange[side];
  const other = exchange[otherSide(side)];
  return own && other ? POINTS[outcomeOf(totalOf(own) - totalOf(other))] : 0;
}

export function scoreOf({ exchanges }: Contest, side: Side): number {
  return sum(exchanges.map((exchange) => pointsIn(exchange, side)));
}

export function victorOf(contest: Contest): Side | undefined {
  return SIDES.find((side) => scoreOf(contest, side) >= WINNING_SCORE);
}

/** The number, from 0, of the exchange that the next roll belongs to. */
export function exchangeDue({ exchanges }: Contest): number {
  return exchanges.filter((exchange) => !exchange.includes(null)).length;
}

function sideIn({ participants }: HouseCard, { uuid }: Character): Side {
  return SIDES.find((side) => participants[side]?.uuid === uuid) ?? refuse("notOnCard");
}

function requireOpponent(table: Table, card: HouseCard, side: Side): Character {
  return table.character(card.participants[otherSide(side)]?.uuid ?? "") ?? refuse("opponentGone");
}

/** With the skills of the list that the contest began under. */
export function contestant({ options }: HouseCard, character: Character): Character {
  const skillList = skillListOf(options);
  return { ...character, skillList, skills: ratedBy(skillList, character.skills) };
}

/** By the rules that the contest began under, whatever has been switched since. */
export function footingInContest(table: Table, card: HouseCard, roller: Character, declared: Declaration): Footing {
  const targets = card.participants.flatMap(({ uuid }) => (uuid === roller.uuid ? [] : uuid));
  const command = { ...declared, actor: roller.uuid, action: "contest", targets } as const;
  return footingOfRoll(contestant(card, roller), command, { ...table, options: card.options });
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

function withThrow(card: HouseCard, number: number, side: Side, thrown: Throw): HouseCard {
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
  return CONTEST.on({ ...card, effects }, { ...contest, skills, exchanges });
}

function begin(request: Request, command: HouseCommand): Verdict {
  const { table, sender } = request;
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
    card: CONTEST.on(newHouseCard(request, command, [one, other]), {
      stakes: optionalText(command.stakes),
      skills,
      exchanges: [],
    }),
  };
}

/** `exchange` is the one that the sender saw. Opposition that has not rolled yet answers at once. */
function roll(request: Request, command: HouseCommand): Verdict {
  const { table } = request;
  const card = requireHouseCard(table, command);
  const roller = requireChooser(request, command.actor);
  const contest = contestOn(card);
  const side = sideIn(card, roller);
  const number = exchangeDue(contest);
  if (victorOf(contest) !== undefined) refuse("contestOver");
  if (command.exchange !== number) refuse("cardChanged");
  if (contest.exchanges[number]?.[side]) refuse("alreadyRolled", { name: roller.name });
  const opponent = requireOpponent(table, card, side);
  const theirs = otherSide(side);
  for (const character of [roller, opponent]) requireInPlay(character, table);

  const thrownBy = (character: Character, declared: Declaration): Throw =>
    throwDice(request, character, footingInContest(table, card, character, declared), card.options);
  const rolled = withThrow(card, number, side, thrownBy(roller, declarationIn(command, contest.skills[side])));
  if (opponent.kind === "hero" || contest.exchanges[number]?.[theirs]) return { card: rolled };
  return {
    card: withThrow(rolled, number, theirs, { ...thrownBy(opponent, { skill: contest.skills[theirs] }), by: "" }),
  };
}

/** On offer until the next exchange begins, and after the last. */
function reroll(request: Request, command: HouseCommand): Verdict {
  const { table, sender } = request;
  const card = requireHouseCard(table, command);
  const roller = requireOwned(request, String(command.actor));
  const { exchanges } = contestOn(card);
  const side = sideIn(card, roller);
  const number = exchanges.length - 1;
  if (number >= 0 && command.exchange !== number) refuse("exchangeOver");
  const first = exchanges[number]?.[side] ?? refuse("notRolledYet", { name: roller.name });
  if (first.by !== sender.id) requireChooser(request, roller.uuid);
  if (isRerolled(first)) refuse("alreadyRerolled");
  if (table.latestAction(roller.uuid) > first.action) refuse("rerollLapsed", { name: roller.name });
  requireOpponent(table, card, side);
  requireChip(roller);
  return { card: withThrow(card, number, side, thrownAgain(request, first, card.options)) };
}

export const extendedContest: RuleMaker = () => ({ inForecast: true, commands: { begin, roll, reroll } });
