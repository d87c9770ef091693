import { beforeEach, describe, expect, test } from "vitest";
import { privateTo } from "../../src/rules/engine/cards";
import { CLUE_FORMS } from "../../src/rules/model/story";
import { checklistOf, cluesKnownTo, isMet } from "../../src/rules/story/entries";
import { antagonist, Game, GM, hero, on, playerOf } from "./game";
import { clue, cluesOf, harm, pay, win } from "./story";

const KIT = playerOf("Kit");
const DEZ = playerOf("Dez");
const holds = (name, unless = false) => isMet({ name, unless }, game.story());
const pressedBy = (users, command) => users.map((user) => game.refusal(user, command));
let game;

beforeEach(() => {
  game = new Game(hero("Kit"), hero("Dez"), antagonist("Voss", {}));
});

describe("a clue", () => {
  const reveal = (heroes, fields) => ({ type: "revealClue", clue: clue("Mud", fields), heroes });
  const known = () => [KIT, DEZ, GM].map((user) => cluesOf(game, user).length);

  test.each(CLUE_FORMS)("set as a %s is revealed to everyone, until Undo", (form) => {
    const card = game.play(GM, reveal(undefined, { form }));
    expect([cluesKnownTo(DEZ, game.story()), privateTo(card)]).toMatchObject([[{ clue: clue("Mud", { form }) }], null]);
    game.play(GM, on(card, "undo"));
    expect(known()).toEqual([0, 0, 0]);
  });

  test("for one hero reaches only their player and the GM", () => {
    const card = game.play(GM, reveal(["Kit"]));
    expect([known(), privateTo(card)]).toMatchObject([[1, 0, 1], [{ uuid: "Kit" }]]);
  });

  test("can go to one hero and then to all, and undoing the second leaves the first", () => {
    game.play(GM, reveal(["Kit"]));
    const toAll = game.play(GM, reveal());
    expect(known()).toEqual([1, 1, 1]);
    game.play(GM, on(toAll, "undo"));
    expect(known()).toEqual([1, 0, 1]);
  });

  test("does not tell one hero who else has been told", () => {
    for (const name of ["Kit", "Dez"]) game.play(GM, reveal([name]));
    const told = (user) => cluesKnownTo(user, game.story())[0].to.map(({ name }) => name);
    expect([told(KIT), told(GM)]).toEqual([["Kit"], ["Kit", "Dez"]]);
  });

  test("is not revealed twice to the same people", () => {
    const steps = [["Kit"], ["Kit", "Kit"], ["Kit", "Dez"], ["Dez"], undefined, undefined];
    expect(steps.map((heroes) => game.refusal(GM, reveal(heroes)))).toEqual(
      Array(3).fill(["accepted", "alreadyRevealed"]).flat(),
    );
  });

  test.each([
    [KIT, reveal(), "gmOnly"],
    [GM, reveal([]), "nobodyAsked"],
    [GM, reveal(["Voss"]), "notAHero"],
    [GM, reveal(["Nobody"]), "characterGone"],
    [GM, reveal(undefined, { title: " " }), "noText"],
    [GM, reveal(undefined, { text: "x".repeat(2001) }), "textTooLong"],
  ])("refusal %#", (user, command, reason) => expect(game.refusal(user, command)).toBe(reason));

  test("that the GM strikes out stays out when its roll is closed, and can be revealed again", () => {
    const card = win(game, [{ kind: "clue", clue: clue("Mud") }, { kind: "chip" }]);
    const strike = { type: "strikeOut", entries: cluesKnownTo(GM, game.story())[0].entries };
    expect(pressedBy([KIT, GM, GM], strike)).toEqual(["gmOnly", "accepted", "notListed"]);
    game.play(GM, on(card, "close"));
    expect([known(), game.chips("Kit"), game.refusal(GM, reveal())]).toEqual([[0, 0, 0], 6, "accepted"]);
  });

  test("meets a condition that names it", () => {
    game.play(GM, reveal(["Kit"]));
    expect([holds("the mud"), holds("Mud", true), holds("Blood")]).toEqual([true, false, false]);
  });
});

