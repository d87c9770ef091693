import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { WOUNDS } from "../../src/house-rules/wounds/rule";
import { hitOn } from "../../src/rules/rolls/roll-card";
import { playing } from "../house/house";
import { antagonist, full, Game, GM, hero, mooks, on, playerOf } from "./game";

const KIT = playerOf("Kit");
const defend = (card, total) =>
  game.play(KIT, on(card, "defend", { actor: "Kit", skill: card.answers[0].skills[0] }), total);
let game;

function openFight(warningShots = true, rules = {}) {
  const enemies = [
    antagonist("Voss", { shoot: 3, deceit: 3 }, { house: { weapon: 2, scale: 1 } }),
    mooks("Toughs", 12, { armed: true }),
  ];
  game = playing(new Game(hero("Kit"), hero("Dez"), ...enemies), rules);
  game.startFight();
  game.combat.warningShots = warningShots;
}

beforeEach(() => openFight());

test("a hit in round 1 leaves a hero at Grit 1, and its card says why", () => {
  const card = game.hit("Voss", "Kit", 3);
  expect([game.grit("Kit"), hitOn(card, card.answers[0])]).toMatchObject([
    1,
    { damage: 2, notes: [{ key: "Hit.warningShot" }] },
  ]);
  game.play(GM, on(card, "undo"));
  expect(game.grit("Kit")).toBe(3);
});

test("a lighter hit is as it was", () => {
  const card = game.hit("Voss", "Kit", 2);
  expect([game.grit("Kit"), hitOn(card, card.answers[0]).notes]).toEqual([1, []]);
});

test.each([
  ["in round 2", () => game.nextRound()],
  ["in a fight without them", () => openFight(false)],
])("a hit %s can put a hero out", (_when, prepare) => {
  prepare();
  game.hit("Voss", "Kit", 3);
  expect(game.grit("Kit")).toBe(0);
});

test("they spare neither Resolve nor enemies", () => {
  game.hit("Voss", "Kit", 3, "deceit");
  for (const shooter of ["Kit", "Dez"]) game.attack(shooter, "shoot", "Voss", 4, -4);
  expect([game.resolve("Kit"), game.grit("Voss")]).toEqual([0, 0]);
});

test("a shot fired in round 1 is still a warning when it is answered in round 2", () => {
  const card = game.attack("Voss", "shoot", "Kit", 4);
  game.nextRound();
  defend(card, -4);
  expect(game.grit("Kit")).toBe(1);
});

test("a hero who defends automatically is spared too", () => {
  game.edit("Kit", { defendsAutomatically: true });
  for (const shooter of ["Voss", "Toughs"]) game.attack(shooter, "shoot", "Kit", 4, -4);
  expect(game.grit("Kit")).toBe(1);
});

test("stress boxes that run out before Grit does are not overflowed", () => {
  openFight(true, { stress: {} });
  game.edit("Kit", { grit: full(7) });
  for (let shot = 0; shot < 6; shot++) game.hit("Voss", "Kit", 3);
  expect(game.grit("Kit")).toBe(3);
});

test("a hit that has landed does not grow when its card is closed after the hero was healed", () => {
  const first = game.hit("Toughs", "Kit", 2);
  const second = game.hit("Voss", "Kit", 3);
  game.play(GM, on(first, "undo"));
  const before = game.grit("Kit");
  game.play(GM, on(second, "close"));
  expect(game.grit("Kit")).toBe(before);
});

test("a wound taken for one hit stays when its card is closed after another has landed", () => {
  game.options.wounds = true;
  const { id } = game.hit("Voss", "Kit", 2);
  game.play(KIT, WOUNDS.command("take", { card: id, actor: "Kit", name: "Cracked rib" }));
  game.hit("Toughs", "Kit", 3);
  game.play(GM, { type: "close", card: id });
  expect([game.grit("Kit"), game.character("Kit").wounds.length]).toEqual([1, 1]);
});

test.each([{}, { stress: {} }, { weapons: {}, scale: {} }])(
  "no run of attacks, defenses, rerolls and undos in round 1 puts a hero out, under the house rules %j",
  (rules) => {
    const total = fc.integer({ min: -4, max: 4 });
    const step = fc.tuple(fc.constantFrom("defend", "defend", "reroll", "undo"), fc.nat(3), total);
    let lowest = Infinity;
    fc.assert(
      fc.property(
        fc.tuple(total, total, total, total),
        fc.array(step, { minLength: 6, maxLength: 14 }),
        (totals, steps) => {
          openFight(true, rules);
          const cards = totals.map((each, index) => game.attack(index === 0 ? "Voss" : "Toughs", "shoot", "Kit", each));
          for (const [type, index, dice] of steps) {
            game.attempt(GM, { type, card: cards[index].id, actor: "Kit", skill: "athletics" }, dice);
            lowest = Math.min(lowest, game.grit("Kit"));
            expect(game.grit("Kit")).toBeGreaterThan(0);
          }
        },
      ),
      { seed: 1931, numRuns: 25 },
    );
    expect(lowest).toBe(1);
  },
);
