import { expect, test } from "vitest";
import { billOn, shortfallOf } from "../../src/house-rules/cash/bill";
import { boxesOf, debtsOf, hasRoomFor } from "../../src/house-rules/cash/purse";
import { addRuleDefinition } from "../../src/rules/engine/registry";
import { FIELD_MANUAL } from "../../src/rules/model/skills";
import { GM, on, playerOf } from "../rules/game";
import { houseCommand, playing } from "./house";
import { dez, kit, opal, tableWith } from "./story-table";

const cash = (act, details = {}) => houseCommand("cash", act, details);
const putIn = (card, actor, box) => cash("putIn", { card: card.id, actor, box });
const borrow = (card, actor, size, name = `A ${size} favor`) => cash("borrow", { card: card.id, actor, size, name });
const pay = (card) => cash("pay", { card: card.id });
const free = (game, uuid) => boxesOf(game.character(uuid), game).flatMap(({ worth, spent }) => (spent ? [] : worth));
const owed = (game, uuid) => debtsOf(game.character(uuid)).map(({ size }) => size);
const short = (game, card) => shortfallOf(billOn(game.card(card.id), game));

function billed(amount, boxes = 1, others = {}) {
  const game = tableWith({ cash: {}, ...others });
  if (boxes > 0) game.play(GM, cash("unlock", { boxes }));
  return { game, card: game.play(GM, cash("ask", { amount })) };
}

test("there are no boxes at first, and the GM unlocks up to four for everyone", () => {
  const { game, card } = billed(1, 0);
  expect(game.refusal(kit, putIn(card, "Kit", 1))).toBe("noSuchBox");
  game.play(GM, cash("unlock", { boxes: 4 }));
  expect([free(game, "Kit"), free(game, "Opal")]).toEqual([
    [1, 2, 3, 4],
    [1, 2, 3, 4],
  ]);
  expect([5, -1, 4, "2"].map((boxes) => game.refusal(GM, cash("unlock", { boxes })))).toEqual([
    "boxCount",
    "boxCount",
    "alreadyDone",
    "notAWholeNumber",
  ]);
});

test("a bill of 3 is met by three heroes' 1-boxes, which are spent only when the group pays", () => {
  const { game, card } = billed(3);
  game.play(kit, putIn(card, "Kit", 1));
  game.play(dez, putIn(card, "Dez", 1));
  expect(game.refusal(kit, pay(card))).toBe("billShort");
  game.play(opal, putIn(card, "Opal", 1));
  expect(free(game, "Kit")).toEqual([1]);
  game.play(kit, pay(card));
  expect(["Kit", "Dez", "Opal"].flatMap((uuid) => free(game, uuid))).toEqual([]);
  expect(game.refusal(dez, pay(card))).toBe("billAnswered");
});

test("a bill of 3 is met by one 1-box and a mild debt, and an undo gives both back", () => {
  const { game, card } = billed(3);
  game.play(kit, putIn(card, "Kit", 1));
  game.play(kit, borrow(card, "Kit", "mild"));
  expect(game.refusal(dez, borrow(card, "Dez", "mild"))).toBe("billCovered");
  game.play(kit, pay(card));
  expect([free(game, "Kit"), owed(game, "Kit")]).toEqual([[], ["mild"]]);
  game.play(GM, on(card, "undo"));
  expect([free(game, "Kit"), owed(game, "Kit")]).toEqual([[1], []]);
});

test("debts are worth 2, 4 and 6, one of each, with a second mild one at Contacts +3", () => {
  const { game, card } = billed(30);
  const left = ["mild", "moderate", "severe"].map((size) => short(game, game.play(opal, borrow(card, "Opal", size))));
  expect(left).toEqual([28, 24, 18]);
  for (const size of ["mild", "moderate", "severe"])
    expect(game.refusal(opal, borrow(card, "Opal", size))).toBe("noRoomForDebt");
  const sizes = ["mild", "mild", "mild", "severe", "severe"];
  expect(sizes.map((size) => game.refusal(dez, borrow(card, "Dez", size)))).toEqual([
    "accepted",
    "accepted",
    "noRoomForDebt",
    "accepted",
    "noRoomForDebt",
  ]);
});

test("another skill list's counterpart of Contacts counts, and a list with none gives no second mild debt", () => {
  const rooms = [
    [{ network: "contacts" }, { contacts: "network" }],
    [{}, {}],
  ].map(([from, standIns]) => {
    const game = tableWith({});
    addRuleDefinition({ id: "otherList", rule: { skills: { ...FIELD_MANUAL, skills: ["network"], from, standIns } } });
    game.options = { ...game.options, house: [{ id: "otherList", settings: {} }] };
    return hasRoomFor(game.character("Dez"), "mild", [{ size: "mild", name: "First" }]);
  });
  expect(rooms).toEqual([true, false]);
});

test("each hero puts in one box, and can change their mind about it or about a debt", () => {
  const { game, card } = billed(9, 3);
  expect([1, 3, 0].map((box) => short(game, game.play(kit, putIn(card, "Kit", box))))).toEqual([8, 6, 9]);
  const [{ id: debt }] = billOn(game.play(kit, borrow(card, "Kit", "severe")), game).debts;
  expect(game.refusal(dez, cash("takeBack", { card: card.id, actor: "Dez", debt }))).toBe("debtGone");
  expect(short(game, game.play(kit, cash("takeBack", { card: card.id, actor: "Kit", debt })))).toBe(9);
});

