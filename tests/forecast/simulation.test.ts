import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forecast, Simulation, USUAL_ASSUMPTIONS } from "../../src/analysis/forecast";
import { enemyAttackOn, heroAttacksOn, oddsOf } from "../../src/analysis/forecast/attacks";
import { attackWith } from "../../src/analysis/forecast/exchanges";
import { samplerOf, SeededRandom } from "../../src/analysis/forecast/random";
import { Skirmish } from "../../src/analysis/forecast/skirmish";
import { actionsPerRound } from "../../src/rules/characters/character";
import { FATE_DICE } from "../../src/rules/rolls/dice";
import { winnerOf } from "../../src/rules/scenes/turns";
import { antagonist, full, Game, hero, horror, mooks } from "../rules/game";

// Listed one by one, and so independently of the way that the rules count them.
const FACES = [-1, 0, 1];
const SUMS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.flatMap((c) => FACES.map((d) => a + b + c + d))));
const MARGINS = SUMS.flatMap((mine) => SUMS.map((theirs) => mine - theirs));

/** Pairs of damage and its chance. */
function blows(edge, flat) {
  const dealt = MARGINS.map((dice) => (dice + edge > 0 ? (flat ?? Math.min(3, dice + edge)) : 0));
  return [0, 1, 2, 3].map((damage) => [damage, dealt.filter((amount) => amount === damage).length / dealt.length]);
}

/** Carries the chance of every pair of pools through the fight, a blow at a time. */
function solveDuel({ heroPool, enemyPool, heroBlows, enemyBlows, enemyActions = () => 1, firstRound = 1, limit = 20 }) {
  let states = new Map([[`${heroPool} ${enemyPool}`, 1]]);
  const solved = { won: 0, lost: 0, rounds: 0 };
  const step = (round, next) => {
    const after = new Map();
    for (const [state, chance] of states) {
      for (const [mine, theirs, odds] of next(...state.split(" ").map(Number))) {
        if (mine > 0 && theirs > 0)
          after.set(`${mine} ${theirs}`, (after.get(`${mine} ${theirs}`) ?? 0) + chance * odds);
        else {
          solved[mine > 0 ? "won" : "lost"] += chance * odds;
          solved.rounds += round * chance * odds;
        }
      }
    }
    states = after;
  };
  for (let round = 1; round <= limit; round++) {
    if (round >= firstRound)
      step(round, (mine, theirs) => heroBlows.map(([damage, odds]) => [mine, theirs - damage, odds]));
    for (let action = 0; action < enemyActions(enemyPool); action++) {
      step(round, (mine, theirs) =>
        action < enemyActions(theirs)
          ? enemyBlows.map(([damage, odds]) => [mine - damage, theirs, odds])
          : [[mine, theirs, 1]],
      );
    }
  }
  return { ...solved, rounds: solved.rounds / (solved.won + solved.lost) };
}

function expectAgreement(result, exact) {
  expect(Math.abs(result.won - exact.won)).toBeLessThan(result.error);
  expect(Math.abs(result.lost - exact.lost)).toBeLessThan(result.error);
  expect(Math.abs(result.unfinished - (1 - exact.won - exact.lost))).toBeLessThan(result.error);
  expect(Math.abs(result.rounds.mean - exact.rounds)).toBeLessThan(result.rounds.error);
}

const boxer = hero("Boxer", { fisticuffs: 3, physique: 4 });
const brute = antagonist("Brute", { fisticuffs: 3, athletics: 1 }, { grit: full(6) });
const DUEL = { heroPool: 5, enemyPool: 6, heroBlows: blows(0), enemyBlows: blows(0) };
const pressure = (rating, name = "Hum") => horror(name, {}, { pressure: rating, grit: full(0) });
/** Never hit, and no threat to its like. */
const UNTOUCHABLE = { athletics: 30, shoot: 2 };

