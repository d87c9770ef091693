import { beforeEach, describe, expect, test } from "vitest";
import { actionsPerRound, isBroken, isOut } from "../../src/rules/characters/character";
import { antagonist, full, Game, GM, hero, horror, mooks, playerOf } from "./game";

const VINNIE = playerOf("Vinnie");
const attack = (fields) => ({
  type: "roll",
  action: "attack",
  actor: "Vinnie",
  skill: "shoot",
  targets: ["Gunmen"],
  ...fields,
});
const part = (type, card, fields = {}) => ({ type, card: card.id, actor: "Vinnie", ...fields });
let game;

beforeEach(() => {
  game = new Game(
    hero("Vinnie", { athletics: 2, shoot: 2, nerve: 1 }),
    mooks("Gunmen", 4, { armed: true }),
    mooks("Toughs", 6),
    antagonist("Voss", { shoot: 3, deceit: 3, athletics: 1, nerve: 3 }),
    horror("Idol", { occult: 4 }),
    horror("Hum", {}, { pressure: 4, grit: full(0) }),
  );
});

describe("known answers", () => {
  test("an armed mook at +2 rolling +1, against Athletics +2 rolling −1, takes Grit 4 to 2", () => {
    const card = game.attack("Gunmen", "shoot", "Vinnie", 1);
    expect(game.grit("Vinnie")).toBe(4);
    game.play(VINNIE, part("defend", card, { skill: "athletics" }), -1);
    expect(game.grit("Vinnie")).toBe(2);
  });

  test.each([
    ["Voss", 5, 3],
    ["Toughs", 4, 1],
    ["Gunmen", 1, 2],
    ["Voss", 2, 2],
    ["Voss", 0, 0],
    ["Gunmen", 0, 0],
    ["Voss", -2, 0],
  ])("%s winning by %i deals %i", (attacker, margin, damage) => {
    game.hit(attacker, "Vinnie", margin);
    expect(game.grit("Vinnie")).toBe(4 - damage);
  });

  test("four mooks who take 3 leave one", () => {
    game.attack("Vinnie", "shoot", "Gunmen", 3, 0);
    expect(game.grit("Gunmen")).toBe(1);
  });
});

describe("which pool, and which defense", () => {
  test("Fisticuffs and Shoot harm Grit, Physique asks, and the rest harm Resolve", () => {
    const pool = (fields) => game.play(VINNIE, attack(fields), -4, 4).harm.pool;
    expect(["fisticuffs", "shoot", "charm", "lore"].map((skill) => pool({ skill }))).toEqual([
      "grit",
      "grit",
      "resolve",
      "resolve",
    ]);
    expect(game.refusal(VINNIE, attack({ skill: "physique" }))).toBe("choosePool");
    expect(pool({ skill: "physique", pool: "resolve" })).toBe("resolve");
    expect(pool({ skill: "science", pool: "grit" })).toBe("grit");
  });

  test("a hero is offered the skills that fit", () => {
    const offered = (attacker, skill) => game.attack(attacker, skill, "Vinnie", 0).answers[0].skills;
    expect(offered("Voss", "shoot")).toEqual(["athletics", "fisticuffs"]);
    expect(offered("Voss", "deceit")).toEqual(["nerve"]);
    expect(offered("Idol", "occult")).toEqual(["nerve", "occult"]);
    game.edit("Idol", { resistedWith: "occult" });
    expect(offered("Idol", "occult")).toEqual(["occult"]);
  });

  test("any other skill needs the GM's leave", () => {
    const card = game.attack("Voss", "shoot", "Vinnie", 0);
    expect(game.refusal(VINNIE, part("defend", card, { skill: "pilot" }))).toBe("skillDoesNotDefend");
    expect(game.refusal(VINNIE, part("allowDefense", card, { skill: "pilot" }))).toBe("gmOnly");
    game.play(GM, part("allowDefense", card, { skill: "pilot" }));
    expect(game.play(VINNIE, part("defend", card, { skill: "pilot" }), 0).answers[0].roll.skill).toBe("pilot");
    expect(game.refusal(VINNIE, part("defend", card, { skill: "pilot" }))).toBe("alreadyDefended");
  });

  test("the opposition, and a hero who asks to, defend at once with the best fitting skill", () => {
    const skillOf = (card) => card.answers[0].roll.skill;
    expect(skillOf(game.attack("Vinnie", "shoot", "Gunmen", 0, 0))).toBe("fisticuffs");
    expect(skillOf(game.attack("Vinnie", "shoot", "Voss", 0, 0))).toBe("athletics");
    game.edit("Vinnie", { defendsAutomatically: true });
    expect(skillOf(game.attack("Voss", "shoot", "Vinnie", 0, 0))).toBe("athletics");
  });
});

