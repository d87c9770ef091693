import { expect, test } from "vitest";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { readSources } from "../../tools/build/pack-sources";
import { ROOT } from "../../tools/build/project";
import { Game, GM, hero, knack, on, playerOf, rolls } from "./game";

const HEROES = readSources(ROOT, "heroes").map(({ entry: { name, system, items } }) =>
  hero(name, system.skills, { knacks: items.map((item) => knack(item.name, item.system.shape, item.system)) }),
);
const KNACKS = HEROES.flatMap((owner) => owner.knacks.map((one) => ({ ...one, owner })));

test("the eight heroes have 24 Knacks, and each hero has a +2 and a spend 1", () => {
  expect([HEROES.length, KNACKS.length]).toEqual([8, 24]);
  for (const { knacks } of HEROES)
    expect(knacks.map(({ shape }) => shape)).toEqual(expect.arrayContaining(["bonus", "spend"]));
});

test.each(KNACKS.filter(({ shape }) => shape === "bonus"))("$name adds 2 to $skill", ({ id, skill, owner }) => {
  const game = new Game(owner);
  const card = game.play(playerOf(owner.uuid), rolls(owner.uuid, skill, { knack: id }), 0);
  expect([totalOf(card.roll), game.chips(owner.uuid)]).toEqual([(owner.skills[skill] ?? 0) + 2, 5]);
});

test.each(KNACKS.filter(({ shape }) => shape !== "bonus"))(
  "$name is used as its label says",
  ({ id, shape, question, owner }) => {
    const game = new Game(owner);
    const card = game.play(playerOf(owner.uuid), { type: "useKnack", actor: owner.uuid, knack: id, question: "Why?" });
    game.attempt(GM, on(card, "answerQuestion", { text: "Because." }));
    expect([game.chips(owner.uuid), game.facts.size]).toEqual([shape === "spend" ? 4 : 5, question ? 1 : 0]);
  },
);

test("two of the eight can work a ritual", () => {
  const game = new Game(...HEROES);
  const results = HEROES.map(({ uuid }) => game.refusal(playerOf(uuid), { type: "workRitual", actor: uuid }));
  expect(results.toSorted()).toEqual([...Array(2).fill("accepted"), ...Array(6).fill("cannotCast")]);
});
