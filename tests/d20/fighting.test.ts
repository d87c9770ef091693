import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contentOf } from "../../modules/d20/src/rules/cards";
import { bonusOf } from "../../modules/d20/src/rules/d20";
import { rule } from "../../modules/d20/src/rules/rule";
import { LEDGER_LENGTH } from "../../src/rules/engine/ledger";
import { playerOf } from "../rules/game";
import { ability, attack, character, command, creature, D20Table, GM, item, packet } from "./table";

const AT_FOE = { targets: ["Foe"] };

/** The hero has each of these abilities, by its name, and attacks at +1. */
function duel(abilities, foe = {}) {
  const items = Object.entries(abilities).map(([name, fields]) => item("ability", name, { abilities: [fields] }));
  return new D20Table(character("Hero", { training: { blades: 1 }, items }), creature("Foe", foe));
}

const using = (name, details = {}) => ({ actor: "Hero", ability: `${name}:0`, ...AT_FOE, ...details });

describe("harm", () => {
  const harmOf = (fields, foe, ...rolls) =>
    duel({ Blow: attack("1d8", fields) }, foe).use("Hero", "Blow", AT_FOE, ...rolls).outcomes[0];
  const flaming = { packets: [packet("1d8"), packet("1d6", "fire", true)] };
  const armored = { numbers: { evasion: 10, armor: 25 } };

  test.each([
    ["a natural 20 is a full hit, whatever the armor", {}, { numbers: { evasion: 30, armor: 35 } }, [20, 2], 10],
    ["rider dice add nothing to a critical", flaming, {}, [20, 2, 3], 13],
    ["a lowered threshold is critical", { threshold: 19 }, {}, [19, 2], 10],
    ["a lowered threshold can still glance", { threshold: 19 }, armored, [19, 8], 1],
    ["a glancing hit subtracts once, from the packets in order", flaming, { numbers: { armor: 15 } }, [10, 3, 6], 4],
    [
      "the subtraction comes before resistance",
      {},
      { numbers: { armor: 13 }, susceptibilities: { slashing: "resistant" } },
      [10, 8],
      2,
    ],
    ["armor below 10 adds nothing", {}, { numbers: { evasion: 5, armor: 8 } }, [5, 4], 4],
    ["immunity cancels only its own packet", flaming, { susceptibilities: { fire: "immune" } }, [15, 3, 6], 3],
    [
      "vulnerability doubles before reduction",
      {},
      { numbers: { reduction: 3 }, susceptibilities: { slashing: "vulnerable" } },
      [15, 4],
      5,
    ],
    ["reduction comes off each packet", flaming, { numbers: { reduction: 2 } }, [15, 1, 6], 4],
    [
      "a named defense stands at 10 and its bonus, and never glances",
      { defense: "psyche" },
      { ...armored, training: { psyche: 4 } },
      [13, 5],
      5,
    ],
  ])("%s", (_, fields, foe, rolls, total) => {
    expect(harmOf(fields, foe, ...rolls).harm.total).toBe(total);
  });

  test("a miss rolls no damage, even on a lowered threshold", () => {
    expect(harmOf({ threshold: 15 }, { numbers: { evasion: 18 } }, 16)).toMatchObject({
      result: "miss",
      critical: false,
      harm: null,
    });
    expect(harmOf({ defense: "psyche" }, { training: { psyche: 4 } }, 12).result).toBe("miss");
  });

  test.each(["Paralyzed", "unconscious"])("a hit on someone %s is critical, unless it is automatic", (condition) => {
    const table = duel({ Blow: attack("1d8"), Dart: attack("1d8", { method: "automatic" }) });
    table.do("affect", { ...AT_FOE, condition });
    expect(table.use("Hero", "Blow", AT_FOE, 12, 2).outcomes[0].harm.total).toBe(10);
    expect(table.use("Hero", "Dart", AT_FOE, 2).outcomes[0].harm.total).toBe(2);
  });

  test("at 0 they are dying and have no turn; healing brings them back, and stops at the maximum", () => {
    const table = duel({ Blow: attack("1d8") });
    table.fightWith(20, 1);
    table.do("affect", { targets: ["Hero"], damage: "99" });
    expect([table.vitality("Hero"), table.up(), table.refused("use", using("Blow"))]).toEqual([0, "Foe", "dying"]);
    table.do("affect", { targets: ["Hero"], healing: "3" });
    expect([table.vitality("Hero"), table.up()]).toEqual([3, "Hero"]);
    table.do("affect", { targets: ["Hero"], healing: "99" });
    expect(table.vitality("Hero")).toBe(40);
  });

  test("a character rolls their own defense, a creature's is rolled at once, and a success halves it", () => {
    const burst = ability({
      aim: "many",
      method: "defense",
      defense: "balance",
      skill: "blades",
      halfOnSuccess: true,
      packets: [packet("2d6", "fire")],
      condition: "Singed",
    });
    const table = duel({ Burst: burst });
    const { id, dc } = table.use("Hero", "Burst", { targets: ["Foe", "Hero"] }, 10, [4, 5]);
    expect([dc, table.vitality("Foe"), table.vitality("Hero"), table.waits()]).toEqual([11, 31, 40, ["d20Roll Hero"]]);
    table.play(playerOf("Hero"), command("answer", { card: id, actor: "Hero" }), [11]);
    expect([table.vitality("Hero"), table.conditions("Hero"), table.conditions("Foe")]).toEqual([36, [], ["Singed"]]);
    table.undo({ id });
    expect([table.vitality("Hero"), table.vitality("Foe"), table.conditions("Foe")]).toEqual([40, 40, []]);
  });

  test("an attack that is aimed at its own user is refused", () => {
    expect(duel({ Blow: attack("6", { aim: "self" }) }).refused("use", using("Blow"))).toBe("attacksItsUser");
  });

  test("a defense is rolled before one's turn is spent, and its condition counts from the attack", () => {
    const table = duel({});
    table.fightWith(20, 1);
    const { id } = table.do("affect", {
      targets: ["Hero"],
      condition: "Snared",
      duration: 1,
      defense: "balance",
      dc: 15,
    });
    table.nextRound();
    expect(table.refused("basic", { actor: "Hero", deed: "move" })).toBe("defendFirst");
    table.do("answer", { card: id, actor: "Hero" }, 1);
    table.do("basic", { actor: "Hero", deed: "move" });
    expect(table.conditions("Hero")).toEqual(["Snared"]);
    table.nextRound();
    expect(table.conditions("Hero")).toEqual([]);
  });

  test("a defense whose card has been closed holds nobody up", () => {
    const table = duel({});
    table.fightWith(20, 1);
    const { id } = table.do("affect", { targets: ["Hero"], damage: "1", defense: "balance", dc: 15 });
    table.play(GM, { type: "close", card: id });
    expect(table.do("basic", { actor: "Hero", deed: "move" }).state).toBe("open");
  });

  test("defenders have the advantage that the attack gives them, and a player's own disadvantage cancels it", () => {
    const table = duel({ Burst: attack("5", { aim: "many", method: "defense", defense: "balance", dc: 15 }) });
    const { id, outcomes } = table.use("Hero", "Burst", { targets: ["Foe", "Hero"], theirEdge: "advantage" }, [2, 16]);
    const answered = table.do("answer", { card: id, actor: "Hero", disadvantage: true }, 3);
    expect(outcomes[0]).toMatchObject({ result: "resisted", roll: { edge: "advantage" } });
    expect(contentOf(answered, "action").outcomes[1]).toMatchObject({ result: "failed", roll: { edge: "none" } });
    const trap = table.do(
      "affect",
      { ...AT_FOE, damage: "5", defense: "balance", dc: 15, theirEdge: "disadvantage" },
      [2, 16],
    );
    expect(contentOf(trap, "action").outcomes[0].result).toBe("failed");
  });

  test("a formula that cannot be read is refused before anything is paid", () => {
    const table = duel({ Blow: attack("2d") });
    table.fightWith(20, 1);
    expect(table.refused("use", using("Blow"))).toBe("badFormula");
  });
});

