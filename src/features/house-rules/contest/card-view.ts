// An extended contest's card: earlier exchanges a line each, the latest with its dice, then the score and the next roll.
import { objection } from "../../../platform/objection";
import { table } from "../../../platform/table";
import { say, sayRefusal } from "../../../platform/words";
import { isOpen } from "../../../rules/cards/base";
import type { HouseCard } from "../../../rules/cards/house";
import { ratingOf } from "../../../rules/character";
import {
  type Contest,
  contestant,
  contestOn,
  type Exchange,
  exchangeDue,
  footingInContest,
  otherSide,
  pointsIn,
  scoreOf,
  type Side,
  SIDES,
  victorOf,
  WINNING_SCORE,
} from "../../../rules/house/rules/extended-contest";
import { chanceToTieOrBeat, totalsOf } from "../../../rules/odds";
import { type Throw, totalOf } from "../../../rules/throws";
import type { Viewing } from "../../../ui/cards/registry";
import { declared, extrasView, withChipToSpare } from "../../../ui/declaring";
import { diceAndTerms, rerollNote } from "../../../ui/dice-view";
import { house } from "../../../ui/house-parts";
import { bonusLabel, listOf, optionsOf, percent, signed, skillName } from "../../../ui/labels";
import { type Block, type Button, commandOf, type HouseFace, mayPress } from "../face";

export const RULE = "extendedContest";

function nameOf({ participants }: HouseCard, side: Side): string {
  return participants[side]?.name ?? "";
}

function verdictOn(card: HouseCard, exchange: Exchange): string {
  const [one, other] = exchange;
  if (!one || !other) return "";
  const scorer = SIDES.find((side) => pointsIn(exchange, side) > 0);
  const totals = { one: signed(totalOf(one)), other: signed(totalOf(other)) };
  if (scorer === undefined) return say("House.extendedContest.tied", totals);
  return say("House.extendedContest.scored", {
    ...totals,
    name: nameOf(card, scorer),
    points: pointsIn(exchange, scorer),
  });
}

/** Lacking only a chip, they see it greyed with the reason. */
function rerollButtons(card: HouseCard, actor: string, exchange: number, roll: Throw): Button[] {
  const button = {
    act: "reroll",
    details: { card: card.id, actor, exchange },
    icon: "chip",
    label: say("Card.reroll"),
  };
  const refusal = objection(commandOf(RULE, button));
  if (!refusal) return [{ ...button, small: rerollNote(roll, card.options) }];
  return refusal.reason === "noChips" ? [{ ...button, small: sayRefusal(refusal), disabled: true }] : [];
}

function exchangeBlocks(card: HouseCard, { exchanges }: Contest): Block[] {
  const latest = exchanges.at(-1);
  if (!latest) return [];
  const facts = exchanges
    .slice(0, -1)
    .map((exchange, index) => ({ label: String(index + 1), text: verdictOn(card, exchange) }));
  const throws = card.participants.flatMap(({ uuid, name, img }, side): Block[] => {
    const roll = latest[side];
    return roll
      ? [
          {
            who: { name, img },
            dice: diceAndTerms(roll),
            buttons: rerollButtons(card, uuid, exchanges.length - 1, roll),
          },
        ]
      : [];
  });
  return [{ facts }, { heading: say("House.extendedContest.exchange", { number: exchanges.length }) }, ...throws];
}

function scoreBlock(card: HouseCard, contest: Contest): Block {
  const victor = victorOf(contest);
  const latest = contest.exchanges.at(-1);
  const score = say("House.extendedContest.score", {
    one: nameOf(card, 0),
    first: scoreOf(contest, 0),
    other: nameOf(card, 1),
    second: scoreOf(contest, 1),
  });
  const verdict = latest ? verdictOn(card, latest) : say("House.extendedContest.rule", { score: WINNING_SCORE });
  if (victor === undefined) return { result: { tone: "tie", headline: score, lines: [verdict] } };
  const isDefeat = card.participants[victor]?.kind !== "hero" && card.participants[otherSide(victor)]?.kind === "hero";
  return {
    result: {
      tone: isDefeat ? "failure" : "success",
      headline: say("House.extendedContest.won", { name: nameOf(card, victor) }),
      lines: [verdict, score],
    },
  };
}

/** The odds are given only against dice that are on the table, since they would tell of the other side's rating. */
function rollBlocks({ card, draft }: Viewing<HouseCard>, contest: Contest, side: Side): Block[] {
  const actor = card.participants[side]?.uuid ?? "";
  const exchange = exchangeDue(contest);
  const character = table.character(actor);
  if (!character || !mayPress(RULE, { act: "roll", details: { card: card.id, actor, exchange } })) return [];
  const roller = contestant(card, character);
  const key = `skill ${actor}`;
  const skills = roller.skillList.skills.toSorted((one, other) => ratingOf(roller, other) - ratingOf(roller, one));
  const skill = skills.find((each) => each === draft[key]) ?? contest.skills[side];
  const footing = footingInContest(table, card, withChipToSpare(roller), declared(draft, actor, skill));
  const against = contest.exchanges[exchange]?.[otherSide(side)];
  const small = against
    ? say("Card.winChance", {
        chance: percent(chanceToTieOrBeat(totalsOf(footing, card.options), totalOf(against) + 1)),
      })
    : "";
  const label = say("Card.rollWith", { skill: skillName(skill), bonus: bonusLabel(footing, card.options) });
  const isFirstChoice =
    roller.kind === "hero" || Boolean(against) || card.participants.every(({ kind }) => kind !== "hero");
  return [
    {
      heading: say("House.extendedContest.next", { name: roller.name, number: exchange + 1 }),
      choices: [{ key, label: say("Panel.skill"), options: optionsOf(skills, skill, skillName) }],
      parts: house.parts("choices", { draft, roller, action: "contest" }),
      extras: extrasView(draft, roller, [skill]),
      buttons: [
        { act: "roll", details: { card: card.id, actor, exchange, skill }, label, small, primary: isFirstChoice },
      ],
    },
  ];
}

function waitingBlocks(card: HouseCard, contest: Contest): Block[] {
  if (victorOf(contest) !== undefined) return [];
  if (!isOpen(card, table)) return [{ note: say("House.extendedContest.lapsed") }];
  const yetToRoll = card.participants.filter((_who, side) => !contest.exchanges[exchangeDue(contest)]?.[side]);
  const heroes = yetToRoll.filter(({ kind }) => kind === "hero");
  return [
    {
      note: say("House.extendedContest.waiting", {
        names: listOf((heroes.length > 0 ? heroes : yetToRoll).map(({ name }) => name)),
      }),
    },
  ];
}

export const contestCard: NonNullable<HouseFace["card"]> = (viewing) => {
  const { card } = viewing;
  const contest = contestOn(card);
  const rolls = SIDES.flatMap((side) => rollBlocks(viewing, contest, side));
  return {
    icon: "contest",
    kicker: contest.stakes || say("House.extendedContest.name"),
    title: say("House.extendedContest.title", { one: nameOf(card, 0), other: nameOf(card, 1) }),
    blocks: [
      ...exchangeBlocks(card, contest),
      scoreBlock(card, contest),
      ...(rolls.length > 0 ? rolls : waitingBlocks(card, contest)),
    ],
  };
};
