import { beforeEach, describe, expect, test } from "vitest";
import { isBroken, isOut } from "../../src/rules/characters/character";
import { full, Game, GM, hero, horror, on, playerOf, pressure, rolls } from "./game";

const HUM = rolls("Hum", "pressure", { action: "attack", targets: ["Kit", "Opal"] });
const defend = (card, actor, skill) => [playerOf(actor), on(card, "defend", { actor, skill })];
let game;

beforeEach(() => {
  game = new Game(
    hero("Kit", { nerve: 2 }),
    hero("Opal", { occult: 4 }),
    horror("Idol", { occult: 4 }),
    pressure("Hum", 4),
  );
});

describe("a horror", () => {
  test("takes nothing while immune, even from a hit rerolled after its condition is met", () => {
    game.edit("Idol", { immune: true });
    const card = game.attack("Kit", "shoot", "Idol", 3, 0);
    game.edit("Idol", { immune: false });
    game.play(GM, on(card, "reroll", { actor: "Kit" }), 4);
    expect(game.grit("Idol")).toBe(8);
    game.attack("Kit", "shoot", "Idol", 4, 0);
    expect(game.grit("Idol")).toBe(5);
  });

  test("does not have a pool whose maximum is 0", () => {
    game.edit("Idol", { grit: full(0), resolve: full(9) });
    expect(game.attack("Kit", "shoot", "Idol", 4, -4).answers[0].unharmable).toBe(true);
    game.attack("Kit", "nerve", "Idol", 0, 0);
    const idol = game.character("Idol");
    expect([isOut(idol), isBroken(idol), idol.resolve.value]).toEqual([false, false, 7]);
  });

  test("is resisted with Nerve or Occult, unless the GM has fixed one", () => {
    const refusals = () => {
      const card = game.attack("Idol", "occult", "Kit", 0);
      return ["nerve", "occult", "athletics"].map((skill) => game.refusal(...defend(card, "Kit", skill)));
    };
    expect(refusals()).toEqual(["needsDice", "needsDice", "skillDoesNotDefend"]);
    game.edit("Idol", { resistedWith: "nerve" });
    expect(refusals()).toEqual(["needsDice", "skillDoesNotDefend", "skillDoesNotDefend"]);
  });
});

describe("a pressure", () => {
  test("rolls once against everyone, and each hero defends separately, losing at most 3 Resolve", () => {
    const card = game.play(GM, { ...HUM, pool: "grit" }, 2);
    game.play(...defend(card, "Opal", "occult"), 1);
    expect([game.resolve("Kit"), game.resolve("Opal")]).toEqual([4, 5 - 1]);
    game.play(...defend(card, "Kit", "nerve"), -1);
    expect([game.resolve("Kit"), game.grit("Kit")]).toEqual([4 - 3, 3]);
  });

  test("rolls whenever the GM says outside a fight, and once a round in one", () => {
    game.play(GM, HUM, 0);
    game.play(GM, HUM, 0);
    game.startFight();
    game.play(GM, HUM, 0);
    expect(game.refusal(GM, HUM)).toBe("pressureRolled");
    game.nextRound();
    game.play(GM, on(game.play(GM, HUM, 0), "undo"));
    expect(game.refusal(GM, HUM)).toBe("needsDice");
  });

  test.each(["attack", "setup", "contest"])("cannot be the target of %s", (action) => {
    expect(game.refusal(GM, rolls("Kit", "nerve", { action, targets: ["Hum"] }))).toBe("pressureAsTarget");
  });

  test("has one rating and nothing else to roll, guard or help with", () => {
    expect(game.refusal(GM, { ...HUM, skill: "occult" })).toBe("unknownSkill");
    expect(game.refusal(GM, { type: "fullDefense", actor: "Hum" })).toBe("pressureAsTarget");
    expect(game.refusal(GM, rolls("Idol", "occult", { helpers: ["Hum"] }))).toBe("notAnAlly");
  });
});