describe("undo", () => {
  const step = fc.record({
    kind: fc.constantFrom("damage", "healing", "temporary"),
    amount: fc.integer({ min: 1, max: 30 }),
    undone: fc.boolean(),
  });

  test("of any cards, in any order, leaves what the others would have left", () => {
    const apply = (table, { kind, amount }) => table.do("affect", { ...AT_FOE, [kind]: String(amount) });
    const property = fc.property(fc.array(step, { maxLength: 12 }), fc.boolean(), (steps, backwards) => {
      const table = duel({});
      const cards = steps.map((each) => apply(table, each)).filter((_, index) => steps[index].undone);
      (backwards ? cards.toReversed() : cards).forEach(table.undo);
      const expected = duel({});
      for (const each of steps.filter(({ undone }) => !undone)) apply(expected, each);
      expect(table.being("Foe").state).toEqual(expected.being("Foe").state);
    });
    fc.assert(property, { seed: 20, numRuns: 150 });
  });

  test("keeps a change made on a token's bar", () => {
    const table = duel({});
    const card = table.do("affect", { ...AT_FOE, damage: "10" });
    table.editAddOn("Foe", "state", { harm: 13 });
    table.undo(card);
    expect(table.vitality("Foe")).toBe(37);
  });

  test("is refused once the change has left the log, which keeps its result", () => {
    const table = duel({});
    const card = table.do("affect", { ...AT_FOE, damage: "10" });
    for (let count = 0; count < LEDGER_LENGTH; count++) table.do("affect", { ...AT_FOE, temporary: "1" });
    expect([table.refusal(GM, { type: "undo", card: card.id }), table.vitality("Foe")]).toEqual(["cardTooOld", 30]);
  });

  test("an effect that is applied again changes nothing", () => {
    const table = duel({});
    const { effects } = table.do("affect", { ...AT_FOE, damage: "10" });
    table.do("affect", { ...AT_FOE, healing: "4" });
    table.apply(effects);
    expect(table.vitality("Foe")).toBe(34);
  });

  test("of a turn's last action gives back its point, its place among the attacks, and the turn", () => {
    const table = duel({ Blow: attack("1") });
    table.fightWith(20, 1);
    const last = [1, 2, 3].map(() => table.use("Hero", "Blow", AT_FOE, 19)).at(-1);
    table.undo(last);
    expect([table.up(), table.vitality("Foe"), bonusOf(table.use("Hero", "Blow", AT_FOE, 1).outcomes[0].roll)]).toEqual(
      ["Hero", 38, -9],
    );
  });
});

