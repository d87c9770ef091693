import { expect, test } from "vitest";
import { absenceOf } from "../../src/house-rules/absent/rule";
import { outcomeOn } from "../../src/rules/rolls/roll-card";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { GM, on, rolls } from "../rules/game";
import { houseCommand, playing } from "./house";
import { dez, kit, opal, tableWith } from "./story-table";

const leave = (actor, reason = "Held up in Cairo") => houseCommand("absent", "leave", { actor, reason });
const comeBack = (actor) => houseCommand("absent", "comeBack", { actor });
const pitchIn = (card, payer, details = {}) =>
  houseCommand("absent", "pitchIn", {
    card: card.id,
    revision: card.revision,
    actor: card.who.uuid,
    helper: "Opal",
    payer,
    ...details,
  });
const lore = rolls("Dez", "lore", { difficulty: 2 });

function withoutOpal(others = {}) {
  const game = tableWith({ absent: {}, ...others });
  game.play(GM, leave("Opal"));
  return game;
}

test("+1 against +2 becomes +3, a success, for another player's chip; an undo returns it", () => {
  const game = withoutOpal();
  const first = game.play(dez, lore, 0);
  expect([totalOf(first.roll), outcomeOn(first)]).toEqual([1, "failure"]);
  const card = game.play(kit, pitchIn(first, "Kit"));
  expect([totalOf(card.roll), outcomeOn(card)]).toEqual([3, "success"]);
  expect(["Kit", "Dez", "Opal"].map(game.chips)).toEqual([4, 5, 5]);
  game.play(GM, on(card, "undo"));
  expect(game.chips("Kit")).toBe(5);
});

test("a roll takes one pitch-in, which a reroll keeps", () => {
  const game = withoutOpal();
  const first = game.play(dez, lore, 0);
  const card = game.play(dez, pitchIn(first, "Dez"));
  expect(game.refusal(kit, pitchIn(first, "Kit"))).toBe("cardChanged");
  expect(game.refusal(kit, pitchIn(card, "Kit"))).toBe("alreadyPitchedIn");
  expect(totalOf(game.play(dez, on(card, "reroll", { actor: "Dez" }), 1).roll)).toBe(4);
  expect(["Kit", "Dez"].map(game.chips)).toEqual([5, 3]);
});

test("pitching in on a defense takes back the damage, with pools and with stress boxes", () => {
  for (const others of [{}, { stress: {} }]) {
    const game = withoutOpal(others);
    const card = game.hit("Baron", "Kit", 2);
    expect(game.grit("Kit")).toBeLessThan(4);
    game.play(dez, pitchIn(card, "Dez", { actor: "Kit" }));
    expect([game.grit("Kit"), game.chips("Dez")]).toEqual([4, 4]);
  }
});

test("with the dice pool it adds one hit", () => {
  const game = withoutOpal({ dicePool: {} });
  expect(totalOf(game.play(dez, pitchIn(game.play(dez, lore, [9, 1, 1]), "Dez")).roll)).toBe(2);
});

test("an absent hero sits out turns and pressure, stays in the party, and comes back", () => {
  const game = withoutOpal();
  game.startFight(["Kit", "Opal", "Baron"]);
  expect(game.waiting()).toEqual(["Kit", "Baron"]);
  expect(game.refusal(GM, rolls("Fire", "pressure", { action: "attack", targets: ["Kit", "Opal"] }))).toBe(
    "heroAbsent",
  );
  game.edit("Opal", { chips: 1 });
  game.play(GM, { type: "startSession" });
  game.play(GM, { type: "endScene" });
  expect([game.chips("Opal"), absenceOf(game.character("Opal"))]).toEqual([5, "Held up in Cairo"]);
  game.play(GM, comeBack("Opal"));
  expect(game.waiting()).toEqual(["Kit", "Opal", "Baron"]);
});

test("switching off puts them back in play and keeps the help already bought; switching on restores the absence", () => {
  const game = withoutOpal();
  game.startFight(["Opal"]);
  const helped = game.play(kit, pitchIn(game.play(dez, lore, 0), "Kit"));
  const unhelped = game.play(kit, rolls("Kit", "pilot"), 0);
  playing(game, {});
  expect(game.waiting()).toEqual(["Opal"]);
  expect(game.refusal(kit, pitchIn(unhelped, "Kit"))).toBe("heroNotAbsent");
  game.play(dez, on(helped, "reroll", { actor: "Dez" }), 0);
  expect(game.chips("Kit")).toBe(4);
  playing(game, { absent: {} });
  expect(game.waiting()).toEqual([]);
});

test("only the GM marks a hero absent, with a reason", () => {
  const game = withoutOpal();
  const attempts = [
    [kit, leave("Kit")],
    [opal, comeBack("Opal")],
    [GM, leave("Opal")],
    [GM, leave("Baron")],
    [GM, leave("Kit", "")],
    [GM, comeBack("Kit")],
  ];
  expect(attempts.map(([sender, command]) => game.refusal(sender, command))).toEqual([
    "gmOnly",
    "gmOnly",
    "heroAbsent",
    "notAHero",
    "noText",
    "heroNotAbsent",
  ]);
});

test("the chip must be a present hero's own, for a hero's roll that is still in play", () => {
  const game = withoutOpal();
  const card = game.play(dez, lore, 0);
  expect(game.refusal(opal, pitchIn(card, "Opal"))).toBe("heroAbsent");
  expect(game.refusal(dez, pitchIn(card, "Kit"))).toBe("notYours");
  expect(game.refusal(kit, pitchIn(card, "Kit", { helper: "Dez" }))).toBe("heroNotAbsent");
  expect(game.refusal(kit, pitchIn(game.play(GM, rolls("Baron", "pilot"), 0), "Kit"))).toBe("notAHero");
  game.connected = [kit];
  expect(game.refusal(GM, pitchIn(card, "Kit"))).toBe("playersChoice");
  game.edit("Kit", { chips: 0 });
  expect(game.refusal(kit, pitchIn(card, "Kit"))).toBe("noChips");
  const bought = game.play(
    dez,
    on(game.play(GM, on(card, "offerCost", { text: "Time" })), "answerCost", { take: true }),
  );
  expect(game.refusal(dez, pitchIn(bought, "Dez"))).toBe("costSettled");
  const stale = game.play(dez, lore, 0);
  game.play(dez, lore, 0);
  expect(game.refusal(dez, pitchIn(stale, "Dez"))).toBe("rerollLapsed");
});

test("on a hidden attack only the defender can pitch in, and others learn nothing of who is on the card", () => {
  const game = withoutOpal();
  const card = game.hit("Baron", "Kit", 2);
  const blind = (seat) => ({ ...seat, sees: () => false });
  for (const actor of ["Kit", "Baron", "Gunmen"])
    expect(game.refusal(blind(dez), pitchIn(card, "Dez", { actor }))).toBe("rollUnseen");
  expect(game.refusal(blind(kit), pitchIn(card, "Kit", { actor: "Kit" }))).toBe("accepted");
});
