import { beforeEach, describe, expect, test } from "vitest";
import { unanswered, waitingFor, waitingList } from "../../src/rules/waiting/list";
import { newsOn } from "../../src/rules/waiting/news";
import { antagonist, Game, GM, hero, knack, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
const DEZ = playerOf("Dez");
const ASK = { type: "useKnack", actor: "Dez", knack: "Hunch", question: "Who paid?" };
const brief = (items) => items.map(({ kind, who }) => `${kind} ${who?.name ?? ""}`.trim());
const all = () => brief(waitingList(game));
const mine = (user) => brief(waitingFor(user, game));
let game;

beforeEach(() => {
  const knacks = [knack("Hunch", "spend", { question: true })];
  game = new Game(hero("Kit", { shoot: 3 }), hero("Dez", { shoot: 2 }, { knacks }), antagonist("Voss", { shoot: 2 }));
  game.connected = [KIT, DEZ];
});

describe("what waits", () => {
  test("a quiet table waits for nothing, and a plain success adds nothing", () => {
    game.play(KIT, rolls("Kit", "shoot", { difficulty: 2 }), 0);
    expect(all()).toEqual([]);
  });

  test("items come oldest first, each to whoever must answer it", () => {
    game.attack("Voss", "shoot", ["Kit", "Dez"], 0);
    game.play(DEZ, ASK);
    game.play(GM, { type: "requestRoll", heroes: ["Kit"], skill: "pilot", difficulty: 2 });
    expect(all()).toEqual(["defense Kit", "defense Dez", "question Dez", "roll Kit"]);
    expect([KIT, DEZ, GM].map(mine)).toEqual([["defense Kit", "roll Kit"], ["defense Dez"], ["question Dez"]]);
  });

  test("the GM is given the items of a player who is not there", () => {
    game.attack("Voss", "shoot", ["Kit", "Dez"], 0);
    game.connected = [KIT];
    expect(mine(GM)).toEqual(["defense Dez"]);
  });

  test.each(["close", "undo"])("%s takes a card's items off the list", (type) => {
    game.play(GM, on(game.attack("Voss", "shoot", "Kit", 0), type));
    expect(all()).toEqual([]);
  });

  test("a cost goes from the GM to the player, and then off the list", () => {
    const failed = game.play(KIT, rolls("Kit", "shoot", { difficulty: 4 }), -1);
    expect([KIT, GM].map(mine)).toEqual([[], ["nameCost Kit"]]);
    const offered = game.play(GM, on(failed, "offerCost", { text: "The lamp breaks" }));
    expect([KIT, GM].map(mine)).toEqual([["cost Kit"], []]);
    game.play(KIT, on(offered, "answerCost", { take: false }));
    expect(all()).toEqual([]);
  });

  test("an unnamed cost lapses with the hero's next roll, or when the GM waives it", () => {
    game.play(KIT, rolls("Kit", "shoot", { difficulty: 4 }), -1);
    const tied = game.play(KIT, rolls("Kit", "shoot", { difficulty: 3 }), 0);
    expect(waitingList(game).map(({ card }) => card)).toEqual([tied.id]);
    expect(game.refusal(KIT, on(tied, "waiveCost"))).toBe("gmOnly");
    game.play(GM, on(tied, "waiveCost"));
    expect([all(), game.refusal(GM, on(tied, "waiveCost"))]).toEqual([[], "costSettled"]);
  });

  test("a Setup waits for its difficulty, and then for its holder", () => {
    const rolled = game.play(KIT, rolls("Kit", "shoot", { action: "setup", name: "Cover" }), 0);
    expect(mine(GM)).toEqual(["difficulty Kit"]);
    const judged = game.play(GM, on(rolled, "setDifficulty", { difficulty: 1 }));
    expect(mine(KIT)).toEqual(["setup Kit"]);
    game.play(KIT, on(judged, "nameBeneficiary", { holder: "Dez" }));
    expect(all()).toEqual([]);
  });

  test("a question outlasts its scene and its card; a defense does not", () => {
    const asked = game.play(DEZ, ASK);
    game.attack("Voss", "shoot", "Kit", 0);
    game.play(GM, { type: "endScene", scene: game.scene });
    expect(all()).toEqual(["question Dez"]);
    game.cards.delete(asked.id);
    expect(mine(GM)).toEqual(["question Dez"]);
  });

  test("style offers the GM a chip to give, until the hero rolls again", () => {
    game.play(KIT, rolls("Kit", "shoot", { difficulty: 0 }), 0);
    expect([mine(GM), unanswered(GM, game)]).toEqual([["gift Kit"], []]);
    game.play(KIT, rolls("Kit", "shoot"), 0);
    expect(all()).toEqual([]);
  });

  test("a call for help can be withdrawn by its own player, and by no other", () => {
    const close = on(game.play(KIT, { type: "askForHelp", actor: "Kit", skill: "shoot" }), "close");
    expect(game.refusal(DEZ, close)).toBe("gmOnly");
    game.play(KIT, close);
    expect(all()).toEqual([]);
  });

  test("an offer to help is optional, and is no loose end", () => {
    game.play(KIT, { type: "askForHelp", actor: "Kit", skill: "shoot" });
    expect([mine(DEZ), brief(unanswered(GM, game))]).toEqual([["help Dez"], ["helpedRoll Kit"]]);
  });

  test("a player is not told of a hidden card, unless they must defend on it", () => {
    const blind = { ...KIT, sees: () => false };
    game.play(DEZ, ASK);
    game.attack("Voss", "shoot", "Kit", 0);
    expect(brief(unanswered(blind, game))).toEqual(["defense Kit"]);
    expect(unanswered({ ...DEZ, sees: () => false }, game)).toEqual([]);
  });

  test("a fight waits for the heroes, the enemies, the next round, and its end", () => {
    game.startFight();
    expect([KIT, GM].map(mine)).toEqual([["turn Kit"], []]);
    for (const actor of ["Kit", "Dez"]) game.play(GM, { type: "endTurn", actor, round: 1 });
    expect(mine(GM)).toEqual(["turn Voss"]);
    game.attack("Voss", "shoot", "Kit", 0);
    expect([all(), brief(unanswered(GM, game))]).toEqual([["defense Kit", "nextRound"], ["defense Kit"]]);
    game.edit("Voss", { grit: { value: 0, max: 5 } });
    expect(mine(GM)).toEqual(["endFight"]);
  });
});

describe("news", () => {
  const news = (card) => newsOn(game.card(card.id)).map(({ kind, actor }) => `${kind} ${actor}`);

  test("a hit is news until a reroll takes it back", () => {
    const card = game.hit("Voss", "Kit", 2);
    expect(news(card)).toEqual(["hit Kit"]);
    game.play(KIT, on(card, "reroll", { actor: "Kit" }), 4);
    expect(news(card)).toEqual([]);
  });

  test("an answer and a chip are news, and an undone chip is not", () => {
    const asked = game.play(DEZ, ASK);
    expect(news(asked)).toEqual([]);
    game.play(GM, { type: "answerQuestion", card: asked.id, text: "Voss" });
    const award = game.play(GM, { type: "award", heroes: ["Kit"] });
    expect([news(asked), news(award)]).toEqual([["answer Dez"], ["chip Kit"]]);
    game.play(GM, on(award, "undo"));
    expect(news(award)).toEqual([]);
  });
});

describe("nothing is wasted or asked twice", () => {
  test("a defense that answers no card is refused while an attack waits", () => {
    game.attack("Voss", "shoot", "Kit", 0);
    const decision = game.attempt(KIT, rolls("Kit", "athletics", { action: "defend", plusOne: true }), 0);
    expect([decision.kind, game.chips("Kit")]).toEqual(["refused", 5]);
  });

  test("a request made once leaves out those who have yet to answer it", () => {
    const request = { type: "requestRoll", skill: "pilot", difficulty: 2, once: true };
    game.play(GM, { ...request, heroes: ["Kit"] });
    game.play(GM, { ...request, heroes: ["Kit", "Dez"] });
    expect(all()).toEqual(["roll Kit", "roll Dez"]);
  });

  test("showing a Knack costs no chip and no turn, and asks nothing", () => {
    game.startFight();
    const card = game.play(DEZ, { type: "showKnack", actor: "Dez", knack: "Hunch" });
    expect([card.shown, game.chips("Dez"), mine(DEZ), mine(GM)]).toEqual([true, 5, ["turn Dez"], []]);
    expect(game.refusal(KIT, { type: "showKnack", actor: "Dez", knack: "Hunch" })).toBe("notYours");
  });
});