describe("turns", () => {
  function orderOf(table) {
    const order = [];
    for (let up = table.up(); up; up = table.up()) {
      order.push(up);
      table.endTurn(up);
    }
    return order.join(" ");
  }

  const crowd = () =>
    new D20Table(
      character("A"),
      character("B", { numbers: { body: 5 } }),
      character("C"),
      creature("X"),
      creature("Y"),
    );

  test.each([
    [[10, 6, 9, 12, 1], "X B Y A C"],
    [[20, 14, 18, 2, 3], "A Y B X C"],
    [[10, 1, 1, 10, 1], "A X B Y C"],
  ])("with the initiative dice %j go %s, in every round", (faces, order) => {
    const table = crowd();
    table.fightWith(...faces);
    expect(orderOf(table)).toBe(order);
    table.nextRound();
    expect(orderOf(table)).toBe(order);
  });

  test("one who joins rolls alone, and does not cut into a turn that has begun", () => {
    const table = crowd();
    table.startFight(["A", "X"]);
    expect(table.up()).toBe("");
    table.do("rollInitiative", { fight: "fight" }, 10, 5);
    table.do("basic", { actor: "A", deed: "move" });
    table.combat = { ...table.combat, members: ["A", "X", "Y"] };
    table.do("rollInitiative", { fight: "fight" }, 20);
    expect(orderOf(table)).toBe("A Y X");
  });

  test("a fall ends a turn that has begun, so healing does not cut into another's; its undo gives the turn back", () => {
    const table = crowd();
    table.fightWith(20, 14, 1, 10, 5);
    table.do("basic", { actor: "A", deed: "move" });
    const blow = table.do("affect", { targets: ["A"], damage: "99" });
    expect(table.up()).toBe("X");
    table.undo(blow);
    expect(table.up()).toBe("A");
    table.do("affect", { targets: ["A"], damage: "99" });
    table.endTurn("X");
    table.do("basic", { actor: "B", deed: "move" });
    table.do("affect", { targets: ["A"], healing: "5" });
    expect(orderOf(table)).toBe("B Y C");
  });

  test("a point that has paid for a reaction stays spent when the turn is taken back", () => {
    const table = duel({ Blow: attack("1"), Slow: ability() });
    table.fightWith(20, 1);
    table.use("Hero", "Blow", AT_FOE, 1);
    table.endTurn("Hero");
    table.use("Hero", "Blow", { ...AT_FOE, reaction: true }, 1);
    table.play(GM, { type: "unmarkTurn", actor: "Hero" });
    expect(table.refused("use", using("Slow"))).toBe("tooFewPoints");
    table.use("Hero", "Blow", AT_FOE, 1);
    expect(table.up()).toBe("Foe");
  });

  test("someone who has been left in another fight rolls once, for the one that they act in", () => {
    const table = duel({});
    table.startFight();
    const old = { ...table.combat, id: "old" };
    table.fights = () => [old, table.combat];
    expect(rule.automaticCommands(table).map(({ fight }) => fight)).toEqual(["fight"]);
    table.do("rollInitiative", { fight: "fight" }, 1, 2);
    expect(rule.automaticCommands(table)).toEqual([]);
  });

  test("half actions cost 0, 1, 1, 0 and 1", () => {
    const table = duel({});
    table.fightWith(20, 1);
    const costs = [1, 2, 3, 4, 5].map(
      () => table.do("basic", { actor: "Hero", deed: "half" }).house[0].value.paid.points,
    );
    expect([costs, table.up()]).toEqual([[0, 1, 1, 0, 1], "Foe"]);
  });

  test("what cannot be paid for is refused, and outside a fight nothing costs", () => {
    const table = duel({
      Full: ability({ cost: "full" }),
      Free: ability({ cost: "free" }),
      Calm: ability({ cost: "passive" }),
    });
    expect(table.use("Hero", "Full", {}).paid.points).toBeNull();
    table.fightWith(20, 1);
    table.do("basic", { actor: "Hero", deed: "move" });
    expect(["Full", "Calm", "Gone"].map((name) => table.refused("use", using(name)))).toEqual([
      "tooFewPoints",
      "passive",
      "abilityGone",
    ]);
    expect(table.refused("basic", { actor: "Foe", deed: "move" })).toBe("notTheirTurn");
    table.endTurn("Hero");
    expect(table.use("Hero", "Free", {}).paid.points).toBe(0);
  });

  test("an unhindered attack is not counted, a hindered one has disadvantage, and a head attack comes once", () => {
    const table = duel({
      Jab: attack("1", { hindrance: "unhindered", cost: "free" }),
      Bite: attack("1", { head: true }),
      Heave: attack("1", { hindrance: "hindered" }),
    });
    table.fightWith(20, 1);
    const rollOf = (name, faces) => table.use("Hero", name, AT_FOE, faces).outcomes[0].roll;
    const rolls = [rollOf("Jab", 1), rollOf("Bite", 1), rollOf("Jab", 1), rollOf("Heave", [20, 1])];
    expect(rolls.map(({ total }) => total)).toEqual([2, 2, 2, -3]);
    expect(table.refused("use", using("Bite"))).toBe("headUsed");
  });

  test("a reaction needs a point from one's last turn, comes once a round, and has no penalty", () => {
    const table = duel({ Blow: attack("1"), Slow: ability() });
    const react = using("Blow", { reaction: true });
    table.fightWith(1, 20);
    expect(table.refused("use", react)).toBe("noTurnYet");
    table.endTurn("Foe");
    expect(table.refused("use", react)).toBe("reactionInOwnTurn");
    table.use("Hero", "Blow", AT_FOE, 1);
    table.endTurn("Hero");
    table.nextRound();
    expect([table.refused("use", using("Blow")), table.refused("use", using("Slow", { reaction: true }))]).toEqual([
      "notTheirTurn",
      "notAReaction",
    ]);
    expect(bonusOf(table.use("Hero", "Blow", react, 1).outcomes[0].roll)).toBe(1);
    expect(table.refused("use", react)).toBe("reactionUsed");
    table.endTurn("Foe");
    table.endTurn("Hero");
    expect(table.refused("use", react)).toBe("reactionUsed");
    table.nextRound();
    expect(table.use("Hero", "Blow", react, 1).paid.isReaction).toBe(true);
  });
});

