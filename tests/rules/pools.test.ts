import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { isOut } from "../../src/rules/characters/character";
import { heroPoolMax, resized } from "../../src/rules/characters/pools";
import { addToTrack, applyEffects } from "../../src/rules/engine/effects";
import { LEDGER_LENGTH } from "../../src/rules/engine/ledger";
import { antagonist, full, Game, GM, hero, playerOf } from "./game";

const undo = (card) => ({ type: "undo", card: card.id });
let game;

function withGrit(value, max) {
  game.edit("Kit", { grit: { value, max } });
}

beforeEach(() => {
  game = new Game(hero("Kit"), antagonist("Voss", { shoot: 3 }));
});

describe("a hero's pools", () => {
  test("are 3 and half of two skills, rounded down", () => {
    const skills = { physique: 3, athletics: 2, nerve: 3, occult: 4 };
    expect([heroPoolMax(skills, "grit"), heroPoolMax(skills, "resolve"), heroPoolMax({}, "grit")]).toEqual([5, 6, 3]);
  });

  test("keep their damage when the maximum moves", () => {
    expect(resized({ value: 2, max: 4 }, 5)).toEqual({ value: 3, max: 5 });
    expect(resized({ value: 1, max: 5 }, 3)).toEqual({ value: 0, max: 3 });
  });
});

describe("recovery", () => {
  test("Grit 2 of 5 is 4 after the scene and 5 after the act", () => {
    withGrit(2, 5);
    const card = game.play(GM, { type: "endScene" });
    expect(card.rows[0].movements[0]).toEqual({ track: "grit", before: 2, after: 4, max: 5 });
    expect(game.grit("Kit")).toBe(4);
    game.play(GM, { type: "endAct" });
    expect(game.grit("Kit")).toBe(5);
  });

  test("a hero at 0 recovers like any other, and the opposition does not", () => {
    game.edit("Kit", { grit: { value: 0, max: 5 }, resolve: { value: 0, max: 4 } });
    game.edit("Voss", { grit: { value: 1, max: 5 } });
    game.play(GM, { type: "endScene" });
    expect([game.grit("Kit"), game.resolve("Kit"), game.grit("Voss")]).toEqual([3, 2, 1]);
  });

  test("two presses meant for one scene end only that one", () => {
    game.play(GM, { type: "endScene", scene: 0 });
    expect(game.refusal(GM, { type: "endScene", scene: 0 })).toBe("sceneAlreadyEnded");
  });
});

describe("undo", () => {
  test("Grit 3 takes 2, then 2; undoing the first leaves 1", () => {
    const first = game.hit("Voss", "Kit", 2);
    game.hit("Voss", "Kit", 2);
    game.play(GM, undo(first));
    expect(game.grit("Kit")).toBe(1);
  });

  test("Grit 1 takes 3 and gets back 1, only once", () => {
    withGrit(1, 5);
    const card = game.hit("Voss", "Kit", 3);
    expect(game.refusal(playerOf("Kit"), undo(card))).toBe("gmOnly");
    game.play(GM, undo(card));
    expect([game.grit("Kit"), isOut(game.character("Kit"))]).toEqual([1, false]);
    expect(game.refusal(GM, undo(card))).toBe("cardUndone");
  });

  test("leaves no damage behind when the maximum has since been lowered", () => {
    withGrit(5, 5);
    const card = game.hit("Voss", "Kit", 2);
    withGrit(2, 4);
    game.play(GM, undo(card));
    expect(game.grit("Kit")).toBe(4);
  });

  test("returns the chips that the card used", () => {
    const card = game.play(
      playerOf("Kit"),
      { type: "roll", action: "overcome", actor: "Kit", skill: "lore", plusOne: true },
      0,
    );
    game.play(playerOf("Kit"), { type: "reroll", card: card.id, actor: "Kit" }, 0);
    game.play(GM, { type: "giveChips", actor: "Kit", amount: 1 });
    game.play(GM, undo(card));
    expect(game.chips("Kit")).toBe(6);
  });

  test("is refused once the hit has dropped off the ledger, rather than guessed at", () => {
    const card = game.hit("Voss", "Kit", 2);
    for (let gift = 0; gift < LEDGER_LENGTH; gift++) game.play(GM, { type: "giveChips", actor: "Kit", amount: 1 });
    expect(game.character("Kit").ledger).toHaveLength(LEDGER_LENGTH);
    expect([game.refusal(GM, undo(card)), game.grit("Kit")]).toEqual(["cardTooOld", 1]);
  });
});

describe("for any run of hits, changes by hand and revisions", () => {
  const step = fc.oneof(
    fc.record({ hit: fc.integer({ min: 1, max: 3 }) }),
    fc.record({ setTo: fc.integer({ min: 0, max: 6 }) }),
    fc.record({ revise: fc.nat(), to: fc.integer({ min: 0, max: 3 }) }),
  );

  test("the pool is what the final amounts would have made it, and a repeat changes nothing", () => {
    fc.assert(
      fc.property(fc.array(step, { maxLength: 25 }), (steps) => {
        let kit = hero("Kit", {}, { grit: full(6) });
        const history = [];
        for (const { hit, setTo, revise, to } of steps) {
          const hits = history.filter(({ id }) => id);
          if (setTo !== undefined) {
            // Changes by hand with no hit between them count as one.
            const open = history.at(-1)?.open ? history.pop().amount : 0;
            history.push({ amount: open + setTo - kit.grit.value, open: true });
            kit = { ...kit, grit: { value: setTo, max: 6 } };
            continue;
          }
          const event = hit ? { id: `hit${history.length}`, amount: -hit } : hits[revise % hits.length];
          if (!event || (!hit && event.amount === -to)) continue;
          for (const earlier of history) earlier.open = false;
          if (hit) history.push(event);
          else event.amount = -to;
          const effects = [addToTrack("Kit", "grit", event.amount, event.id)];
          kit = applyEffects(kit, effects);
          expect(applyEffects(kit, effects)).toBe(kit);
          expect(kit.grit.value).toBe(
            history.reduce((value, { amount }) => Math.max(0, Math.min(6, value + amount)), 6),
          );
        }
      }),
      { seed: 1931, numRuns: 500 },
    );
  });
});
