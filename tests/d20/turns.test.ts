import { describe, expect, test } from "vitest";
import { bonusOf } from "../../modules/d20/src/rules/d20";
import { rule } from "../../modules/d20/src/rules/rule";
import { AT_FOE, duel, using } from "./duel";
import { ability, attack, character, creature, D20Table, GM } from "./table";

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
