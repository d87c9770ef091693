// What house rules add to the list of what the table waits for.
import { beforeEach, expect, test } from "vitest";
import { waitingFor } from "../../src/rules/waiting/list";
import { antagonist, Game, GM, hero, playerOf } from "../rules/game";
import { houseCommand, playing } from "./house";

const KIT = playerOf("Kit");
const lists = () => [KIT, GM].map((user) => waitingFor(user, game).map(({ kind }) => kind));
let game;

beforeEach(() => {
  game = new Game(hero("Kit"), antagonist("Voss", {}));
  game.connected = [KIT];
});

test("a compel waits on its player until it is answered", () => {
  const card = playing(game, { compels: {} }).play(
    GM,
    houseCommand("compels", "offer", { actor: "Kit", text: "Pride" }),
  );
  expect(lists()).toEqual([["compel"], []]);
  game.play(KIT, houseCommand("compels", "accept", { card: card.id }));
  expect(lists()).toEqual([[], []]);
});

test("a concession waits on the GM", () => {
  game.options.conceding = true;
  game.startFight();
  game.play(KIT, houseCommand("conceding", "concede", { actor: "Kit", terms: "Captured" }));
  expect(lists()).toEqual([["turn"], ["concession"]]);
});

test("under popcorn turns the table waits for a pick, and then for that turn", () => {
  game.options.popcorn = true;
  game.startFight();
  expect(lists()).toEqual([[], ["pick"]]);
  game.play(GM, houseCommand("popcorn", "pick", { actor: "Kit" }));
  expect(lists()).toEqual([["turn"], []]);
  game.play(KIT, { type: "endTurn", actor: "Kit", round: 1 });
  expect(lists()).toEqual([["pick"], []]);
});
