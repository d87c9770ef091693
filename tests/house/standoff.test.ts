import { describe, expect, test } from "vitest";
import { CONCEDING } from "../../src/house-rules/conceding/rule";
import { POOLED } from "../../src/house-rules/dice-pool/rule";
import { latestStandoff, stanceOf, standoffUnderWay } from "../../src/house-rules/standoff/state";
import { antagonist, full, Game, GM, hero, mooks, on, playerOf } from "../rules/game";
import { attacking, defending, runAutomaticCommands, onMap, userFor, settingUp } from "./choices";
import { houseCommand, playing } from "./house";

const KIT = playerOf("Kit");
const DEZ = playerOf("Dez");
const NIMBLE = { athletics: 3, nerve: 3 };

function table(rules = {}) {
  const heroes = [
    hero("Kit", NIMBLE, { house: { primaryWeapon: "Colt" } }),
    hero("Dez", NIMBLE, { house: { primaryWeapon: "Lugers", matchedPair: 1 } }),
  ];
  const enemies = [
    antagonist("Voss", NIMBLE, { grit: full(9) }),
    mooks("Gunmen", 4, { armed: true, skills: NIMBLE }),
    mooks("Toughs", 4),
  ];
  const game = playing(new Game(...heroes, ...enemies), { standoff: {}, ...rules });
  game.options.conceding = true;
  return game;
}

const calling = (others, actor = "Kit") => houseCommand("standoff", "call", { actor, with: others });
const act = (name, card, actor, details = {}) => houseCommand("standoff", name, { card: card.id, actor, ...details });
const isOn = (game) => standoffUnderWay(game) !== undefined;
const covered = (game, actor) => stanceOf(standoffUnderWay(game), actor)?.targets.map(({ name }) => name);
const concede = (actor) => CONCEDING.command("concede", { actor, terms: "I give up." });
const confirm = (card) => CONCEDING.command("confirm", { card: card.id });

function standoff(covers, game = table()) {
  const card = game.play(KIT, calling(Object.keys(covers)));
  for (const [actor, cover] of Object.entries(covers))
    if (cover) game.play(userFor(game, actor), act("cover", card, actor, { cover }));
  return { game, card };
}

/** A shot that misses. Gives the rating that its target defends with. */
function ratingAgainst(game, attacker, target, fields = {}) {
  const card = game.play(userFor(game, attacker), attacking(attacker, target, fields), -4, 0);
  const skill = card.answers[0].skills[0];
  return (card.answers[0].roll ? card : game.play(playerOf(target), defending(card, target, { skill }), 0)).answers[0]
    .roll.rating;
}

describe("calling one", () => {
  test("is the choice of a connected player, not of the GM", () => {
    const { game, card } = standoff({ Voss: "" });
    game.connected = [KIT];
    expect(game.refusal(GM, act("cover", card, "Kit", { cover: "Voss" }))).toBe("playersChoice");
    game.connected = [];
    expect(game.refusal(GM, act("cover", card, "Kit", { cover: "Voss" }))).toBe("accepted");
  });

  test("costs a hero a chip, which an undo returns, and the opposition nothing", () => {
    const { game, card } = standoff({ Voss: "" });
    expect([game.chips("Kit"), game.refusal(DEZ, calling(["Voss"], "Dez")), game.chips("Dez")]).toEqual([
      4,
      "standoffUnderWay",
      5,
    ]);
    game.play(GM, on(card, "undo"));
    expect([game.chips("Kit"), isOn(game)]).toEqual([5, false]);
    game.play(GM, calling(["Kit"], "Voss"));
    expect([game.chips("Kit"), isOn(game)]).toEqual([5, true]);
  });

  test("needs a chip, and someone armed on each side", () => {
    const game = table({ primaryWeapon: {} });
    const reasons = [["Dez"], ["Toughs"], ["Nobody"], "Voss"].map((others) => game.refusal(KIT, calling(others)));
    expect(reasons).toEqual(["needsTwoSides", "needsTwoSides", "targetGone", "notAList"]);
    expect(game.refusal(DEZ, calling(["Voss"]))).toBe("notYours");
    game.play(KIT, houseCommand("primaryWeapon", "putDown", { actor: "Kit" }));
    expect(game.refusal(KIT, calling(["Voss"]))).toBe("needsTwoSides");
    game.edit("Kit", { chips: 0 });
    expect(game.refusal(KIT, calling(["Voss", "Dez"]))).toBe("noChips");
  });
});

