import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buildWarningsFor } from "../../src/analysis/builder/build-warnings";
import { translatedTo, layoutOf, shortfallsOf } from "../../src/analysis/builder/pyramid";
import { checkedList, wellFormedList } from "../../src/house-rules/skill-lists/checking";
import { ListDraft } from "../../src/house-rules/skill-lists/editor-draft";
import { keyFor } from "../../src/house-rules/skill-lists/keys";
import { SHIPPED, SHIPPED_LISTS } from "../../src/house-rules/skill-lists/shipped";
import { exampleOf } from "../../src/rules/characters/examples";
import { exactRatings } from "../../src/rules/characters/own-ratings";
import { heroPoolMax } from "../../src/rules/characters/pools";
import { ratedBy, skillLike, skillListOf } from "../../src/rules/characters/skills";
import { POOLS } from "../../src/rules/model/pool";
import { FIELD_MANUAL } from "../../src/rules/model/skills";
import { usualAttackSkill } from "../../src/rules/rolls/harm";
import { actors, characterOf, heroes, load } from "../contracts/cast";
import { antagonist, Game, GM, hero, horror, knack, mooks, on, playerOf, rolls } from "../rules/game";
import { english } from "../stat-lines/reading";
import { playing } from "./house";
import { longList, PAIR, usualName, worded } from "./skill-list-samples";

const SEEDED = { seed: 1931, numRuns: 200 };
const under = (settings, game = new Game()) => playing(game, { skillLists: settings });
const listUnder = (settings) => skillListOf(under(settings).options);
const named = (keys) => [...new Set(keys)].map(usualName).sort().join(", ");

test("Caper is as specified", () => {
  const { skills, attacks, defenses, pools } = listUnder({ list: "caper" });
  expect(skills.map(usualName).join(", ")).toBe(
    "Athletics, Contacts, Crafts, Deceive, Drive, Empathy, Fight, First Aid, Grit, Investigate, Notice, Persuade, Physique, Rapport, Shoot, Sleight of Hand, Stealth, Throw",
  );
  expect([named(pools.grit), named(pools.resolve)]).toEqual(["Athletics, Physique", "Empathy, Grit"]);
  expect(named(Object.values(attacks).flat())).toBe("Fight, Persuade, Shoot, Throw");
  expect(named(Object.values(defenses).flat())).toBe("Athletics, Fight, Grit");
});

test("Mech is as specified", () => {
  const { skills, attacks, defenses, pools } = listUnder({ list: "mech" });
  expect(skills.map(usualName).join(", ")).toBe(
    "Acquire, Fight, Interface, Know, Lead, Move, Network, Notice, Operate, Persevere, Shoot, Sway, Tend, Tinker, Understand",
  );
  expect([named(pools.grit), named(pools.resolve)]).toEqual(["Move, Persevere", "Persevere, Understand"]);
  expect(named(Object.values(attacks).flat())).toBe("Fight, Interface, Network, Operate, Shoot, Sway");
  expect(named(Object.values(defenses).flat())).toBe(
    "Fight, Interface, Move, Network, Notice, Operate, Persevere, Shoot, Understand",
  );
});

test("the Field Manual's list is the plain game's", () => {
  expect(listUnder({ list: "fieldManual" })).toMatchObject({
    ...FIELD_MANUAL,
    pools: { grit: ["athletics", "physique"], resolve: ["occult", "nerve"] },
    defenses: { ...FIELD_MANUAL.defenses, weird: ["occult", "nerve"] },
  });
});

