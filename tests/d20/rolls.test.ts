import { describe, expect, test } from "vitest";
import { contentOf } from "../../modules/d20/src/rules/cards";
import { scoreOf } from "../../modules/d20/src/rules/commands/contests";
import { chanceInContest, chanceToMeet } from "../../modules/d20/src/rules/d20";
import { formulaText, parseFormula } from "../../modules/d20/src/rules/formula";
import { tierOf } from "../../modules/d20/src/rules/sheet";
import { skillsOf, USUAL_SKILLS } from "../../modules/d20/src/rules/skills";
import { hero, playerOf, rolls } from "../rules/game";
import { character, command, creature, D20Table, GM, item } from "./table";

const party = () =>
  new D20Table(
    character("Ann", { numbers: { mind: 2 }, training: { history: 3 } }),
    character("Bob"),
    creature("Rat", { numbers: { body: 4 }, training: { sneak: 5 } }),
  );
const rollOn = (card, index = 0) => contentOf(card, "check").rollers[index].roll;

describe("a skill roll", () => {
  test.each([
    ["history", {}, [10], 15],
    ["history", { advantage: true }, [4, 17], 22],
    ["history", { disadvantage: true, modifier: -2 }, [4, 17], 7],
    ["history", { advantage: true, disadvantage: true }, [10], 15],
    // Neither trained nor innate.
    ["magic", {}, [4, 17], 6],
    ["magic", { advantage: true }, [10], 12],
    ["magic", { advantage: true, disadvantage: true }, [10], 12],
    ["attention", {}, [10], 12],
  ])("of %s with %o takes the dice %j, for %i", (skill, situation, faces, total) => {
    const table = party();
    const check = command("check", { actor: "Ann", skill, ...situation });
    expect(table.attempt(GM, check).formulas).toEqual([`${faces.length}d20`]);
    expect(rollOn(table.play(GM, check, faces)).total).toBe(total);
  });

  test("that is asked for with advantage gives it to creatures and characters alike", () => {
    const table = party();
    const { id } = table.do("ask", { actors: ["Rat", "Ann"], skill: "attention", theirEdge: "advantage" }, [4, 17]);
    const card = table.do("answer", { card: id, actor: "Ann" }, [4, 17]);
    expect([rollOn(card, 0).edge, rollOn(card, 1).edge]).toEqual(["advantage", "advantage"]);
  });

  test("uses a creature's fixed bonus with no essence, and its essence where it has none", () => {
    const table = party();
    expect(["sneak", "balance"].map((skill) => rollOn(table.do("check", { actor: "Rat", skill }, 10)).total)).toEqual([
      15, 14,
    ]);
  });

  test("counts a modifier from its level on, and no essence below −5", () => {
    const modifiers = [
      { level: 5, target: "skill:attention", value: 2 },
      { level: 1, target: "mind", value: -9 },
    ];
    const table = new D20Table(character("Ann", { items: [item("feat", "Odd", { modifiers })] }));
    const total = () => rollOn(table.do("check", { actor: "Ann", skill: "attention" }, 10)).total;
    expect(total()).toBe(5);
    table.editAddOn("Ann", "sheet", { level: 5 });
    expect(total()).toBe(7);
  });

  test("is refused for someone else's character, a missing skill, and a DC that is no number", () => {
    const table = party();
    expect(table.refused("check", { actor: "Ann", skill: "history" }, playerOf("Bob"))).toBe("notYours");
    expect(table.refused("check", { actor: "Ann", skill: "juggling" })).toBe("noSuchSkill");
    expect(table.refused("check", { actor: "Ann", skill: "history", dc: "hard" })).toBe("outOfRange");
    expect(table.refused("check", { actor: "Ann", skill: "history", privacy: "loud" })).toBe("unknownChoice");
  });

  test("that the GM asks for waits on each character once, and on nobody if it is secret", () => {
    const table = party();
    const { id } = table.do("ask", { actors: ["Ann", "Bob", "Rat"], skill: "sneak", dc: 12, privacy: "hidden" }, 3);
    expect(table.waits()).toEqual(["d20Roll Ann", "d20Roll Bob"]);
    table.play(playerOf("Bob"), command("answer", { card: id, actor: "Bob", advantage: true }), [2, 12]);
    expect([table.waits(), rollOn(table.card(id), 1).total]).toEqual([["d20Roll Ann"], 12]);
    expect(table.refused("answer", { card: id, actor: "Bob" })).toBe("nothingToRoll");
    table.play(GM, { type: "close", card: id });
    table.do("ask", { actors: ["Ann"], skill: "sneak", privacy: "secret" }, 3);
    expect(table.waits()).toEqual([]);
  });
});

test("the odds agree with counting every way that the dice can fall", () => {
  const faces = Array.from({ length: 20 }, (_, index) => index + 1);
  const keep = { none: (one) => one, advantage: Math.max, disadvantage: Math.min };
  const naturals = (edge) => faces.flatMap((one) => faces.map((other) => keep[edge](one, other)));
  const plan = (edge, value) => ({ edge, terms: [{ key: "", value }] });
  for (const edge of Object.keys(keep)) {
    for (const dc of [-3, 3, 14, 22, 23]) {
      expect(chanceToMeet(plan(edge, 2), dc)).toBe(naturals(edge).filter((natural) => natural + 2 >= dc).length / 400);
    }
    const wins = naturals("advantage").flatMap((first) =>
      naturals(edge).filter((second) => first + 1 - (second + 4) >= 2),
    );
    expect(chanceInContest(plan("advantage", 1), plan(edge, 4), 2)).toBeCloseTo(wins.length / 400 ** 2, 12);
  }
});