describe("the known answers", () => {
  const medium = hero("Medium", { nerve: 3, occult: 3 });

  test("single attacks are exact", () => {
    expect(oddsOf(attackWith(boxer, "fisticuffs", brute), brute).meanDamage).toBeCloseTo(0.818, 3);
    expect(oddsOf(attackWith(hero("Shot", { shoot: 5 }), "shoot", brute), brute).meanDamage).toBeCloseTo(1.739, 3);
    const hum = oddsOf(enemyAttackOn(pressure(4), medium), medium);
    expect(hum.meanDamage).toBeCloseTo(1.261, 3);
    expect(hum.attacksToEmpty).toBeCloseTo(5.3, 2);
  });

  // The mean of a damage from 0 to 3 is the sum of the chances that it empties a pool of 1, of 2 and of 3.
  test.each([
    [3, 0.818],
    [5, 1.739],
  ])("a simulated attack at +%i against +3 deals %f", (shoot, mean) => {
    const shots = [1, 2, 3].map((pool) =>
      forecast([hero("Shot", { shoot })], [{ ...brute, grit: full(pool) }], { roundLimit: 1, heroAttacks: "physical" }),
    );
    expect(Math.abs(shots[0].won + shots[1].won + shots[2].won - mean)).toBeLessThan(3 * shots[0].error);
  });

  test("a simulated pressure of +4 deals 1.261 a round against +3", () => {
    const rounds = [1, 2, 3].map((pool) =>
      forecast([{ ...medium, resolve: full(pool) }], [pressure(4)], { roundLimit: 1 }),
    );
    const mean = rounds.reduce((total, { heroes }) => total + heroes[0].broken, 0);
    expect(Math.abs(mean - 1.261)).toBeLessThan(3 * rounds[0].error);
  });

  test("Resolve 6 lasts 5.30 simulated rounds against +4", () => {
    const target = antagonist("Stoic", { nerve: 3, shoot: 2 }, { grit: full(0), resolve: full(6) });
    const { rounds } = forecast([hero("Talker", { ...UNTOUCHABLE, charm: 4 })], [target], { roundLimit: 60 });
    expect(Math.abs(rounds.mean - 5.3)).toBeLessThan(rounds.error);
  });
});

describe("fights that can be solved exactly", () => {
  const physical = { heroAttacks: "physical" };

  test("one on one", () => expectAgreement(forecast([boxer], [brute], physical), solveDuel(DUEL)));

  test("the stated error holds for 19 seeds in 20, and is no wider than it need be", () => {
    const { won } = solveDuel(DUEL);
    const runs = Array.from({ length: 400 }, (_, seed) =>
      forecast([boxer], [brute], { ...physical, seed, fights: 400 }),
    );
    const within = runs.filter((run) => Math.abs(run.won - won) < run.error).length / runs.length;
    expect(within).toBeGreaterThan(0.92);
    expect(within).toBeLessThan(0.98);
  }, 30_000);

  test("from the pools as they stand", () => {
    const result = forecast(
      [{ ...boxer, grit: { value: 2, max: 5 } }],
      [{ ...brute, grit: { value: 3, max: 6 } }],
      physical,
    );
    expectAgreement(result, solveDuel({ ...DUEL, heroPool: 2, enemyPool: 3 }));
    expect(result.heroes[0].out).toBe(result.lost);
  });

  test("with a limit that leaves many unfinished", () => {
    const result = forecast([boxer], [brute], { ...physical, roundLimit: 4 });
    expectAgreement(result, solveDuel({ ...DUEL, limit: 4 }));
    expect(result.unfinished).toBeGreaterThan(0.3);
  });

  test.each([
    [6, false],
    [9, true],
  ])("a crowd of %i mooks (armed: %s) acts less as it thins", (heads, armed) => {
    const crowd = {
      enemyPool: heads,
      enemyBlows: blows(-1, armed ? 2 : 1),
      enemyActions: (left) => Math.ceil(left / 4),
    };
    expectAgreement(
      forecast([boxer], [mooks("Toughs", heads, { armed })]),
      solveDuel({ ...DUEL, ...crowd, heroBlows: blows(1) }),
    );
  });

  test("an immune horror can be harmed from the round that the GM names", () => {
    const thing = horror("Thing", brute.skills, { immune: true, grit: full(6) });
    expectAgreement(
      forecast([boxer], [thing], { conditionRounds: { Thing: 3 } }),
      solveDuel({ ...DUEL, firstRound: 3 }),
    );
    expect(forecast([boxer], [thing]).won).toBe(0);
  });

  test("one chip buys one reroll of poor dice that missed", () => {
    const hits = (mine, theirs) => (mine > theirs ? 1 : 0);
    const mean = (value) => SUMS.reduce((total, dice) => total + value(dice), 0) / SUMS.length;
    const exact = mean((theirs) =>
      mean((mine) => hits(mine, theirs) || (mine < 0 ? mean((again) => hits(again, theirs)) : 0)),
    );
    const blow = (chips) =>
      forecast([{ ...boxer, chips }], [{ ...brute, grit: full(1) }], { ...physical, chips: true, roundLimit: 1 });
    expect(Math.abs(blow(1).won - exact)).toBeLessThan(blow(1).error);
    expect(Math.abs(blow(0).won - (1 - blows(0)[0][1]))).toBeLessThan(blow(0).error);
  });
});

