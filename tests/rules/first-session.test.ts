import { beforeEach, expect, test } from "vitest";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { antagonist, Game, GM, hero, on, rolls } from "./game";

const HELPERS = ["Dez", "Opal", "Ossie"];
let game;

beforeEach(() => {
  game = new Game(
    hero("Kit", { pilot: 1 }),
    ...HELPERS.map((name) => hero(name, { pilot: 1, lore: 1 })),
    antagonist("Voss", {}),
  );
  game.options.firstSession = true;
});

test("it is off by default", () => {
  expect(new Game().options.firstSession).toBe(false);
});

test("Setups outlast the rounds and the fight, but not the scene", () => {
  game.startFight();
  const card = game.play(GM, rolls("Kit", "pilot", { action: "setup", name: "Smoke", difficulty: 0 }), 0);
  game.play(GM, on(card, "nameBeneficiary", { holder: "Dez" }));
  game.giveSetup("Dez", "Rope");
  for (let round = 0; round < 5; round++) game.nextRound();
  game.combat = undefined;
  expect(game.setups("Dez")).toEqual(["Smoke", "Rope"]);
  game.play(GM, { type: "endScene" });
  expect(game.setups("Dez")).toEqual([]);
});

test("teamwork has no cap, even for a blank lead, but helpers still need the skill", () => {
  const total = (skill) => totalOf(game.play(GM, rolls("Kit", skill, { helpers: HELPERS }), 0).roll);
  expect([total("pilot"), total("lore")]).toEqual([4, 3]);
  expect(game.refusal(GM, { type: "askForHelp", actor: "Kit", skill: "lore" })).toBe("accepted");
  expect(game.refusal(GM, rolls("Kit", "shoot", { helpers: HELPERS }))).toBe("helperUnskilled");
});

test("there are no warnings about reach", () => {
  game.places = { Kit: "dock", Voss: "roof" };
  const reach = () => game.attack("Kit", "fisticuffs", "Voss", 0, 0).answers[0].reach;
  expect(reach()).toBe("within");
  game.options.firstSession = false;
  expect(reach()).toBe("roll");
});

test("the end of a scene restores everything", () => {
  game.edit("Kit", { grit: { value: 0, max: 5 }, resolve: { value: 1, max: 6 } });
  game.play(GM, { type: "endScene" });
  expect([game.grit("Kit"), game.resolve("Kit")]).toEqual([5, 6]);
});
