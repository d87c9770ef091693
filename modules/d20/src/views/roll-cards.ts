// The cards of skill rolls, contests, passive Attention and initiative.
import type { Block, HouseCard, HouseCardView } from "field-manual-1931";
import { isCharacter } from "../rules/being";
import type { Check, Contest, Initiative, Watch } from "../rules/cards";
import { marginOf, scoreOf } from "../rules/commands/contests";
import type { D20Roll } from "../rules/d20";
import { MODULE_ID } from "../rules/engine";
import { press, toolkit } from "../system";
import { diceOf, dueBlocks, totalsOf, isInPlainSight } from "./rolls";
import { checkName, joined, plain, say, signed, skillName } from "./words";

function resultOf({ total }: D20Roll, dc: number | null): Block["result"] {
  if (dc === null) return undefined;
  const tone = total >= dc ? "success" : "failure";
  return { tone, headline: say(`Check.${tone}`), lines: [say("Check.margin", { margin: signed(total - dc), dc })] };
}

function dcBlocks(card: HouseCard, draft: Record<string, string>): Block[] {
  if (!game.user.isGM || card.state !== "open") return [];
  const button = { act: "typedDC", details: { card: card.id }, label: say("Check.setDC") };
  return [{ input: { key: "dc", label: say("Check.dc"), value: draft.dc ?? "" }, buttons: [button] }];
}

export function checkCard(
  card: HouseCard,
  { skill, dc, rollers }: Check,
  draft: Record<string, string>,
  isSlip: boolean,
): HouseCardView {
  const rolled = rollers.flatMap(({ who, roll }) => (roll ? { who, roll, result: resultOf(roll, dc) } : []));
  const [only] = rollers.length === 1 ? rollers : [];
  const results = rolled.map(({ who, roll, result }): Block => ({ ...(!only && { who }), dice: diceOf(roll), result }));
  const briefs = rolled.map(({ who, roll, result }) => `${who.name}: ${result?.headline ?? plain(roll.total)}`);
  return {
    kicker: only?.who.name ?? say("Check.asked"),
    title: checkName(skill, dc),
    ...(only ? { portrait: only.who.img } : { icon: "ask" }),
    brief: { text: briefs.join("; "), tone: only && rolled[0]?.result?.tone, totals: totalsOf([only?.roll]) },
    blocks: isSlip ? dueBlocks(card) : [...results, ...dueBlocks(card), ...dcBlocks(card, draft)],
  };
}

function contestResult(contest: Contest): Block["result"] {
  const { wins, winner } = scoreOf(contest);
  const [first] = contest.sides;
  const margins = contest.exchanges.map(marginOf).filter((margin) => margin !== null);
  if (margins.length === 0 || !first) return undefined;
  const score = say("Contest.score", { first: wins[0], second: wins[1] });
  const lines = [
    say("Contest.margin", { name: first.who.name, margins: margins.map(signed).join(", "), bar: signed(contest.bar) }),
  ];
  if (winner === null) return { tone: "tie", headline: score, lines };
  const headline = say("Contest.wins", { name: contest.sides[winner]?.who.name ?? "" });
  return {
    tone: winner === 0 ? "success" : "failure",
    headline,
    lines: contest.bestOf > 1 ? [`${score}.`, ...lines] : lines,
  };
}

export function contestCard(card: HouseCard, contest: Contest, isSlip: boolean): HouseCardView {
  const { sides, exchanges, bar, bestOf } = contest;
  const latest = exchanges.at(-1) ?? [];
  const rolls = sides.flatMap(({ who, skill }, side): Block[] => {
    const roll = latest[side];
    return roll ? [{ who: { ...who, says: skillName(skill) }, dice: diceOf(roll) }] : [];
  });
  const result = contestResult(contest);
  const bars = toolkit().offered(
    { id: MODULE_ID },
    { ...press("setBar", { card: card.id, bar: bar + 1 }), label: say("Contest.raise") },
    { ...press("setBar", { card: card.id, bar: bar - 1 }), label: say("Contest.lower") },
  );
  return {
    kicker: joined([say("Contest.title"), bestOf > 1 && say("Contest.bestOf", { count: bestOf })]),
    title: sides.map(({ who }) => who.name).join(say("Contest.versus")),
    icon: "contest",
    brief: { text: result?.headline ?? "", tone: result?.tone, totals: totalsOf(latest) },
    blocks: isSlip
      ? [{ text: result?.headline }, ...dueBlocks(card)]
      : [...rolls, { result }, ...dueBlocks(card), { buttons: bars }],
  };
}

export function watchCard({ watchers, hiders }: Watch): HouseCardView {
  const blocks = hiders.map(({ who, roll }): Block => {
    const rivals = watchers.filter((watcher) => isCharacter(watcher.who) !== isCharacter(who));
    const noticing = rivals.filter((watcher) => watcher.roll.total >= roll.total).map((watcher) => watcher.who.name);
    const lines = rivals.map(
      (watcher) => `${watcher.who.name} ${plain(watcher.roll.total)} (${signed(watcher.roll.total - roll.total)}).`,
    );
    const headline =
      noticing.length > 0 ? say("Watch.noticed", { names: noticing.join(", ") }) : say("Watch.unnoticed");
    return { who, dice: diceOf(roll), result: { tone: noticing.length > 0 ? "success" : "failure", headline, lines } };
  });
  const text = blocks.map(({ who, result }) => `${who?.name}: ${result?.headline}`).join("; ");
  return { title: say("Watch.title"), icon: "hidden", brief: { text }, blocks };
}

export function initiativeCard({ rollers }: Initiative): HouseCardView {
  const known = rollers.filter(({ who }) => game.user.isGM || isInPlainSight(who));
  const blocks = known.map(({ who, roll }): Block => {
    const sum = say("Turn.rolled", {
      natural: roll.natural,
      body: signed(roll.total - roll.natural),
      total: plain(roll.total),
    });
    return { who: { ...who, says: sum } };
  });
  const text = known.map(({ who, roll }) => `${who.name} ${plain(roll.total)}`).join(", ");
  return { title: say("Turn.initiativeTitle"), icon: "contest", brief: { text }, blocks };
}
