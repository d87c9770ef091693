import { beforeEach, describe, expect, test } from "vitest";
import { privateTo } from "../../src/rules/engine/cards";
import { ofKind } from "../../src/rules/engine/effects";
import { isKnownToPlayers } from "../../src/rules/scenes/clocks";
import { latestStaging, wasSprung } from "../../src/rules/story/entries";
import { antagonist, full, Game, GM, hero, on, playerOf, rolls } from "./game";
import { clockNamed, harm, springing, staging, tick, upkeep } from "./story";

const KIT = playerOf("Kit");
const FUSE = { name: "The fuse", size: 4, eachRound: true };
const stage = (map, fields) => game.play(GM, staging(game, map, fields));
const clocks = () => game.clocks().map(({ name }) => name);
const wound = () => game.edit("Kit", { grit: { ...full(7), value: 1 } });
const documentChanges = ({ effects }) =>
  ofKind(effects, "map", "fight").map(({ kind, map, data, held }) => [kind, map ?? data._id, held]);
let game;

beforeEach(() => {
  game = new Game(hero("Kit", {}, { grit: full(7) }), hero("Dez"), antagonist("Voss", { shoot: 2 }));
});

describe("staging", () => {
  test("the first scene shows its map and starts its clocks, and ends nothing", () => {
    const tokens = [{ kind: "add", id: "token", data: { hidden: true } }];
    const decision = game.attempt(GM, staging(game, "Docks", { clocks: [FUSE], tokens, shownBefore: "Title" }));
    expect(ofKind(decision.effects, "map")).toMatchObject([{ map: "Docks", shownBefore: "Title", tokens, held: true }]);
    expect([game.scene, clocks(), latestStaging(game.story())]).toMatchObject([0, ["The fuse"], { heroes: 2 }]);
  });

  test("closes what the last scene left open, and one Undo opens it all again", () => {
    stage("Docks", { clocks: [FUSE, { name: "Dawn", size: 6, lasting: true }] });
    game.play(GM, { type: "tickClock", clock: clockNamed(game, "The fuse").id });
    game.giveSetup("Kit", "Cover");
    wound();
    const attack = game.attack("Voss", "shoot", "Dez", 0);
    const state = () => ({
      map: latestStaging(game.story()).map,
      grit: game.grit("Kit"),
      setups: game.setups("Kit"),
      fuse: clockNamed(game, "The fuse")?.ticks.length,
      clocks: clocks().sort(),
      defense: game.refusal(GM, on(attack, "defend", { actor: "Dez", skill: "athletics" })),
    });
    const before = state();

    const staged = game.attempt(
      GM,
      staging(game, "Roof", { fights: [{ _id: "brawl" }], clocks: [{ name: "Rain", size: 2 }] }),
    );
    expect(state()).toEqual({ map: "Roof", grit: 4, setups: [], clocks: ["Dawn", "Rain"], defense: "cardClosed" });
    expect(documentChanges(staged)).toEqual([
      ["fight", "brawl", false],
      ["map", "Roof", true],
    ]);

    expect(documentChanges(game.attempt(GM, on(staged.card, "undo")))).toEqual([
      ["fight", "brawl", true],
      ["map", "Roof", false],
    ]);
    expect(state()).toEqual(before);
  });

  test.each([
    ["none", 1, ["Cover"]],
    ["scene", 4, []],
    ["act", 7, []],
  ])("with the rest %j leaves a hero at Grit %i", (rest, grit, setups) => {
    stage("Docks");
    wound();
    game.giveSetup("Kit", "Cover");
    stage("Roof", { rest });
    expect([game.grit("Kit"), game.setups("Kit")]).toEqual([grit, setups]);
  });

  test.each([
    ["scene", 4],
    ["act", 7],
  ])("after End scene, a new %s leaves a hero at Grit %i", (rest, grit) => {
    stage("Docks");
    wound();
    game.play(GM, { type: "endScene" });
    stage("Roof", { rest });
    expect(game.grit("Kit")).toBe(grit);
  });

  test("a lasting clock keeps its ticks where the next scene names it too", () => {
    const dawn = { name: "Dawn", size: 6, lasting: true };
    for (const map of ["Docks", "Roof"]) stage(map, { clocks: [dawn], stakes: [tick("Dawn")] });
    expect(game.clocks().map(({ ticks }) => ticks.length)).toEqual([2]);
  });

  test("what happens on arriving falls on the whole party after its rest, and lasts into the new scene", () => {
    stage("Docks");
    wound();
    const card = stage("Sewer", { stakes: [harm(1), { kind: "setup", text: "Lantern" }] });
    const party = () => [game.grit("Kit"), game.grit("Dez"), game.setups("Dez")];
    expect(party()).toEqual([3, 2, ["Lantern"]]);
    game.play(GM, on(card, "undo"));
    expect(party()).toEqual([1, 3, []]);
  });

  test("two clicks at once stage once", () => {
    const click = staging(game, "Docks");
    expect([KIT, GM, GM].map((user) => game.refusal(user, click))).toEqual(["gmOnly", "accepted", "stagedMeanwhile"]);
  });

  test.each([
    [{ rest: "nap" }, "unknownChoice"],
    [{ clocks: [{ name: "Dawn", size: 40 }] }, "clockSize"],
    [{ stakes: [harm(0.5)] }, "notAWholeNumber"],
  ])("%j is refused", (fields, reason) => expect(game.refusal(GM, staging(game, "Docks", fields))).toBe(reason));

  test("is undone latest first", () => {
    const cards = [stage("Docks"), game.play(GM, springing(game, "Docks")), stage("Roof", { rest: "none" })];
    const undo = (index) => game.refusal(GM, on(cards[index], "undo"));
    expect([0, 1, 2, 0, 1, 0].map(undo)).toEqual([
      "undoLaterFirst",
      "undoLaterFirst",
      "accepted",
      "undoLaterFirst",
      "accepted",
      "accepted",
    ]);
    expect(game.story()).toEqual([]);
  });

  test("a roll made in a scene whose staging is undone ends with the next scene", () => {
    stage("Docks");
    const roof = stage("Roof");
    const card = game.play(KIT, rolls("Kit", "lore"), 0);
    game.play(GM, on(roof, "undo"));
    stage("Cellar");
    expect(game.refusal(KIT, on(card, "reroll", { actor: "Kit" }))).toBe("cardClosed");
  });
});

