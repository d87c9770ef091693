// Cards that several people change, in any order.
import fc from "fast-check";
import { expect, test } from "vitest";
import { CONCEDING } from "../../src/house-rules/conceding/rule";
import { WOUNDS } from "../../src/house-rules/wounds/rule";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { antagonist, dice, Game, GM, hero, knack, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
const HEROES = ["Kit", "Dez", "Opal"];

function table() {
  const heroes = HEROES.map((name) =>
    hero(name, { shoot: 2, physique: 4 }, { knacks: [knack("Notes", "spend", { question: true })] }),
  );
  return new Game(...heroes, antagonist("Voss", { shoot: 3 }));
}

const ORDERS = HEROES.flatMap((first) => {
  const rest = HEROES.filter((name) => name !== first);
  return [
    [first, ...rest],
    [first, ...rest.toReversed()],
  ];
});

test.each(ORDERS)(
  "%s, %s and %s answer one card, the second twice, and each takes their own damage once",
  (...order) => {
    const game = table();
    const card = game.attack("Voss", "shoot", HEROES, 0);
    const press = (actor) => [playerOf(actor), on(card, "defend", { actor, skill: "athletics" })];
    for (const actor of order) {
      game.play(...press(actor), { Kit: 2, Dez: 1, Opal: 0 }[actor]);
      if (actor === order[1]) expect(game.refusal(...press(actor))).toBe("alreadyDefended");
    }
    expect(HEROES.map(game.grit)).toEqual([4, 3, 2]);
  },
);

test("one defender's reroll neither blocks nor changes another's answer", () => {
  const game = table();
  const card = game.attack("Voss", "shoot", HEROES, 0);
  game.play(KIT, on(card, "defend", { actor: "Kit", skill: "athletics" }), 0);
  game.play(KIT, on(card, "reroll", { actor: "Kit" }), 3);
  game.play(playerOf("Dez"), on(card, "defend", { actor: "Dez", skill: "athletics" }), 1);
  expect([HEROES.map(game.grit), HEROES.map(game.chips)]).toEqual([
    [5, 3, 5],
    [4, 5, 5],
  ]);
});

test("an attack with a Setup and a helper, rerolled lower, keeps its target and bonuses and redoes the damage", () => {
  const game = table();
  game.startFight();
  const extras = { setup: game.giveSetup("Kit", "Smoke"), helpers: ["Dez"] };
  const card = game.play(KIT, rolls("Kit", "shoot", { action: "attack", targets: ["Voss"], ...extras }), 0, 2);
  expect([totalOf(card.roll), game.grit("Voss")]).toEqual([5, 2]);
  const redone = game.play(KIT, on(card, "reroll", { actor: "Kit" }), -2);
  expect(redone).toMatchObject({
    answers: card.answers,
    roll: { bonuses: card.roll.bonuses, dice: dice(0), reroll: dice(-2) },
  });
  expect([totalOf(redone.roll), game.grit("Voss"), game.chips("Kit")]).toEqual([3, 4, 4]);
  expect([game.setups("Kit"), game.waiting()]).toEqual([[], ["Opal", "Voss"]]);
});

const MOVES = [
  ({ actor, other, setup }) => rolls(actor, "shoot", { action: "attack", targets: [other], setup, plusOne: true }),
  ({ actor, other }) => rolls(actor, "shoot", { action: "attack", targets: ["Voss"], helpers: [other] }),
  ({ actor, setup }) => rolls(actor, "shoot", { action: "setup", name: "Smoke", difficulty: 1, setup }),
  () => rolls("Voss", "shoot", { action: "attack", targets: HEROES }),
  ({ actor }) => ({ type: "fullDefense", actor }),
  ({ actor }) => ({ type: "useKnack", actor, knack: "Notes", question: "Why?" }),
  ({ actor }) => CONCEDING.command("concede", { actor, terms: "Captured" }),
  ({ card }) => CONCEDING.command("confirm", { card }),
  ({ actor, card }) => WOUNDS.command("take", { card, actor, name: "A" }),
  ...["defend", "reroll", "nameBeneficiary", "offerCost", "answerCost", "giveGift", "answerQuestion"].map(
    (type) =>
      ({ actor, other, card, setup }) => ({
        type,
        card,
        actor,
        setup,
        holder: other,
        skill: "athletics",
        name: "A",
        text: "B",
        take: true,
      }),
  ),
];

function stateOf(game) {
  const characters = [...game.characters.values()].map(({ uuid, grit, resolve, chips, wounds }) => [
    grit,
    resolve,
    chips,
    wounds,
    game.setups(uuid),
    game.guarding(uuid),
  ]);
  return [characters, game.waiting(), [...game.facts.values()].filter(Boolean)];
}

test("whatever is played, undoing every card in any order leaves the table as it began", () => {
  const total = fc.integer({ min: -4, max: 4 });
  const step = fc.tuple(fc.constantFrom(...MOVES), fc.nat(2), fc.nat(1), total, total);
  const accepted = new Set();
  const property = fc.property(
    fc.array(step, { minLength: 20, maxLength: 40 }),
    fc.infiniteStream(fc.nat()),
    (steps, picks) => {
      const game = table();
      Object.assign(game.options, { wounds: true, conceding: true });
      game.startFight();
      const before = stateOf(game);
      for (const [move, who, back, ...totals] of steps) {
        const actor = HEROES[who];
        const other = HEROES[(who + 1) % 3];
        const setup = game.character(actor).holdings.find(({ kind, usedBy }) => kind === "setup" && !usedBy)?.id;
        const command = move({ actor, other, setup, card: [...game.cards.keys()].at(-1 - back) });
        if (game.attempt(GM, command, ...totals).kind === "accepted") accepted.add(command.act ?? command.type);
      }
      const cards = [...game.cards.values()];
      while (cards.length > 0) game.play(GM, on(cards.splice(picks.next().value % cards.length, 1)[0], "undo"));
      expect(stateOf(game)).toEqual(before);
    },
  );
  fc.assert(property, { seed: 1931, numRuns: 200 });
  // A refused move changes nothing, so a misnamed one would otherwise pass unnoticed.
  expect([...accepted]).toEqual(expect.arrayContaining(["roll", "defend", "reroll", "concede", "confirm", "take"]));
});
