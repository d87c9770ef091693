import { expect, test } from "vitest";
import { SeededRandom } from "../../src/analysis/forecast/random";
import { standoffUnderWay } from "../../src/house-rules/standoff/state";
import { upNow } from "../../src/rules/scenes/turns";
import { antagonist, Game, GM, hero, mooks, on, playerOf } from "../rules/game";
import { attacking, defending, runAutomaticCommands, settingUp } from "./choices";
import { playing } from "./house";
import { moves } from "./moves/arms";

const RULES = [
  "primaryWeapon",
  "explosives",
  "standoff",
  "quickConflict",
  "alternating",
  "approachOrder",
  "dicePool",
  "stress",
  "scale",
];
const CAST = ["Kit", "Dez", "Voss", "Gunmen"];

function coreMoves(game, pick) {
  const actor = pick(CAST);
  const target = pick(CAST);
  const other = pick(CAST);
  const responses = game.recentCards.flatMap((card) =>
    card.harm ? [defending(card, pick(card.answers).who.uuid), on(card, "reroll", { actor })] : [],
  );
  return [
    attacking(actor, target, { plusOne: pick([true, false]), choices: { throwWeapon: pick(["", "yes"]) } }),
    attacking(actor, [target, other], { choices: { explosive: "yes" } }),
    settingUp(actor, pick([{ cover: target }, { changeWeapon: pick(["primary", "pair"]) }])),
    ...responses,
  ];
}

function playOut(game, sender, command, luck) {
  const rolled = [];
  for (;;) {
    const decision = game.attempt(sender, command, ...rolled);
    if (decision.kind !== "needsDice") return decision;
    const [, count, sides] = decision.formulas[0].match(/(\d+)d(F|10)/);
    rolled.push(Array.from({ length: count }, () => (sides === "F" ? luck.below(3) - 1 : luck.below(10) + 1)));
  }
}

test(
  "random play under random switches never throws, and undoing every card restores every pile and pool",
  { timeout: 60_000 },
  () => {
    const accepted = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const luck = new SeededRandom(1931, seed);
      const pick = (choices) => choices[luck.below(choices.length)];
      const armed = { house: { primaryWeapon: "Colt" } };
      const game = new Game(
        hero("Kit", { shoot: 2 }, armed),
        hero("Dez", { athletics: 3 }, armed),
        antagonist("Voss", {}),
        mooks("Gunmen", 6, { armed: true }),
      );
      const tracks = () => CAST.map((name) => [game.chips(name), game.grit(name), game.resolve(name)]);
      const before = tracks();
      game.startFight();
      for (let step = 0; step < 60; step++) {
        if (step % 30 === 0)
          playing(game, Object.fromEntries(RULES.filter(() => pick([true, true, false])).map((id) => [id, {}])));
        if (step % 12 === 11) game.nextRound();
        game.recentCards = [...game.cards.values()].slice(-3);
        const command = pick(pick([moves, coreMoves])(game, pick));
        if (playOut(game, pick([GM, GM, playerOf("Kit", "Dez")]), command, luck).kind === "accepted")
          accepted.add(command.act);
        runAutomaticCommands(game);
        expect(game.waiting()).toEqual(expect.arrayContaining(upNow(game.combat, game).map(({ name }) => name)));
      }
      for (const card of [...game.cards.values()].reverse()) game.play(GM, on(card, "undo"));
      expect([tracks(), standoffUnderWay(game)], `seed ${seed}`).toEqual([before, undefined]);
    }
    expect([...accepted]).toEqual(
      expect.arrayContaining([
        "putDown",
        "catch",
        "call",
        "cover",
        "offerCost",
        "answerCost",
        "declare",
        "declareForEnemies",
      ]),
    );
  },
);