describe.each(["caper", "mech"])("under %s", (name) => {
  const list = listUnder({ list: name });
  const cast = actors.map((actor) => ({
    ...characterOf(actor),
    knacks: (actor.items ?? []).map((item) => knack(item._id, item.system.shape, item.system)),
  }));
  const seen = cast
    .map(({ uuid }) => under({ list: name }, new Game(...cast)).character(uuid))
    .filter(({ pressure }) => pressure === null);

  test("every skill has a hint, and a key that two lists share borrows alike", () => {
    expect(list.skills.filter((skill) => !english.Skill[skill].hint)).toEqual([]);
    for (const { key, from } of Object.values(SHIPPED).flat())
      if (list.skills.includes(key)) expect(list.from[key]).toBe(from);
  });

  test("every shipped character is still good at several things, and draws no new remark on their sheet", () => {
    expect(seen.length).toBeGreaterThan(30);
    for (const one of seen) {
      const ratings = list.skills.map((skill) => one.skills[skill] ?? 0).sort((a, b) => b - a);
      const least = { hero: [3, 3, 2, 2, 1, 1, 1, 1], mook: [2], antagonist: [3, 3], horror: [3, 3] }[one.kind];
      expect(
        least.filter((rating, index) => ratings[index] < rating),
        one.name,
      ).toEqual([]);
      expect(ratings[0], one.name).toBeLessThanOrEqual(4);
      if (one.kind !== "hero")
        expect(one.skills[usualAttackSkill(one)] ?? 0, one.name).toBeGreaterThanOrEqual(
          one.name === "Newshounds" ? 0 : 2,
        );
      const plain = cast.find(({ uuid }) => uuid === one.uuid);
      expect(buildWarningsFor(one, one.knacks.length).length, one.name).toBeLessThanOrEqual(
        buildWarningsFor(plain, one.knacks.length).length,
      );
    }
  });

  test("every hero's pools stay within the manual's own range of 3 to 6, and move by at most 2", () => {
    for (const {
      name,
      system: { skills },
    } of heroes) {
      for (const pool of POOLS) {
        const max = heroPoolMax(ratedBy(list, skills), pool, list);
        expect([3, 4, 5, 6], name).toContain(max);
        expect(Math.abs(max - heroPoolMax(skills, pool)), name).toBeLessThanOrEqual(2);
      }
    }
  });

  test("every shipped Knack and horror names a skill of the list, and a +2 Knack one that its owner has", () => {
    expect(
      [...FIELD_MANUAL.skills, ...load("knacks").flatMap(({ system }) => system.skill || [])].filter(
        (skill) => !skillLike(list, skill),
      ),
    ).toEqual([]);
    for (const { name, knacks, skills, resistedWith } of seen) {
      for (const { skill, shape } of knacks)
        if (shape === "bonus") expect(skills[skill], `${name}: ${skill}`).toBeGreaterThan(0);
      expect(["", ...list.defenses.weird], name).toContain(resistedWith);
    }
  });

  test.each(["mook", "antagonist", "horror"])("a new %s has just the example's ratings", (kind) => {
    const { skills } = exampleOf(kind, list);
    expect(Object.values(ratedBy(list, skills)).filter(Boolean).sort()).toEqual(
      Object.values(exampleOf(kind).skills).sort(),
    );
  });
});

