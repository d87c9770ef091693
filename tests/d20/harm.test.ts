import { describe, expect, test } from "vitest";
import { contentOf } from "../../modules/d20/src/rules/cards";
import { playerOf } from "../rules/game";
import { AT_FOE, duel, using } from "./duel";
import { ability, attack, command, GM, packet } from "./table";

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