describe("a contest", () => {
  const start = { actor: "Ann", skill: "attention", opponent: "Rat", opposingSkill: "sneak" };
  const score = (table, { id }) => scoreOf(contentOf(table.card(id), "contest"));

  test("goes to the first side on a tie, until the GM raises the bar", () => {
    const table = party();
    const card = table.do("contest", start, 13, 10);
    expect(score(table, card).winner).toBe(0);
    expect(table.refused("setBar", { card: card.id, bar: 1 }, playerOf("Ann"))).toBe("gmOnly");
    table.do("setBar", { card: card.id, bar: 1 });
    expect(score(table, card).winner).toBe(1);
  });

  test("keeps each side's advantage and modifier through a series", () => {
    const table = party();
    const terms = { ...start, bestOf: 3, advantage: true, modifier: 5, theirEdge: "disadvantage" };
    const { id } = table.do("contest", terms, [3, 10], [3, 10]);
    const { exchanges } = contentOf(table.do("answer", { card: id, actor: "Ann" }, [3, 10], [3, 10]), "contest");
    expect(exchanges.flat().map(({ total }) => total)).toEqual([17, 8, 17, 8]);
  });

  test("as a series waits for each exchange, and is over at a majority", () => {
    const table = party();
    const card = table.do("contest", { ...start, opponent: "Bob", bestOf: 3 }, 20);
    const answer = (actor, face) => table.do("answer", { card: card.id, actor }, face);
    expect(table.waits()).toEqual(["d20Roll Bob"]);
    answer("Bob", 1);
    expect(table.waits()).toEqual(["d20Roll Ann", "d20Roll Bob"]);
    answer("Bob", 20);
    answer("Ann", 1);
    answer("Ann", 15);
    answer("Bob", 15);
    expect([score(table, card), table.waits()]).toEqual([{ wins: [2, 1], winner: 0 }, []]);
    expect(table.refused("answer", { card: card.id, actor: "Ann" })).toBe("nothingToRoll");
  });
});

test("passive Attention is secret, and sets the other side against whoever hides", () => {
  const table = party();
  expect(table.refused("watch")).toBe("nobodyHiding");
  table.lurking.add("Rat");
  const card = table.do("watch", {}, 10, 13, 14);
  const totals = (rollers) => rollers.map(({ who, roll }) => `${who.name} ${roll.total}`);
  const { hiders, watchers } = contentOf(card, "watch");
  expect([card.addOn.privacy, totals(hiders), totals(watchers)]).toEqual(["secret", ["Rat 15"], ["Ann 15", "Bob 14"]]);
});

test("the list of skills is the GM's to edit, and training outlasts a skill's absence", () => {
  const table = party();
  const others = USUAL_SKILLS.filter(({ key }) => key !== "history");
  const added = (name) => ({ key: "", name, essence: "mind", kind: "general", innate: false });
  expect(table.refused("setSkills", { skills: others }, playerOf("Ann"))).toBe("gmOnly");
  expect(table.refused("setSkills", { skills: [...others, added("sneak")] })).toBe("skillTwice");
  expect(table.refused("setSkills", { skills: [] })).toBe("skillCount");
  table.do("setSkills", { skills: [...others, added("Herb Lore")] });
  expect(table.refused("check", { actor: "Ann", skill: "history" })).toBe("noSuchSkill");
  expect(rollOn(table.do("check", { actor: "Ann", skill: skillsOf(table).at(-1).key }, [9, 8])).total).toBe(10);
  table.do("setSkills", { skills: [...others, added("History")] });
  expect(rollOn(table.do("check", { actor: "Ann", skill: "history" }, 10)).total).toBe(15);
});

test("neither game's commands work on the other's characters", () => {
  const table = new D20Table(character("Ann"), hero("Kit"));
  expect(table.refused("check", { actor: "Kit", skill: "history" })).toBe("otherGame");
  expect(table.attempt(GM, rolls("Ann", "nerve"), 0).refusal.reason).toBe("notInThisGame");
  expect(table.refusal(GM, { type: "giveChips", actor: "Ann", amount: 1 })).toBe("notInThisGame");
  expect(table.refusal(GM, { type: "giveSetup", actor: "Ann", name: "Cover" })).toBe("notInThisGame");
});

test("levels fall into five tiers", () => {
  expect([1, 9, 10, 19, 20, 29, 30, 39, 40, 75].map(tierOf)).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
});

describe("a formula", () => {
  test.each([
    ["2d6+3", "2d6 + 3"],
    [" 2D6 + 3\u00a0", "2d6 + 3"],
    ["d8", "1d8"],
    ["1d8 − 1", "1d8 − 1"],
    ["1d8–1", "1d8 − 1"],
    ["２ｄ６＋３", "2d6 + 3"],
    ["3 + 1d4 + 1d6 - 1", "1d4 + 1d6 + 2"],
    ["+7", "7"],
    ["100d100", "100d100"],
  ])("%j reads as %s", (typed, read) => {
    expect(formulaText(parseFormula(typed))).toBe(read);
  });

  test.each([
    "",
    "2d",
    "d",
    "1d6 2",
    "2 d6",
    "2W6",
    "1d6 fire",
    "1d6+",
    "1d6++2",
    "1d6-1d4",
    "-5",
    "2 - 3",
    "0d6",
    "1d1",
    "1d101",
    "101d6",
    "1000",
    "1.5",
    "1,000",
    "2d6*2",
    "@mod",
    "1d6+".repeat(60) + 1,
  ])("%j is not read", (typed) => expect(parseFormula(typed)).toBeNull());
});