test("a debt that the boxes have made needless is not taken", () => {
  const { game, card } = billed(2, 2);
  game.play(kit, borrow(card, "Kit", "mild"));
  game.play(dez, putIn(card, "Dez", 2));
  game.play(dez, pay(card));
  expect([owed(game, "Kit"), free(game, "Dez")]).toEqual([[], [1]]);
});

test("a box or a debt promised to two bills pays only one", () => {
  const { game, card } = billed(3);
  const second = game.play(GM, cash("ask", { amount: 3 }));
  for (const bill of [card, second])
    for (const command of [putIn(bill, "Kit", 1), borrow(bill, "Kit", "mild")]) game.play(kit, command);
  game.play(kit, pay(card));
  expect([short(game, second), game.refusal(kit, pay(second))]).toEqual([3, "billShort"]);
});

test("the group may refuse, and then nothing is spent", () => {
  const { game, card } = billed(1);
  game.play(kit, putIn(card, "Kit", 1));
  game.play(dez, cash("decline", { card: card.id }));
  expect([game.refusal(kit, pay(card)), free(game, "Kit")]).toEqual(["billAnswered", [1]]);
});

test("boxes and debts outlast scenes and the switch, until the GM clears and settles them", () => {
  const { game, card } = billed(4);
  for (const command of [putIn(card, "Kit", 1), putIn(card, "Dez", 1), borrow(card, "Kit", "mild"), pay(card)])
    game.play(GM, command);
  playing(game, {});
  for (const type of ["endScene", "endAct", "endScene", "startSession"]) game.play(GM, { type });
  playing(game, { cash: {} });
  expect(free(game, "Kit")).toEqual([]);
  game.play(GM, cash("clear"));
  expect([free(game, "Kit"), free(game, "Dez"), owed(game, "Kit")]).toEqual([[1], [1], ["mild"]]);
  expect(game.refusal(GM, cash("clear"))).toBe("nothingSpent");
  const settle = cash("settle", { actor: "Kit", debt: debtsOf(game.character("Kit"))[0].id });
  expect([kit, GM, GM].map((sender) => game.refusal(sender, settle))).toEqual(["gmOnly", "accepted", "debtGone"]);
  expect(owed(game, "Kit")).toEqual([]);
});

test("undoing an old bill does not free a box that a later one spent", () => {
  const { game, card } = billed(1);
  for (const command of [putIn(card, "Kit", 1), pay(card), cash("clear")]) game.play(GM, command);
  const later = game.play(GM, cash("ask", { amount: 1 }));
  for (const command of [putIn(later, "Kit", 1), pay(later), on(card, "undo")]) game.play(GM, command);
  expect(free(game, "Kit")).toEqual([]);
});

test("bad senders and bad details are refused, and an absent hero is not billed", () => {
  const { game, card } = billed(3, 1, { absent: {} });
  for (const command of [cash("ask", { amount: 1 }), cash("unlock", { boxes: 2 }), cash("clear")])
    expect(game.refusal(kit, command)).toBe("gmOnly");
  expect([0, 1.5].map((amount) => game.refusal(GM, cash("ask", { amount })))).toEqual([
    "billTooSmall",
    "notAWholeNumber",
  ]);
  expect(game.refusal(dez, putIn(card, "Kit", 1))).toBe("notYours");
  expect(game.refusal(playerOf(), cash("decline", { card: card.id }))).toBe("notOnBill");
  expect(game.refusal(kit, borrow(card, "Kit", "ruinous"))).toBe("unknownChoice");
  expect(game.refusal(kit, borrow(card, "Kit", "mild", " "))).toBe("noText");
  game.play(GM, houseCommand("absent", "leave", { actor: "Opal", reason: "Ill" }));
  expect(game.refusal(opal, putIn(game.play(GM, cash("ask", { amount: 1 })), "Opal", 1))).toBe("heroAbsent");
});

test("the box of a hero who has since left pays nothing", () => {
  const { game, card } = billed(1, 1, { absent: {} });
  game.play(opal, putIn(card, "Opal", 1));
  game.play(GM, houseCommand("absent", "leave", { actor: "Opal", reason: "Ill" }));
  expect(game.refusal(kit, pay(card))).toBe("billShort");
});

test("a promised debt that boxes made needless comes back when a box is taken out", () => {
  const { game, card } = billed(2);
  game.play(kit, borrow(card, "Kit", "mild"));
  game.play(dez, putIn(card, "Dez", 1));
  game.play(opal, putIn(card, "Opal", 1));
  game.play(opal, putIn(card, "Opal", 0));
  game.play(kit, pay(card));
  expect(owed(game, "Kit")).toEqual(["mild"]);
});

test("a refusal to pay names who pressed, who can take it back, as can the GM", () => {
  const { game, card } = billed(1);
  const [decline, reopen] = ["decline", "reopen"].map((act) => cash(act, { card: card.id }));
  game.play(kit, putIn(card, "Kit", 1));
  expect(billOn(game.play(dez, decline), game).by.name).toBe(dez.name);
  expect([game.refusal(kit, reopen), game.refusal(dez, reopen)]).toEqual(["gmOnly", "accepted"]);
  game.play(dez, decline);
  game.play(GM, reopen);
  expect(game.refusal(kit, pay(card))).toBe("accepted");
});