describe("in play", () => {
  const cast = () =>
    new Game(
      hero("Kit", { fisticuffs: 3, prowl: 2, nerve: 1 }, { knacks: [knack("Cat", "bonus", { skill: "prowl" })] }),
      mooks("Gunmen", 4, { armed: true }),
      horror("Ghost", { occult: 4 }, { resistedWith: "occult" }),
    );

  test("a skill borrows until it has its own rating, even +0, and the manual's skills are refused", () => {
    const game = under({ list: "caper" }, cast());
    expect(game.play(GM, rolls("Kit", "fight"), 0).roll.rating).toBe(3);
    game.edit("Kit", { skills: { fisticuffs: 3, fight: 0 } });
    expect(game.play(GM, rolls("Kit", "fight"), 0).roll.rating).toBe(0);
    expect(game.refusal(GM, rolls("Kit", "fisticuffs"))).toBe("unknownSkill");
    expect(playing(game, {}).play(GM, rolls("Kit", "fisticuffs"), 0).roll.rating).toBe(3);
  });

  test.each([
    ["caper", "stealth", "willpower"],
    ["mech", "interface", "understand"],
  ])("under %s a Prowl Knack adds to %s, and Occult's place is taken by %s", (list, sneak, resist) => {
    const game = under({ list }, cast());
    expect(game.play(GM, rolls("Kit", sneak, { knack: "Cat" }), 0).roll.bonuses).toMatchObject([{ value: 2 }]);
    expect(game.attack("Ghost", "notice", "Kit", 0).answers[0].skills).toEqual([resist]);
    expect(usualAttackSkill(game.character("Gunmen"))).toBe("shoot");
  });

  test("a horror whose skill has no counterpart is resisted as any other, with the rule on or off", () => {
    const game = cast();
    game.edit("Ghost", { resistedWith: "ownGone" });
    expect(game.attack("Ghost", "occult", "Kit", 0).answers[0].skills).toEqual(["nerve", "occult"]);
    expect(under({ list: "own", own: PAIR }, game).attack("Ghost", "ownMind", "Kit", 0).answers[0].skills).toEqual([
      "ownMind",
    ]);
  });

  test("an attack made under one list is answered under it after a switch", () => {
    const game = under({ list: "caper" }, cast());
    const card = game.attack("Gunmen", "shoot", "Kit", 0);
    const answered = playing(game, {}).play(
      playerOf("Kit"),
      { type: "defend", card: card.id, actor: "Kit", skill: "fight" },
      0,
    );
    expect(answered.answers[0].roll.rating).toBe(3);
  });

  test("a card copies the GM's list only while that list is played", () => {
    const own = { skills: checkedList(longList(100)).skills };
    const copied = (list) =>
      under({ list, own }, cast()).play(GM, rolls("Kit", list === "own" ? "ownBody" : "shoot"), 0).options.house;
    expect(copied("caper")).toEqual([{ id: "skillLists", settings: { list: "caper" } }]);
    expect(copied("own")[0].settings.own).toEqual(own);
  });

  test("attacks under lists that keep changing never throw, and undoing them restores pools and chips", () => {
    const lists = fc.constantFrom(
      ...SHIPPED_LISTS.map((list) => ({ list })),
      { list: "own", own: PAIR },
      { list: "own", own: 7 },
    );
    fc.assert(
      fc.property(
        fc.array(fc.tuple(lists, fc.nat(17), fc.integer({ min: -4, max: 4 })), { minLength: 1, maxLength: 4 }),
        (turns) => {
          const game = new Game(
            hero("Kit", { shoot: 3 }),
            antagonist("Voss", { nerve: 2 }, { grit: { value: 20, max: 20 } }),
          );
          const cards = turns.map(([settings, pick, total]) => {
            const { skills } = skillListOf(under(settings, game).options);
            return game.play(
              GM,
              rolls("Kit", skills[pick % skills.length], {
                action: "attack",
                targets: ["Voss"],
                pool: "grit",
                plusOne: true,
              }),
              total,
              0,
            );
          });
          expect(game.chips("Kit")).toBe(5 - turns.length);
          for (const card of cards) game.play(GM, on(card, "undo"));
          expect([game.chips("Kit"), game.grit("Voss")]).toEqual([5, 20]);
        },
      ),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

describe("the GM's own list", () => {
  test("any stored value at all gives a list that can be played", () => {
    const field = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom("grit", ["grit", "resolve"], "shoot", "__proto__"),
    );
    const record = fc.dictionary(fc.constantFrom("key", "name", "from", "attacks", "defends", "feeds"), field, {
      maxKeys: 2,
    });
    fc.assert(
      fc.property(
        fc.oneof(
          fc.jsonValue(),
          fc.array(record, { maxLength: 2 }).map((more) => ({ skills: [...PAIR, ...more] })),
        ),
        (own) => {
          const { skills, attacks, defenses, pools } = listUnder({ list: "own", own });
          for (const used of [attacks.grit, ...Object.values(defenses), ...Object.values(pools)])
            expect(used.filter((key) => skills.includes(key))).not.toEqual([]);
        },
      ),
      SEEDED,
    );
    for (const own of [undefined, null, { skills: [] }, { skills: PAIR.slice(1) }])
      expect(listUnder({ list: "own", own })).toBe(FIELD_MANUAL);
  });

  test("any names get distinct keys of ASCII letters that no object has", () => {
    const name = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("__proto__", "constructor", "a.b", "-=x", "剣術", "Стрельба", "Grit", "pressure", "0"),
    );
    fc.assert(
      fc.property(fc.array(name, { maxLength: 12 }), (names) => {
        const keys = names.reduce((taken, each) => [...taken, keyFor(each, taken, usualName)], []);
        expect(
          keys.filter(
            (key) => !/^[a-zA-Z]{1,39}$/.test(key) || key in {} || ["grit", "resolve", "pressure"].includes(key),
          ),
        ).toEqual([]);
        expect(new Set(keys.map((key) => key.toLowerCase())).size).toBe(names.length);
      }),
      SEEDED,
    );
    expect(["Safe Cracking", "science", "GRIT", "lore"].map((each) => keyFor(each, [], usualName))).toEqual([
      "ownSafeCracking",
      "science",
      "willpower",
      "lore",
    ]);
    expect(keyFor("剣術", [])).not.toBe(keyFor("弓術", []));
  });

  test("a key survives renaming, comes back with its name, and each step can be undone", () => {
    const draft = new ListDraft(SHIPPED.caper, usualName);
    draft.add("剣術");
    const { key } = draft.skills.at(-1);
    for (const name of ["S", "Sw", "Swords"]) draft.change(key, { name });
    draft.change("shoot", { name: "Guns" });
    draft.add("Shoot");
    expect(
      draft
        .finished()
        .skills.filter(({ name }) => name)
        .map((skill) => [skill.key, skill.name]),
    ).toEqual([
      ["shoot", "Guns"],
      [key, "Swords"],
      [expect.stringMatching(/^ownShoot/), "Shoot"],
    ]);
    expect(worded(draft.add(" guns "))).toBe("Only one skill can be called guns.");
    draft.remove(key);
    draft.add("剣術");
    expect(draft.skills.at(-1).key).toBe(key);
    for (let step = 0; step < 6; step++) draft.goBack();
    expect([draft.skills, draft.canGoBack]).toEqual([SHIPPED.caper, false]);
    expect(worded(new ListDraft(checkedList(longList(100)).skills, usualName).add("More"))).toBe(
      "A list can have at most 100 skills.",
    );
  });
});

describe("building a hero", () => {
  test("a short list has only the top of the pyramid, on the sheet too", () => {
    const skillList = listUnder({ list: "own", own: longList(4) });
    const skills = Object.fromEntries(skillList.skills.map((skill, index) => [skill, [4, 3, 3, 2][index]]));
    expect(layoutOf({}, skillList.skills).places.map(({ rating }) => rating)).toEqual([4, 3, 3, 2]);
    expect(shortfallsOf(layoutOf(skills, skillList.skills), 3)).toEqual([]);
    expect(buildWarningsFor(hero("Kit", skills, { skillList }), 3)).toEqual([]);
  });

  test("unsaved ratings go to their counterparts, and a saved one lends nothing unseen", () => {
    const caper = listUnder({ list: "caper" });
    expect(translatedTo(caper, { prowl: 4, nerve: 1, occult: 3, lore: 2, investigate: 1 })).toMatchObject({
      stealth: 4,
      willpower: 3,
      investigate: 1,
    });
    expect(exactRatings(caper, { shoot: 4, investigate: 0 }, { notice: 2 })).toEqual({
      shoot: 4,
      throw: 0,
      investigate: 0,
      notice: 2,
    });
  });
});

test("a shipped skill that a file only names borrows as usual, and one with a key borrows only what it says", () => {
  const { skills } = wellFormedList(
    ["Fight", { name: "Stealth", from: "deceit" }, { key: "drive" }, "Shoot"],
    usualName,
  );
  expect(skills).toEqual([
    { key: "fight", from: "fisticuffs" },
    { key: "stealth", from: "deceit" },
    { key: "drive" },
    { key: "shoot" },
  ]);
});
