import { beforeEach, describe, expect, test } from "vitest";
import { hasFallToNote } from "../../src/rules/commands/breaking";
import { privateTo } from "../../src/rules/engine/cards";
import { antagonist, full, Game, GM, hero, horror, mooks, on, playerOf, rolls } from "./game";

const DEZ = playerOf("Dez");
const note = (actor = "Dez") => ({ type: "noteFall", actor });
const choose = (card, text) => on(card, "badChoice", { text });
const isDue = (uuid = "Dez") => hasFallToNote(game.character(uuid));
const frighten = (margin = 3) => game.hit("Voss", "Dez", margin, "deceit");
let game;

beforeEach(() => {
  const idol = horror("Idol", {}, { grit: full(0), resolve: full(8) });
  game = new Game(hero("Dez"), antagonist("Voss", { deceit: 3 }), mooks("Toughs", 2), idol);
});

describe("Grit 0", () => {
  test("leaves a hero able to roll Overcome, and not to attack or make a Setup", () => {
    game.hit("Voss", "Dez", 3);
    const refusal = (action) => game.refusal(DEZ, rolls("Dez", "shoot", { action, targets: ["Voss"] }));
    expect(["overcome", "attack", "setup"].map(refusal)).toEqual(["needsDice", "isOut", "isOut"]);
    expect(isDue()).toBe(false);
  });
});

describe("Resolve 0", () => {
  test("leaves the hero present and able to act", () => {
    game.startFight();
    frighten();
    expect([game.resolve("Dez"), game.waiting().includes("Dez")]).toEqual([0, true]);
    expect(game.refusal(DEZ, rolls("Dez", "shoot", { action: "attack", targets: ["Voss"] }))).toBe("needsDice");
  });

  test("asks for the bad choice once for each fall", () => {
    frighten(2);
    expect(game.refusal(GM, note())).toBe("alreadyDone");
    frighten(1);
    expect(privateTo(game.play(GM, note()))).toMatchObject([{ name: "Dez" }]);
    frighten();
    expect([isDue(), game.refusal(GM, note())]).toEqual([false, "alreadyDone"]);
    game.play(GM, { type: "endScene" });
    expect(isDue()).toBe(false);
    frighten();
    expect(game.play(GM, note())).toMatchObject({ type: "breaking", state: "open", agreed: false });
  });

  test("undoing the rest between two falls leaves only the first on record", () => {
    frighten();
    const first = game.play(GM, note());
    const rest = game.play(GM, { type: "endScene" });
    frighten();
    const second = game.play(GM, note());
    game.play(GM, on(rest, "undo"));
    expect(game.refusal(DEZ, choose(second, "I hide"))).toBe("cardClosed");
    expect(game.play(DEZ, choose(first, "I hide")).choice).toBe("I hide");
    expect(game.character("Dez").holdings.map(({ id }) => id)).toEqual([first.id]);
    expect(isDue()).toBe(false);
  });

  test("the player suggests and the GM decides", () => {
    frighten();
    const card = game.play(GM, note());
    expect(game.play(DEZ, choose(card, "I hide"))).toMatchObject({ choice: "I hide", agreed: false });
    expect(game.play(GM, choose(card, "He drops the map"))).toMatchObject({ choice: "He drops the map", agreed: true });
    expect([DEZ, GM].map((seat) => game.refusal(seat, choose(card, "Again")))).toEqual(["alreadyDone", "alreadyDone"]);
  });

  test.each([
    ["a reroll that saves the hero", (hit) => game.play(DEZ, on(hit, "reroll", { actor: "Dez" }), 1)],
    ["an undo", (hit) => game.play(GM, on(hit, "undo"))],
  ])("%s withdraws the fall", (_what, save) => {
    const hit = frighten();
    const card = game.play(GM, note());
    save(hit);
    expect(game.play(GM, note())).toMatchObject({ id: card.id, state: "undone" });
    expect([isDue(), game.refusal(DEZ, choose(card, "I hide"))]).toEqual([false, "cardUndone"]);
  });

  test("a choice that was agreed stays on record when the fall is withdrawn", () => {
    const hit = frighten();
    const card = game.play(GM, choose(game.play(GM, note()), "He bolts"));
    game.play(GM, on(hit, "undo"));
    game.play(GM, note());
    expect([game.card(card.id), isDue()]).toEqual([card, false]);
  });

  test.each(["Voss", "Idol"])("%s breaks too, and the GM says how", (villain) => {
    for (let blow = 0; blow < 3; blow++) game.attack("Dez", "nerve", villain, 4, -4);
    const card = game.play(GM, note(villain));
    expect([game.refusal(DEZ, choose(card, "Surrenders")), game.play(GM, choose(card, "Flees")).agreed]).toEqual([
      "notYours",
      true,
    ]);
  });

  test("mooks simply drop", () => {
    game.attack("Dez", "nerve", "Toughs", 4, -4);
    expect([game.grit("Toughs"), isDue("Toughs")]).toEqual([0, false]);
  });
});