test("given the same dice, a simulated fight ends as one played through the real commands", () => {
  const skills = fc.record({ shoot: fc.integer({ min: 3, max: 4 }), fisticuffs: fc.nat(2), athletics: fc.nat(4) });
  const enemies = fc.oneof(
    skills.map((rated) => antagonist("Enemy", rated)),
    skills.map((rated) => horror("Enemy", { ...rated, athletics: 0 })),
    fc.tuple(fc.integer({ min: 1, max: 12 }), fc.boolean()).map(([heads, armed]) => mooks("Enemy", heads, { armed })),
  );
  const alike = fc.property(skills, enemies, fc.nat(), (rated, enemy, seed) => {
    const shot = hero("Shot", rated, { defendsAutomatically: true });
    const random = new SeededRandom(seed, 0);
    const rolls = [];
    const skirmish = new Skirmish([shot], [enemy], { ...USUAL_ASSUMPTIONS, heroAttacks: "physical" });
    const fraction = () => {
      const drawn = random.fraction();
      rolls.push(samplerOf(FATE_DICE.distribution)({ fraction: () => drawn }));
      return drawn;
    };
    const { winner, rounds } = skirmish.play({ below: () => 0, fraction });

    const game = new Game(shot, enemy);
    game.startFight();
    for (let round = 0; round < rounds; round++) {
      game.attack("Shot", "shoot", "Enemy", ...rolls.splice(0, 2));
      for (let left = actionsPerRound(game.character("Enemy")); left > 0 && game.grit("Shot") > 0; left--) {
        game.attack("Enemy", "shoot", "Shot", ...rolls.splice(0, 2));
      }
      game.nextRound();
    }
    expect([winnerOf(game.combat, game), game.grit("Shot"), rolls]).toEqual([
      winner,
      skirmish.heroes[0].grit.value,
      [],
    ]);
  });
  fc.assert(alike, { seed: 1931, numRuns: 60 });
});