test("conditions of one name do not stack, and those counted in rounds end with them or with the fight", () => {
  const modifiers = [{ level: 1, target: "attack", value: 2 }];
  const table = duel({
    Rage: ability({ cost: "free", condition: "Raging", modifiers, duration: 1 }),
    Blow: attack("1"),
  });
  table.fightWith(20, 1);
  table.use("Hero", "Rage", {});
  table.use("Hero", "Rage", {});
  table.nextRound();
  expect([table.conditions("Hero"), bonusOf(table.use("Hero", "Blow", AT_FOE, 1).outcomes[0].roll)]).toEqual([
    ["Raging"],
    3,
  ]);
  table.nextRound();
  expect(table.conditions("Hero")).toEqual([]);
  table.use("Hero", "Rage", {});
  table.combat = undefined;
  expect(table.conditions("Hero")).toEqual([]);
});

test("rounds that are left as a fight starts are counted in it", () => {
  const table = duel({});
  table.do("affect", { ...AT_FOE, condition: "Stale", duration: 1 });
  table.do("downtime", { hours: 1 });
  table.do("affect", { ...AT_FOE, condition: "Paralyzed", duration: 1 });
  table.do("affect", { ...AT_FOE, condition: "Cold", duration: 1, unit: "minutes" });
  table.fightWith(20, 1);
  expect(table.conditions("Foe")).toEqual(["Paralyzed", "Cold"]);
  table.nextRound();
  expect(table.conditions("Foe")).toEqual(["Cold"]);
});

test("rolling initiative again does not bring back a condition that has run out", () => {
  const table = duel({});
  table.do("affect", { ...AT_FOE, condition: "Slow", duration: 1 });
  const card = table.fightWith(20, 1);
  ["Hero", "Foe"].forEach(table.endTurn);
  table.nextRound();
  table.undo(card);
  table.do("rollInitiative", { fight: "fight" }, 20, 1);
  expect(table.conditions("Foe")).toEqual([]);
});

test("whatever a hidden creature does or suffers is secret", () => {
  const table = duel({});
  table.lurking.add("Foe");
  table.fightWith(1, 20);
  const cards = [
    table.do("basic", { actor: "Foe", deed: "move" }),
    table.do("affect", { ...AT_FOE, condition: "Hiding" }),
    table.do("endCondition", { actor: "Foe", name: "hiding" }),
    table.do("affect", { targets: ["Hero"], condition: "Hiding" }),
  ];
  expect(cards.map(({ addOn }) => addOn.privacy)).toEqual(["secret", "secret", "secret", "public"]);
});
