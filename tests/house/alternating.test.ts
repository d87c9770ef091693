import { expect, test } from "vitest";
import { upNow } from "../../src/rules/scenes/turns";
import { antagonist, Game, GM, hero, mooks, on, pressure, rolls } from "../rules/game";
import { playing } from "./house";

function fight(...cast) {
  const game = playing(new Game(...cast), { alternating: {} });
  game.startFight();
  return game;
}

const up = (game) =>
  upNow(game.combat, game)
    .map(({ name }) => name)
    .join();
const act = (game, actor, fields = {}) => game.play(GM, rolls(actor, "shoot", fields), 0);
/** Who is up at first, and after each of these has acted. */
function upAfterEach(game, ...actors) {
  const seen = [up(game)];
  for (const actor of actors) {
    act(game, actor);
    seen.push(up(game));
  }
  return seen;
}

test("a hero, then an enemy, and the longer side finishes the round", () => {
  const game = fight(hero("Kit"), hero("Dez"), hero("Opal"), antagonist("Voss", {}));
  expect(upAfterEach(game, "Dez", "Voss", "Kit", "Opal")).toEqual(["Kit,Dez,Opal", "Voss", "Kit,Opal", "Opal", ""]);
  game.nextRound();
  expect(up(game)).toBe("Kit,Dez,Opal");
});

test("each of a mook group's actions is a turn, and a pressure comes last", () => {
  const game = fight(hero("Kit"), hero("Dez"), mooks("Thugs", 9), pressure("Hum", 4));
  expect(upAfterEach(game, "Kit", "Thugs", "Dez", "Thugs", "Thugs")).toEqual([
    "Kit,Dez",
    "Thugs",
    "Dez",
    "Thugs",
    "Thugs",
    "Hum",
  ]);
});

test("a lead and their helper are one turn, and an undo hands it back", () => {
  const game = fight(
    ...["Kit", "Dez", "Opal"].map((name) => hero(name, { shoot: 2 })),
    antagonist("Voss", {}),
    antagonist("Crane", {}),
  );
  const card = act(game, "Kit", { helpers: ["Dez"] });
  expect(upAfterEach(game, "Voss")).toEqual(["Voss,Crane", "Opal"]);
  game.play(GM, on(card, "undo"));
  expect(up(game)).toBe("Kit,Dez,Opal");
});

test("full defense lasts until the hero's own next turn, which may renew it", () => {
  const game = fight(hero("Kit"), hero("Dez"), antagonist("Voss", {}));
  const guard = { type: "fullDefense", actor: "Kit" };
  game.play(GM, guard);
  expect(game.refusal(GM, guard)).toBe("alreadyGuarding");
  game.nextRound();
  expect(game.guarding("Kit")).toBe(true);
  act(game, "Dez");
  expect(game.guarding("Kit")).toBe(true);
  act(game, "Voss");
  expect(game.guarding("Kit")).toBe(false);
  game.play(GM, guard);
  game.nextRound();
  game.play(GM, guard);
  expect([game.guarding("Kit"), up(game)]).toEqual([true, "Voss"]);
});

test("End turn spends one of a group's two actions", () => {
  const game = fight(hero("Kit"), hero("Dez"), mooks("Thugs", 6));
  for (const actor of ["Kit", "Thugs", "Dez"]) game.play(GM, { type: "endTurn", actor });
  expect(up(game)).toBe("Thugs");
});
