// The story rules played at random, among attacks and rerolls.
import { expect, test } from "vitest";
import { SeededRandom } from "../../src/analysis/forecast/random";
import { boxesOf, debtsOf } from "../../src/house-rules/cash/purse";
import { FATE_FACES } from "../../src/rules/rolls/dice";
import { GM, on, rolls } from "../rules/game";
import { moves } from "./moves/tales";
import { dez, kit, opal, tableWith } from "./story-table";

const HEROES = ["Kit", "Dez", "Opal"];
const RULES = { compels: {}, absent: {}, cash: {}, story: {}, extendedContest: {}, timer: {} };
const COMPANIONS = [{}, { dicePool: {} }, { stress: {}, weapons: {} }];

function coreMoves(game, pick) {
  const actor = pick(HEROES);
  const responses = game.recentCards
    .filter(({ type }) => type === "roll")
    .map((card) => on(card, pick(["defend", "reroll"]), { actor, skill: "athletics" }));
  return [
    rolls(actor, "shoot", { action: "attack", targets: ["Baron"] }),
    rolls("Baron", "shoot", { action: "attack", targets: [actor] }),
    ...responses,
  ];
}

function send(game, sender, command, pick) {
  const rolled = [];
  for (;;) {
    const { kind, formulas } = game.attempt(sender, command, ...rolled);
    if (kind !== "needsDice") return kind;
    const [formula] = formulas;
    rolled.push(Array.from({ length: parseInt(formula) }, () => pick(formula.includes("dF") ? FATE_FACES : [2, 9])));
  }
}

test("nothing throws, and undoing every card gives back every chip, Setup, box and debt", () => {
  const accepted = new Set();
  for (let run = 0; run < 15; run++) {
    const luck = new SeededRandom(1931, run);
    const pick = (choices) => choices[luck.below(choices.length)];
    const game = tableWith({ ...RULES, ...COMPANIONS[run % COMPANIONS.length] });
    for (const uuid of HEROES) game.edit(uuid, { house: { hooks: "A lost brother" } });
    if (run % 2) game.startFight();
    for (let step = 0; step < 150; step++) {
      game.recentCards = [...game.cards.values()].slice(-5);
      const command = pick([...moves(game, pick), ...coreMoves(game, pick)]);
      if (send(game, pick([GM, GM, kit, dez, opal]), command, pick) === "accepted" && command.rule)
        accepted.add(`${command.rule} ${command.act}`);
    }
    for (const card of [...game.cards.values()].reverse()) game.play(GM, on(card, "undo"));
    for (const hero of game.party()) {
      const left = [
        hero.chips,
        game.setups(hero.uuid),
        debtsOf(hero),
        boxesOf(hero, game).filter(({ spent }) => spent),
      ];
      expect(left, `${hero.name} in run ${run}`).toEqual([5, [], [], []]);
    }
  }
  const spending = [
    "compels accept",
    "compels decline",
    "absent pitchIn",
    "cash pay",
    "cash settle",
    "story pull",
    "extendedContest reroll",
  ];
  expect([...accepted]).toEqual(expect.arrayContaining(spending));
}, 30_000);
