// Plausible commands for compels, absent heroes, cash, story fields, extended contests and the timer.
import { billOn } from "../../../src/house-rules/cash/bill";
import { DEBT_SIZES, debtsOf } from "../../../src/house-rules/cash/purse";
import { CLEARED } from "../../../src/house-rules/cash/rule";
import { contestOn, nextExchange } from "../../../src/house-rules/extended-contest/rule";
import { hooksOf } from "../../../src/house-rules/story/rule";

const move = (rule, act, details = {}) => ({ type: "house", rule, act, ...details });

function movesOn(card, table, pick, hero) {
  if (card.type === "roll") {
    const helper = table.party().find(({ benched }) => benched) ?? hero();
    const { uuid: actor } = pick([card.who, ...card.answers.map(({ who }) => who)]);
    return [
      move("absent", "pitchIn", {
        card: card.id,
        revision: card.revision,
        actor,
        helper: helper.uuid,
        payer: hero().uuid,
      }),
    ];
  }
  if (card.type !== "house" || card.participants.length === 0) return [];
  const on = (act, details = {}) =>
    move(card.rule, act, { card: card.id, actor: pick(card.participants).uuid, ...details });
  if (card.rule === "compels") return [on("accept"), on("decline", { name: "Stood firm" })];
  if (card.rule === "extendedContest") {
    const contest = contestOn(card);
    return [
      on("roll", { exchange: nextExchange(contest), plusOne: pick([true, false]) }),
      on("reroll", { exchange: contest.exchanges.length - 1 }),
    ];
  }
  if (card.rule !== "cash" || CLEARED.get(card)) return [];
  const takeBack = billOn(card, table)
    .debts.slice(0, 1)
    .map(({ id, actor }) => on("takeBack", { actor, debt: id }));
  return [
    on("putIn", { box: pick([0, 1, 2, 3]) }),
    on("borrow", { size: pick(DEBT_SIZES), name: "A favor" }),
    on(pick(["pay", "pay", "pay", "decline"])),
    ...takeBack,
  ];
}

export function moves(table, pick) {
  const party = table.party();
  if (party.length === 0) return [];
  const hero = () => pick(party);
  const rivals = [...party, ...table.recentCards.flatMap((card) => (card.type === "roll" ? card.who : []))];
  const one = hero();
  return [
    move("compels", "offer", { actor: hero().uuid, text: "Trouble" }),
    move("absent", pick(["leave", "comeBack", "comeBack"]), { actor: hero().uuid, reason: "Away" }),
    move("cash", pick(["ask", "ask", "unlock", "clear"]), { amount: pick([1, 2, 3, 7]), boxes: pick([0, 2, 3, 4]) }),
    ...debtsOf(one)
      .slice(0, 1)
      .map(({ id }) => move("cash", "settle", { actor: one.uuid, debt: id })),
    move("story", "pull", { actor: one.uuid, hook: hooksOf(one)[0] ?? "An old flame" }),
    move("extendedContest", "begin", { one: one.uuid, other: pick(rivals).uuid, skill: pick(one.skillList.skills) }),
    move("timer", pick(["start", "pause", "restart", "stop"])),
    ...table.recentCards.filter(({ state }) => state === "open").flatMap((card) => movesOn(card, table, pick, hero)),
  ];
}