describe("a flag", () => {
  const set = (name, then) => ({ type: "setFlag", name, then });

  test("is set once and cleared once, by the GM, however its name is typed", () => {
    expect([holds("Voss escaped"), holds("Voss escaped", true)]).toEqual([false, true]);
    expect(pressedBy([KIT, GM], set("Voss escaped"))).toEqual(["gmOnly", "accepted"]);
    expect([holds("voss ESCAPED!"), holds("Voss escaped", true), game.refusal(GM, set("voss escaped."))]).toEqual([
      true,
      false,
      "alreadyDone",
    ]);
    expect(pressedBy([KIT, GM, GM], { type: "clearFlag", name: "VOSS escaped" })).toEqual([
      "gmOnly",
      "accepted",
      "alreadyDone",
    ]);
    expect(holds("Voss escaped")).toBe(false);
  });

  test("is the GM's secret, and what follows from it falls on the party until Undo", () => {
    const card = game.play(GM, set("Flood", [harm(1)]));
    const state = () => [holds("Flood"), game.grit("Kit"), game.grit("Dez"), game.grit("Voss")];
    expect([privateTo(card), state()]).toEqual([[], [true, 2, 2, 5]]);
    game.play(GM, on(card, "undo"));
    expect(state()).toEqual([false, 3, 3, 5]);
  });

  test.each(["Alarm", "Alarm ".repeat(30)])("that two prices have set is cleared by one click (%#)", (text) => {
    for (const actor of ["Kit", "Dez"]) pay(game, [{ kind: "flag", text }], actor);
    game.play(GM, { type: "clearFlag", name: text });
    expect(holds(text)).toBe(false);
  });
});

describe("the checklist", () => {
  const add = (text) => ({ type: "addObjective", text });
  const tickOff = (text, done = true) => ({ type: "tickOff", text, done });
  const list = () => checklistOf(game.story()).map(({ text, who, done }) => [text, who, done]);
  const owe = (actor) => pay(game, [{ kind: "debt", text: "A favor" }], actor);

  test("is shared: any player adds to it, ticks it and unticks it, and two clicks count once", () => {
    expect(pressedBy([KIT, DEZ], add("Find the key"))).toEqual(["accepted", "alreadyListed"]);
    expect(pressedBy([DEZ, KIT], tickOff("find the key"))).toEqual(["accepted", "alreadyDone"]);
    expect(list()).toEqual([["Find the key", "", true]]);
    expect(pressedBy([KIT, DEZ], tickOff("Find the key", false))).toEqual(["accepted", "alreadyDone"]);
    expect(list()).toEqual([["Find the key", "", false]]);
  });

  test.each([
    [add(" "), "noText"],
    [add("x".repeat(121)), "textTooLong"],
    [tickOff("Escape"), "notListed"],
  ])("refusal %#", (command, reason) => expect(game.refusal(KIT, command)).toBe(reason));

  test("an objective that is struck out leaves no tick behind", () => {
    game.play(KIT, add("Escape"));
    game.play(KIT, tickOff("Escape"));
    game.play(GM, { type: "strikeOut", entries: checklistOf(game.story())[0].entries });
    game.play(KIT, add("Escape"));
    expect(list()).toEqual([["Escape", "", false]]);
  });

  test("an objective that was met before it was set arrives ticked", () => {
    win(game, [{ kind: "done", text: "Escape" }]);
    expect(list()).toEqual([]);
    win(game, [{ kind: "objective", text: "Escape" }]);
    expect(list()).toEqual([["Escape", "", true]]);
  });

  test("a debt that two heroes owe is one line", () => {
    ["Kit", "Dez"].forEach(owe);
    expect(list()).toEqual([["A favor", "Kit, Dez", false]]);
  });

  test("a debt that was paid is open again when it is run up again", () => {
    owe("Kit");
    game.play(KIT, tickOff("A favor"));
    const second = owe("Dez");
    expect(list()).toEqual([["A favor", "Dez", false]]);
    game.play(DEZ, tickOff("A favor"));
    expect(list()).toEqual([["A favor", "Dez", true]]);
    game.play(DEZ, tickOff("A favor", false));
    expect(list()).toEqual([["A favor", "Dez", false]]);
    game.play(GM, on(second, "undo"));
    expect(list()).toEqual([["A favor", "Kit", true]]);
  });
});

test("the GM reads text aloud to everyone, and can withdraw it", () => {
  const read = (text) => ({ type: "readAloud", text });
  const card = game.play(GM, read(" The fog lifts. "));
  expect([card.text, privateTo(card)]).toEqual(["The fog lifts.", null]);
  expect(pressedBy([KIT, GM, GM], on(card, "undo"))).toEqual(["gmOnly", "accepted", "cardUndone"]);
  expect([
    game.refusal(KIT, read("Hush")),
    game.refusal(GM, read("")),
    game.refusal(GM, read("x".repeat(5001))),
  ]).toEqual(["gmOnly", "noText", "textTooLong"]);
});