describe("covering", () => {
  test("is of one target, or two with a pair of weapons", () => {
    const { game, card } = standoff({ Dez: "", Voss: "", Gunmen: "" }, table({ primaryWeapon: {} }));
    const both = { cover: "Voss", coverToo: "Gunmen" };
    const reasons = [both, { cover: "Toughs" }, { cover: "Kit" }, {}].map((details) =>
      game.refusal(KIT, act("cover", card, "Kit", details)),
    );
    expect(reasons).toEqual(["needsAPair", "notInStandoff", "notInStandoff", "nobodyCovered"]);
    expect(game.refusal(KIT, act("cover", card, "Dez", both))).toBe("notYours");
    game.play(DEZ, act("cover", card, "Dez", both));
    expect(covered(game, "Dez")).toEqual(["Voss", "Gunmen"]);
  });

  test("joining or changing target is a Setup, and follows its outcome", () => {
    const { game, card } = standoff({ Kit: "Voss", Voss: "Kit", Gunmen: "Kit" });
    expect(game.refusal(KIT, act("cover", card, "Kit", { cover: "Gunmen" }))).toBe("coverIsASetup");
    expect(game.refusal(DEZ, act("cover", card, "Dez", { cover: "Gunmen" }))).toBe("notInStandoff");
    const change = game.play(KIT, settingUp("Kit", { cover: "Gunmen" }), -1);
    expect(covered(game, "Kit")).toEqual(["Voss"]);
    game.play(KIT, on(change, "reroll", { actor: "Kit" }), 0);
    const joining = game.play(DEZ, settingUp("Dez", { cover: "Voss" }), 1);
    expect([covered(game, "Kit"), covered(game, "Dez")]).toEqual([["Gunmen"], ["Voss"]]);
    game.play(GM, on(joining, "undo"));
    expect(covered(game, "Dez")).toBeUndefined();
  });

  test("an explosive covers whoever is in its zone when it is thrown", () => {
    const game = onMap(table({ explosives: {} }), { Kit: "dock", Dez: "dock", Voss: "floor", Gunmen: "catwalk" });
    standoff({ Kit: "zone:floor", Dez: "", Voss: "Kit", Gunmen: "" }, game);
    ratingAgainst(game, "Voss", "Kit");
    game.places.Gunmen = "floor";
    const card = game.play(KIT, attacking("Kit", ["Voss", "Gunmen"], { choices: { explosive: "yes" } }), 0, 0, 0);
    expect(card.answers.map(({ roll }) => roll.rating)).toEqual([0, 0]);
  });
});

describe("the bloodshed round", () => {
  const COVERS = { Kit: "Voss", Dez: "Gunmen", Voss: "Kit", Gunmen: "Kit" };

  test("is not started by talk, or by a blow between others", () => {
    const { game } = standoff({ Kit: "Voss", Voss: "Kit" });
    expect([ratingAgainst(game, "Kit", "Voss", { skill: "charm" }), ratingAgainst(game, "Dez", "Toughs")]).toEqual([
      3, 2,
    ]);
    expect(standoffUnderWay(game).bloodshed).toBeUndefined();
  });

  test("has the covered defend at +0 against whoever covered them, except its starter, and then it is over", () => {
    const { game } = standoff(COVERS);
    const shots = [
      ["Kit", "Voss"],
      ["Voss", "Kit"],
      ["Voss", "Kit"],
      ["Dez", "Voss"],
      ["Gunmen", "Kit"],
    ];
    expect(shots.map((shot) => [ratingAgainst(game, ...shot), isOn(game)])).toEqual([
      [3, true],
      [0, true],
      [3, true],
      [3, true],
      [0, false],
    ]);
  });

  test("gives someone who has already acted one covered shot, not one in each of two rounds", () => {
    const { game } = standoff({ Kit: "Voss", Dez: "Voss", Voss: "Kit" });
    game.startFight();
    game.play(GM, { type: "endTurn", actor: "Voss" });
    ratingAgainst(game, "Kit", "Voss");
    const first = ratingAgainst(game, "Voss", "Kit");
    game.nextRound();
    expect([first, ratingAgainst(game, "Voss", "Kit")]).toEqual([0, 3]);
  });

  test("is a full round from the first blow, even if that is the last of a round", () => {
    const { game } = standoff({ Kit: "Voss", Dez: "Voss", Voss: "Kit" });
    game.startFight();
    for (const actor of ["Kit", "Dez"]) game.play(GM, { type: "endTurn", actor });
    ratingAgainst(game, "Voss", "Kit");
    game.nextRound();
    expect([ratingAgainst(game, "Kit", "Voss"), isOn(game)]).toEqual([0, true]);
    game.nextRound();
    expect([isOn(game), ratingAgainst(game, "Dez", "Voss")]).toEqual([false, 3]);
  });

  test("keeps its starter, and only its starter, from conceding in that round", () => {
    const { game } = standoff({ Kit: "Voss", Dez: "Voss", Voss: "Kit" });
    game.startFight();
    const asked = game.play(KIT, concede("Kit"));
    ratingAgainst(game, "Kit", "Voss");
    game.play(GM, confirm(game.play(DEZ, concede("Dez"))));
    ratingAgainst(game, "Voss", "Kit");
    expect([game.refusal(KIT, concede("Kit")), game.refusal(GM, confirm(asked))]).toEqual([
      "starterMayNotConcede",
      "starterMayNotConcede",
    ]);
    expect(game.refusal(KIT, act("lower", latestStandoff(game).card, "Kit"))).toBe("starterMayNotConcede");
    game.nextRound();
    expect(game.refusal(KIT, concede("Kit"))).toBe("accepted");
  });

  test("keeps its starter from putting down their weapon", () => {
    const { game } = standoff(COVERS, table({ primaryWeapon: {} }));
    ratingAgainst(game, "Kit", "Voss");
    expect(game.refusal(KIT, houseCommand("primaryWeapon", "putDown", { actor: "Kit" }))).toBe("starterMayNotConcede");
  });

  test("is taken back with its first blow", () => {
    const { game } = standoff(COVERS);
    game.play(GM, on(game.play(KIT, attacking("Kit", "Voss"), 0, 0), "undo"));
    expect(ratingAgainst(game, "Voss", "Kit")).toBe(3);
  });

  test("with the dice pool, +0 is an unrated skill", () => {
    const { game } = standoff(COVERS, table({ dicePool: {} }));
    game.play(GM, attacking("Voss", "Kit"), [1, 1]);
    expect(POOLED.get(game.play(KIT, attacking("Kit", "Voss"), [1, 1], [1, 1]).answers[0].roll)).toMatchObject({
      skill: 0,
      dice: 2,
    });
  });
});