describe("tactics", () => {
  const pilot = hero("Pilot", { pilot: 4, shoot: 1, charm: 2, occult: 3 });
  const skillsOn = (enemy, allowed) => heroAttacksOn(pilot, enemy, allowed).map(({ skill }) => skill);

  test("heroes use the skills that fit the enemy, unless told otherwise", () => {
    expect(skillsOn(mooks("Toughs", 4), "fitting")).toEqual(["shoot"]);
    expect(skillsOn(brute, "fitting")).toEqual(["shoot", "charm"]);
    expect(skillsOn(horror("Thing", {}, { grit: full(0), resolve: full(8) }), "fitting")).toEqual(["occult"]);
    expect(skillsOn(brute, "physical")).toEqual(["shoot"]);
    expect(skillsOn(brute, "any")).toEqual(["shoot", "pilot"]);
  });

  test("a broken hero fights on, and a broken antagonist is beaten", () => {
    const broken = { value: 0, max: 3 };
    expect(forecast([{ ...boxer, resolve: broken }], [brute]).won).toBe(forecast([boxer], [brute]).won);
    expect(forecast([boxer], [{ ...brute, resolve: broken }])).toMatchObject({ won: 1, rounds: { mean: 0 } });
  });

  test("a horror turns to blows once its victim is broken", () => {
    const thing = horror("Thing", { occult: 20, fisticuffs: 19 }, { immune: true });
    // Resolve 3 goes in one round, and Grit 5 in two more.
    expect(forecast([boxer], [thing])).toMatchObject({ lost: 1, rounds: { mean: 3 }, heroes: [{ out: 1, broken: 1 }] });
  });

  test("enemies spread their attacks, or pick on the weakest", () => {
    const killer = horror("Killer", { fisticuffs: 20 }, { immune: true });
    const pair = [hero("Hale", {}), hero("Hurt", {}, { grit: { value: 1, max: 3 } })];
    const spread = forecast(pair, [killer], { roundLimit: 1 });
    expect(spread.heroes[0].out).toBeCloseTo(0.5, 1);
    expect(forecast(pair, [killer], { roundLimit: 1, enemyAim: "weakest" }).heroes.map(({ out }) => out)).toEqual([
      0, 1,
    ]);
  });

  test("a pressure wears down all whom it reaches, and need not be beaten", () => {
    const trio = ["One", "Two", "Away"].map((name) => hero(name, { shoot: 20 }));
    const crowd = mooks("Crowd", 12, { skills: { shoot: -20, fisticuffs: -20 } });
    const result = forecast(trio, [pressure(20), crowd], { beyondReach: { Hum: ["Away"] } });
    expect(result).toMatchObject({ won: 1, rounds: { mean: 2 } });
    expect(result.heroes.map(({ broken }) => broken)).toEqual([1, 1, 0]);
  });

  test("a fight that nobody can end is unfinished", () => {
    const dance = forecast([hero("Ghost", UNTOUCHABLE)], [antagonist("Shade", UNTOUCHABLE)], {
      heroAttacks: "physical",
      fights: 50,
    });
    expect(dance).toMatchObject({ unfinished: 1, rounds: null });
    expect(forecast([boxer], [pressure(4)], { fights: 50 }).unfinished).toBe(1);
  });
});

describe("any run", () => {
  const sides = [
    [boxer, hero("Shot", { shoot: 3, nerve: 2 })],
    [brute, mooks("Toughs", 6), pressure(2)],
  ];

  test("is decided by its seed, and changes nobody", () => {
    const before = structuredClone(sides);
    const run = (seed) => forecast(...sides, { seed, fights: 500, chips: true });
    expect(run(7)).toEqual(run(7));
    expect(run(7)).not.toEqual(run(8));
    expect(sides).toEqual(before);
  });

  test("gives the same answer however it is sliced", () => {
    const assumptions = { fights: 200, chips: true };
    const whole = forecast(...sides, assumptions);
    const sliced = fc.property(fc.array(fc.nat(90)), (slices) => {
      const simulation = new Simulation(...sides, assumptions);
      for (const slice of slices) simulation.advance(slice);
      expect(simulation.finish()).toEqual(whole);
    });
    fc.assert(sliced, { seed: 1931, numRuns: 25 });
  });

  test("refuses what it cannot play", () => {
    expect(() => forecast([], [brute])).toThrow("needs a hero");
    expect(() => forecast([boxer], [brute], { fights: 0 })).toThrow("fights must be a whole number");
    expect(() => forecast([boxer], [brute], { conditionRounds: { Brute: 1.5 } })).toThrow("not 1.5");
  });
});