describe("springing", () => {
  const ambush = () => stage("Docks", { hasFight: true, clocks: [FUSE, { name: "Dawn", size: 4 }] });
  const known = () => game.clocks().flatMap((clock) => (isKnownToPlayers(clock) ? clock.name : []));

  test("starts the fight and shows the clock that waited for it, and Undo hides it again", () => {
    ambush();
    expect(known()).toEqual(["Dawn"]);
    const sprung = game.attempt(GM, springing(game, "Docks"));
    expect([known(), wasSprung("Docks", game.story()), privateTo(sprung.card)]).toEqual([
      ["The fuse", "Dawn"],
      true,
      [],
    ]);
    expect(documentChanges(sprung)).toContainEqual(["fight", "fight", true]);
    expect(documentChanges(game.attempt(GM, on(sprung.card, "undo")))).toContainEqual(["fight", "fight", false]);
    expect([known(), game.refusal(GM, springing(game, "Docks"))]).toEqual([["Dawn"], "accepted"]);
  });

  test("the clock counts no round until then, and a fight under way is not started again", () => {
    ambush();
    game.startFight();
    const afterARound = () => {
      upkeep(game);
      game.nextRound();
      upkeep(game);
      return clockNamed(game, "The fuse").ticks.length;
    };
    expect(afterARound()).toBe(0);
    expect(documentChanges(game.attempt(GM, springing(game, "Docks", { fight: null })))).toEqual([
      ["map", "Docks", true],
    ]);
    expect(afterARound()).toBe(1);
  });

  test("is the GM's, for the scene on stage, once for each staging", () => {
    expect(game.refusal(GM, springing(game, "Docks"))).toBe("notStaged");
    ambush();
    const click = springing(game, "Docks");
    expect(game.refusal(GM, springing(game, "Roof"))).toBe("notStaged");
    expect([KIT, GM, GM].map((user) => game.refusal(user, click))).toEqual(["gmOnly", "accepted", "alreadySprung"]);
    ambush();
    expect([click, springing(game, "Docks")].map((each) => game.refusal(GM, each))).toEqual([
      "stagedMeanwhile",
      "accepted",
    ]);
  });
});

describe("a return to a scene", () => {
  const TIDE = { name: "The tide", size: 2 };
  const tickOf = (name) => game.play(GM, { type: "tickClock", clock: clockNamed(game, name).id });

  test("brings back its unfinished clocks as they stood, and Undo takes them away again", () => {
    stage("Docks", { clocks: [{ name: "The search", size: 4 }, TIDE] });
    ["The search", "The tide", "The tide"].forEach(tickOf);
    stage("Tower", { clocks: [FUSE] });
    stage("Diner");
    const back = stage("Docks");
    expect(game.clocks()).toMatchObject([{ name: "The search", ticks: { length: 1 } }]);
    game.play(GM, on(back, "undo"));
    expect(clocks()).toEqual([]);
  });

  test("keeps them where it is the same scene again", () => {
    stage("Docks", { clocks: [TIDE] });
    tickOf("The tide");
    stage("Docks", { clocks: [TIDE] });
    expect(game.clocks()).toMatchObject([{ ticks: { length: 1 } }]);
  });
});

test("a chase that comes later is kept from the players until a marker moves", () => {
  stage("Docks", { clocks: [{ name: "Coats", size: 5, later: true, chase: { rival: "Coats", lead: 2 } }] });
  expect(isKnownToPlayers(game.clocks()[0])).toBe(false);
  game.play(GM, { type: "tickClock", clock: game.clocks()[0].id, rival: true });
  expect(isKnownToPlayers(game.clocks()[0])).toBe(true);
});