describe("it ends", () => {
  test.each(["lower", "leave", "end"])("with %s, when that leaves one side or is the GM's word", (name) => {
    const { game, card } = standoff({ Kit: "Voss", Voss: "Kit" });
    expect(game.refusal(KIT, act(name, card, "Voss"))).toBe(name === "lower" ? "notYours" : "gmOnly");
    game.play(GM, act(name, card, "Voss"));
    runAutomaticCommands(game);
    expect([isOn(game), game.refusal(GM, act(name, card, "Voss"))]).toEqual([false, "standoffOver"]);
    expect(game.refusal(KIT, settingUp("Kit", { cover: "Voss" }))).toBe("standoffOver");
  });

  test("for good once a side is unarmed", () => {
    const { game } = standoff({ Kit: "Voss", Voss: "Kit" }, table({ primaryWeapon: {} }));
    game.play(KIT, houseCommand("primaryWeapon", "putDown", { actor: "Kit" }));
    runAutomaticCommands(game);
    game.play(KIT, houseCommand("primaryWeapon", "takeUp", { actor: "Kit" }));
    expect(isOn(game)).toBe(false);
  });

  test("with the scene, but only pauses while the rule is off", () => {
    const { game } = standoff({ Kit: "Voss", Voss: "Kit" });
    expect(isOn(playing(game, {}))).toBe(false);
    expect(covered(playing(game, { standoff: {} }), "Kit")).toEqual(["Voss"]);
    game.play(GM, { type: "endScene" });
    expect(isOn(game)).toBe(false);
  });
});

describe("at close quarters", () => {
  const marking = (close, open = [], everywhere = false) =>
    houseCommand("standoff", "markZones", { close, open, everywhere });

  test("armed sides cannot shoot at each other without a standoff", () => {
    const game = onMap(table(), { Kit: "dock", Dez: "dock", Voss: "dock", Toughs: "dock", Gunmen: "floor" });
    expect(game.refusal(KIT, marking(["dock"]))).toBe("gmOnly");
    game.play(GM, marking(["dock"]));
    game.play(GM, marking(["elsewhere"], ["floor"]));
    const shots = [
      attacking("Kit", "Voss"),
      attacking("Voss", "Kit"),
      attacking("Kit", "Toughs"),
      attacking("Kit", "Gunmen"),
      attacking("Kit", "Voss", { skill: "fisticuffs" }),
    ];
    expect(shots.map((shot) => game.refusal(GM, shot))).toEqual([
      "closeQuarters",
      "closeQuarters",
      "needsDice",
      "needsDice",
      "needsDice",
    ]);
    standoff({ Voss: "" }, game);
    expect(["Kit", "Dez"].map((name) => game.refusal(GM, attacking(name, "Voss")))).toEqual([
      "needsDice",
      "closeQuarters",
    ]);
    game.play(GM, marking([], ["dock"]));
    expect(game.refusal(GM, attacking("Dez", "Voss"))).toBe("needsDice");
  });

  test("without zones, the GM marks the whole scene", () => {
    const game = table();
    game.play(GM, marking([], [], true));
    expect(game.refusal(KIT, attacking("Kit", "Voss"))).toBe("closeQuarters");
    game.play(GM, { type: "endScene" });
    expect(game.refusal(KIT, attacking("Kit", "Voss"))).toBe("needsDice");
  });
});
