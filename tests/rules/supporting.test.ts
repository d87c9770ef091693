import { beforeEach, describe, expect, test } from "vitest";
import { hasFallToNote } from "../../src/rules/commands/breaking";
import { heroesToAttack } from "../../src/rules/scenes/mook-attacks";
import { playing } from "../house/house";
import { antagonist, full, Game, GM, hero, on, playerOf, rolls, supporting } from "./game";
import { harm, pay } from "./story";

const KIT = playerOf("Kit");
const pools = (name) => [game.character(name).grit, game.character(name).resolve];
const targets = () => heroesToAttack(game.combat, game).map(({ name }) => name);
let game;

beforeEach(() => {
  const ally = supporting("Mack", { bystander: false, grit: full(3), resolve: full(3) });
  game = new Game(hero("Kit"), supporting("Pell"), ally, antagonist("Voss", { shoot: 2 }));
});

describe("a witness", () => {
  test("cannot be attacked, but can be talked to, and can roll", () => {
    const against = (action) => game.refusal(KIT, rolls("Kit", "charm", { action, targets: ["Pell"] }));
    expect(["attack", "contest", "setup"].map(against)).toEqual(["doesNotFight", "needsDice", "needsDice"]);
    expect(game.refusal(GM, rolls("Pell", "lore"))).toBe("needsDice");
  });

  test.each([{}, { stress: {} }])("has no pools for a price to empty, under the house rules %j", (rules) => {
    playing(game, rules);
    pay(game, [harm(2), harm(2, "resolve")], "Pell");
    expect([pools("Pell"), hasFallToNote(game.character("Pell"), game)]).toEqual([[full(0), full(0)], false]);
  });

  test("has no turn in a fight, and draws no fire", () => {
    game.startFight();
    expect([game.waiting(), targets()]).toEqual([
      ["Kit", "Mack", "Voss"],
      ["Kit", "Mack"],
    ]);
  });
});

describe("an ally who fights", () => {
  test("acts with the heroes", () => {
    game.startFight();
    const phaseAfter = (actor) => game.refusal(GM, { type: "endTurn", actor }) && game.phase();
    expect(["Kit", "Mack"].map(phaseAfter)).toEqual(["heroes", "enemies"]);
  });

  test("can be hurt and put out, until Undo", () => {
    game.startFight();
    const card = game.attack("Voss", "shoot", "Mack", 4, -4);
    expect([game.grit("Mack"), targets()]).toEqual([0, ["Kit"]]);
    game.play(GM, on(card, "undo"));
    expect(game.grit("Mack")).toBe(3);
  });

  test("can be handed a hero's Setup", () => {
    const card = game.play(KIT, rolls("Kit", "lore", { action: "setup", difficulty: 0, name: "Cover" }), 1);
    game.play(KIT, on(card, "nameBeneficiary", { holder: "Mack" }));
    expect(game.setups("Mack")).toEqual(["Cover"]);
  });

  test("gets no chips and no milestones", () => {
    const gifts = ["award", "grantMilestone"].map((type) => game.refusal(GM, { type, heroes: ["Mack"] }));
    expect(gifts).toEqual(["onlyHeroesHaveChips", "notAHero"]);
  });
});
