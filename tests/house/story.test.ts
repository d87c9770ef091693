import { expect, test } from "vitest";
import { COMPEL } from "../../src/house-rules/compels/rule";
import { hooksOf, PULLED } from "../../src/house-rules/story/rule";
import { GM } from "../rules/game";
import { houseCommand } from "./house";
import { kit, tableWith } from "./story-table";

const pull = (hook, actor = "Kit") => houseCommand("story", "pull", { actor, hook });

function hooked(rules) {
  const game = tableWith(rules);
  game.edit("Kit", { house: { hooks: " Owes Big Sal \r\n\r\nA lost brother\nOwes Big Sal" } });
  return game;
}

test("hooks are the sheet's lines, without blanks or repeats", () => {
  const game = hooked({ story: {} });
  game.edit("Dez", { house: { hooks: 7 } });
  expect(["Kit", "Dez", "Opal"].map((uuid) => hooksOf(game.character(uuid)))).toEqual([
    ["Owes Big Sal", "A lost brother"],
    [],
    [],
  ]);
});

test("a pulled hook is announced, and moves no chip", () => {
  const card = hooked({ story: {} }).play(GM, pull("A lost brother"));
  expect([card.rule, PULLED.get(card), card.effects]).toEqual(["story", "A lost brother", []]);
});

test("with compels on, a pulled hook is a compel", () => {
  const game = hooked({ story: {}, compels: {} });
  const card = game.play(GM, pull("Owes Big Sal"));
  expect(COMPEL.get(card)).toMatchObject({ text: "Owes Big Sal", hooked: true });
  game.play(kit, houseCommand("compels", "accept", { card: card.id }));
  expect(game.chips("Kit")).toBe(6);
});

test("only the GM pulls, and only a hook that is on a hero's sheet", () => {
  const game = hooked({ story: {} });
  expect(game.refusal(kit, pull("Owes Big Sal"))).toBe("gmOnly");
  expect(game.refusal(GM, pull("Owes Big Sal", "Dez"))).toBe("hookGone");
  expect(game.refusal(GM, pull("Owes Big Sal", "Baron"))).toBe("notAHero");
  expect(game.refusal(GM, pull(["Owes Big Sal"]))).toBe("noText");
});