describe("the opposition", () => {
  test("Grit and Resolve damage thin the same mook group, which acts once for every four standing", () => {
    expect(actionsPerRound(game.character("Toughs"))).toBe(2);
    game.attack("Vinnie", "shoot", "Toughs", 1, 0);
    game.attack("Vinnie", "nerve", "Toughs", 0, 0);
    expect([game.grit("Toughs"), game.resolve("Toughs"), actionsPerRound(game.character("Toughs"))]).toEqual([4, 4, 1]);
  });

  test("an antagonist at Resolve 0 is broken and still in play", () => {
    game.edit("Voss", { resolve: { value: 1, max: 5 } });
    game.attack("Vinnie", "nerve", "Voss", 4, -4);
    expect([isBroken(game.character("Voss")), isOut(game.character("Voss"))]).toEqual([true, false]);
    expect(game.attack("Voss", "shoot", "Vinnie", 0).action).toBe("attack");
  });

  test("a hit does nothing to an immune horror, or to a pool that a horror lacks", () => {
    expect(game.attack("Vinnie", "nerve", "Idol", 4, -4).answers[0].unharmable).toBe(true);
    game.edit("Idol", { immune: true });
    game.attack("Vinnie", "shoot", "Idol", 4, -4);
    expect([game.grit("Idol"), isBroken(game.character("Idol"))]).toEqual([8, false]);
  });

  test("a pressure harms Resolve by the margin, and cannot be attacked", () => {
    game.hit("Hum", "Vinnie", 2, "pressure");
    expect([game.grit("Vinnie"), game.resolve("Vinnie")]).toEqual([4, 1]);
    expect(game.refusal(VINNIE, attack({ targets: ["Hum"] }))).toBe("pressureAsTarget");
  });
});

describe("targets", () => {
  test("an attack has one, unless the GM allows more", () => {
    const both = attack({ targets: ["Gunmen", "Toughs"] });
    expect([game.refusal(VINNIE, both), game.refusal(GM, both)]).toEqual(["oneTarget", "needsDice"]);
    game.options.manyTargets = true;
    game.play(VINNIE, both, 2, 0, 1);
    expect([game.grit("Gunmen"), game.grit("Toughs")]).toEqual([2, 5]);
  });

  test.each([
    [[], "noTarget"],
    [["Nobody"], "targetGone"],
    [["Vinnie"], "ownTarget"],
  ])("%j is refused", (targets, reason) => {
    expect(game.refusal(VINNIE, attack({ targets }))).toBe(reason);
  });

  test("whoever is out can neither attack nor be attacked", () => {
    game.edit("Vinnie", { grit: { value: 0, max: 4 } });
    expect(game.refusal(VINNIE, attack())).toBe("isOut");
    expect(game.refusal(GM, attack({ actor: "Voss", targets: ["Vinnie"] }))).toBe("isOut");
  });
});

describe("a reroll redoes the damage", () => {
  test("for the attacker, against the same defense", () => {
    const card = game.attack("Vinnie", "shoot", "Toughs", 3, 0);
    const redone = game.play(VINNIE, part("reroll", card), 1);
    expect([game.grit("Toughs"), redone.answers[0].roll]).toEqual([5, card.answers[0].roll]);
  });

  test("a hero may reroll the defense that dropped them, and the fall is withdrawn", () => {
    game.edit("Vinnie", { grit: { value: 1, max: 4 } });
    const card = game.hit("Voss", "Vinnie", 3);
    expect(isOut(game.character("Vinnie"))).toBe(true);
    game.play(VINNIE, part("reroll", card), 3);
    expect([game.grit("Vinnie"), game.chips("Vinnie")]).toEqual([1, 4]);
  });

  test("and costs nothing when the other side has gone", () => {
    const card = game.attack("Vinnie", "shoot", "Toughs", 0, 0);
    game.characters.delete("Toughs");
    expect(game.refusal(VINNIE, part("reroll", card))).toBe("opponentGone");
  });
});
