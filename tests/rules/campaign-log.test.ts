import { beforeEach, describe, expect, test } from "vitest";
import { ofKind } from "../../src/rules/engine/effects";
import { antagonist, Game, GM, hero, knack, on, playerOf } from "./game";
import { clue, pay, reroll, rollFor, staging, win } from "./story";

const KIT = playerOf("Kit");
const EMPTY = { scenes: [], learned: [], met: [], done: [], costs: [], badChoices: [], wounds: [] };
let game;

/** A minute passes on each side, since the log goes by when things happened. */
function boundary(type) {
  game.wait(1);
  const card = game.play(GM, { type });
  game.wait(1);
  return card;
}

const start = () => boundary("startSession");
const close = () => boundary("closeSession");
const reveal = (title, fields, heroes) => game.play(GM, { type: "revealClue", clue: clue(title, fields), heroes });
const ask = (question) => game.play(KIT, { type: "useKnack", actor: "Kit", knack: "Rites", question });
const learned = ({ log }) => log.learned.map(({ title }) => title);

beforeEach(() => {
  const knacks = [knack("Rites", "spend", { question: true })];
  game = new Game(hero("Kit", {}, { knacks }), hero("Dez"), antagonist("Voss", { deceit: 3 }));
  start();
});

describe("the log", () => {
  test("has what was learned, costs accepted, bad choices, wounds and chips", () => {
    game.play(GM, staging(game, "Docks"));
    reveal("Mud");
    reveal("The wire", { form: "telegram" });
    reveal("Mrs. Pell", { form: "person" });
    game.play(GM, on(ask("Who paid?"), "answerQuestion", { text: "Voss." }));
    game.play(KIT, { type: "addObjective", text: "Find the key" });
    game.play(KIT, { type: "tickOff", text: "Find the key", done: true });
    pay(game, []);
    game.hit("Voss", "Dez", 3, "deceit");
    game.play(GM, on(game.play(GM, { type: "noteFall", actor: "Dez" }), "badChoice", { text: "He bolts" }));
    game.edit("Dez", { wounds: [{ id: "rib", name: "Cracked rib" }] });
    const { card, effects } = game.attempt(GM, { type: "closeSession" });
    const [{ page, log, chips }] = ofKind(effects, "log");
    expect(log).toEqual({
      scenes: ["Docks"],
      learned: [
        { title: "Mud", text: "About Mud." },
        { title: "The wire", text: "" },
        { title: "Who paid?", text: "Voss." },
      ],
      met: ["Mrs. Pell"],
      done: ["Find the key"],
      costs: [{ name: "Kit", text: "The price" }],
      badChoices: [{ name: "Dez", text: "He bolts" }],
      wounds: [{ name: "Dez", text: "Cracked rib" }],
    });
    expect([page, chips.map(({ spent }) => spent)]).toEqual([card.id, [1, 0]]);
    expect(ofKind(game.attempt(GM, on(card, "undo")).effects, "log")).toMatchObject([{ page, held: false }]);
  });

  test("leaves out what was undone, rerolled away or only offered", () => {
    game.play(GM, on(reveal("Mud"), "undo"));
    reroll(game, pay(game, []), 1);
    game.play(GM, on(rollFor(game, {}, -1), "offerCost", { text: "Noise" }));
    game.play(GM, on(game.play(GM, staging(game, "Docks")), "undo"));
    expect(close().log).toEqual(EMPTY);
  });

  test("leaves out what only some know", () => {
    reveal("Mud", {}, ["Kit"]);
    game.play(GM, { type: "setFlag", name: "Voss knows" });
    const hidden = rollFor(game, {}, 0);
    game.hidden.add(hidden.id);
    game.play(GM, on(hidden, "offerCost", { text: "Seen" }));
    expect(close().log).toEqual(EMPTY);
  });

  test("of a second session repeats nothing from the first, even a clue that is won again", () => {
    reveal("Mud");
    reveal("Blood", {}, ["Kit"]);
    pay(game, []);
    close();
    start();
    win(game, [{ kind: "clue", clue: clue("Mud") }]);
    reveal("Blood");
    expect(close().log).toEqual({ ...EMPTY, learned: [{ title: "Blood", text: "About Blood." }] });
  });

  test("covers the whole evening though Start session was pressed late", () => {
    close();
    reveal("Mud");
    start();
    expect(learned(close())).toEqual(["Mud"]);
  });

  test("is written for an evening of clues alone, with no roll and no Start session", () => {
    close();
    expect(game.refusal(GM, { type: "closeSession" })).toBe("noSession");
    reveal("Mud");
    expect(learned(close())).toEqual(["Mud"]);
  });

  test.each([false, true])("takes in a session whose close was undone (the next had started: %s)", (hasStarted) => {
    reveal("Ash");
    const first = close();
    start();
    reveal("Mud");
    const second = close();
    if (hasStarted) start();
    game.play(GM, on(second, "undo"));
    expect(start().recap.page).toBe(first.id);
    expect(learned(close())).toEqual(["Mud"]);
  });
});

describe("the recap", () => {
  test("opens the next session with the last one's page and the open threads", () => {
    for (const text of ["Find the key", "Escape"]) game.play(KIT, { type: "addObjective", text });
    game.play(KIT, { type: "tickOff", text: "Escape", done: true });
    pay(game, [{ kind: "debt", text: "A favor" }]);
    for (const fields of [{ name: "Dawn" }, { name: "Treachery", secret: true }, { name: "Fuse" }])
      game.play(GM, { type: "addClock", size: 2, ...fields });
    win(game, [{ kind: "tick", clock: "Fuse", amount: 2 }]);
    ask("Who paid?");
    game.edit("Dez", { wounds: [{ id: "rib", name: "Cracked rib" }] });
    const { id } = close();
    expect(start().recap).toEqual({
      page: id,
      threads: [
        { kind: "objective", name: "", text: "Find the key" },
        { kind: "debt", name: "Kit", text: "A favor" },
        { kind: "clock", name: "", text: "Dawn" },
        { kind: "question", name: "Kit", text: "Who paid?" },
        { kind: "wound", name: "Dez", text: "Cracked rib" },
      ],
    });
  });

  test("is absent until a session has closed, and then survives any number of starts", () => {
    expect(start().recap).toBeNull();
    const { id } = close();
    expect(Array.from({ length: 6 }, () => start().recap.page)).toEqual(Array(6).fill(id));
  });
});
