import { expect, test } from "vitest";
import { CONCEDING } from "../../src/house-rules/conceding/rule";
import { POPCORN } from "../../src/house-rules/popcorn/rule";
import { WOUNDS } from "../../src/house-rules/wounds/rule";
import { antagonist, Game, GM, hero, knack, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
const actor = "Kit";
const byKit = (game, total, fields = {}) => game.play(KIT, rolls(actor, "pilot", { difficulty: 2, ...fields }), total);
const atKit = (game) => game.attack("Voss", "shoot", actor, 0);
const ASK = { type: "useKnack", actor, knack: "Rites", question: "Why?" };
const CONCEDE = CONCEDING.command("concede", { actor, terms: "Captured" });
const REQUEST = { type: "requestRoll", heroes: [actor], skill: "pilot" };

function table() {
  const knacks = [knack("Rites", "spend", { question: true, casting: true })];
  const game = new Game(hero(actor, { pilot: 2 }, { knacks }), hero("Dez", { pilot: 2 }), antagonist("Voss", {}));
  Object.assign(game.options, { conceding: true, wounds: true, popcorn: true });
  game.startFight();
  return game;
}

function clockOn(game) {
  game.play(GM, { type: "addClock", name: "Fuse", size: 4 });
  const clock = game.clocks()[0].id;
  game.play(GM, { type: "tickClock", clock });
  return { clock };
}

function fall(game) {
  game.hit("Voss", actor, 3, "deceit");
  return { type: "noteFall", actor };
}

/** Each sets the table so that its command would be accepted, and gives that command. */
const GM_ONLY = {
  allowDefense: (game) => on(atKit(game), "allowDefense", { actor, skill: "pilot" }),
  setDifficulty: (game) => on(byKit(game, 0), "setDifficulty", { difficulty: 0 }),
  close: (game) => on(byKit(game, 0), "close"),
  undo: (game) => on(byKit(game, 0), "undo"),
  offerCost: (game) => on(byKit(game, -1), "offerCost", { text: "Delay" }),
  giveGift: (game) => on(byKit(game, 3), "giveGift"),
  requestRoll: () => REQUEST,
  answerQuestion: (game) => on(game.play(KIT, ASK), "answerQuestion", { text: "Because." }),
  giveSetup: () => ({ actor, name: "Cover" }),
  removeSetup: (game) => ({ actor, setup: game.giveSetup(actor, "Cover") }),
  "conceding/confirm": (game) => CONCEDING.command("confirm", { card: game.play(KIT, CONCEDE).id }),
  noteFall: fall,
  cutShort: () => ({ fight: "fight", cut: true }),
  addClock: () => ({ name: "Fuse", size: 4 }),
  removeClock: clockOn,
  tickClock: clockOn,
  untickClock: clockOn,
  brief: () => ({ place: "Dock", fighting: false, features: ["Crates"], zones: [] }),
  giveChips: () => ({ actor, amount: 1 }),
  startSession: () => ({}),
  endScene: () => ({}),
  endAct: () => ({}),
};

const KITS_OWN = {
  roll: () => rolls(actor, "pilot"),
  defend: (game) => on(atKit(game), "defend", { actor, skill: "athletics" }),
  "wounds/take": (game) => WOUNDS.command("take", { card: game.hit("Voss", actor, 2).id, actor, name: "Rib" }),
  reroll: (game) => on(byKit(game, 0), "reroll", { actor }),
  answerCost: (game) => on(game.play(GM, GM_ONLY.offerCost(game)), "answerCost", { take: true }),
  nameBeneficiary: (game) =>
    on(byKit(game, 1, { action: "setup", name: "Smoke" }), "nameBeneficiary", { holder: "Dez" }),
  answerRequest: (game) => on(game.play(GM, REQUEST), "answerRequest", { actor }),
  askForHelp: () => ({ actor, skill: "pilot" }),
  offerHelp: (game) =>
    on(game.play(GM, { type: "askForHelp", actor: "Dez", skill: "pilot" }), "offerHelp", { actor, helping: true }),
  useKnack: () => ASK,
  workRitual: () => ASK,
  fullDefense: () => ({ actor }),
  "conceding/concede": () => CONCEDE,
  badChoice: (game) => on(game.play(GM, fall(game)), "badChoice", { text: "I run" }),
  endTurn: () => ({ actor }),
  unmarkTurn: (game) => ({ actor: byKit(game, 0).who.uuid }),
  "popcorn/pick": (game) => {
    game.play(GM, POPCORN.command("pick", { actor }));
    return POPCORN.command("pick", { actor: "Voss" });
  },
  warnOfMove: () => ({ actor, from: "Dock", to: "Roof", warning: "far" }),
};

/** A row's name is its command's type, unless it is a house rule's command. */
function commandFor(name, prepare, game) {
  const fields = prepare(game);
  return fields.type === "house" ? fields : { ...fields, type: name };
}

function resultsOf(type, prepare) {
  return [GM, KIT, playerOf("Dez")].map((user) => {
    const game = table();
    const decision = game.attempt(user, commandFor(type, prepare, game), 0);
    return decision.refusal?.reason ?? decision.kind;
  });
}

test.each(Object.entries(GM_ONLY))("%s is the GM's alone", (type, prepare) => {
  const reason = ["giveChips", "giveGift"].includes(type) ? "onlyGMGivesChips" : "gmOnly";
  expect(resultsOf(type, prepare)).toEqual(["accepted", reason, reason]);
});

test.each(Object.entries(KITS_OWN))("%s is for the hero's player and the GM", (type, prepare) => {
  expect(resultsOf(type, prepare)).toEqual([
    "accepted",
    "accepted",
    type === "popcorn/pick" ? "notYourPick" : "notYours",
  ]);
});

const ON_A_CARD = Object.entries({ ...GM_ONLY, ...KITS_OWN }).filter(([, prepare]) => "card" in prepare(table()));

test.each(ON_A_CARD)("%s is refused once its card is deleted or closed", (type, prepare) => {
  const game = table();
  const command = commandFor(type, prepare, game);
  game.cards.set(command.card, { ...game.card(command.card), state: "closed" });
  expect(game.refusal(GM, command)).toBe("cardClosed");
  game.cards.delete(command.card);
  expect(game.refusal(GM, command)).toBe("cardGone");
});

test.each(ON_A_CARD)("%s changes nothing when pressed a second time", (type, prepare) => {
  const game = table();
  const command = commandFor(type, prepare, game);
  game.play(GM, command, 0);
  expect(game.attempt(GM, command, 0).effects ?? []).toEqual([]);
});

test("the GM rerolls dice that they threw for a hero, even with the player there", () => {
  const game = table();
  game.connected = [KIT];
  const [theirs, own] = [KIT, GM].map((user) => game.play(user, rolls(actor, "nerve", { action: "defend" }), 0));
  expect([theirs, own].map((card) => game.refusal(GM, on(card, "reroll", { actor })))).toEqual([
    "playersReroll",
    "needsDice",
  ]);
});
