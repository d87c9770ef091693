import { describe, expect, test } from "vitest";
import { wornBy } from "../../modules/d20/src/rules/gear";
import { Stats } from "../../modules/d20/src/rules/stats";
import { playerOf } from "../rules/game";
import { character, creature, D20Table, gear, GM, item, packet, spell, weapon } from "./table";

describe("gear", () => {
  const items = [
    weapon("Sword", "1d8"),
    weapon("Pike", "1d10", {}, { twoHanded: true }),
    gear("Mail", { slot: "body", bulk: 5, modifiers: [{ level: 1, target: "armor", value: 4 }] }),
    gear("Robe", { slot: "body" }),
    gear("Knives", { slot: "hands", quantity: 3 }),
    gear("Cart", { slot: "back", vehicle: true, capacity: 50 }),
    gear("Ring", { slot: "fingers", identified: false }),
    gear("Rope"),
    gear("Sack", { capacity: 7 }),
    gear("Pouch", { capacity: 1 }),
  ];
  const packer = () => new D20Table(character("Ann", { items, state: { worn: ["Sword", "Mail"] } }), creature("Foe"));
  const worn = (table) => wornBy(table.being("Ann")).map(({ name }) => name);

  test.each([
    ["Pike", "needsBothHands"],
    ["Robe", "slotFull"],
    ["Knives", "stack"],
    ["Cart", "vehicle"],
    ["Ring", "unidentified"],
    ["Rope", "noSlot"],
    ["Hat", "itemGone"],
  ])("%s cannot be worn: %s", (name, reason) => {
    expect(packer().refused("wear", { actor: "Ann", item: name, on: true })).toBe(reason);
  });

  test("counts only while it is worn", () => {
    const table = packer();
    const armor = () => new Stats(table.being("Ann"), table).armor;
    expect([armor(), table.refused("use", { actor: "Ann", ability: "Pike:0", targets: ["Foe"] })]).toEqual([
      14,
      "notWorn",
    ]);
    for (const name of ["Mail", "Sword"]) table.do("wear", { actor: "Ann", item: name, on: false });
    table.do("wear", { actor: "Ann", item: "Pike", on: true });
    expect([armor(), worn(table), table.refused("wear", { actor: "Ann", item: "Sword", on: true })]).toEqual([
      10,
      ["Pike"],
      "slotFull",
    ]);
  });

  test("that is edited into a stack comes off", () => {
    const table = packer();
    table.editAddOn("Ann", "sheet", {
      items: items.map((each) => (each.id === "Mail" ? { ...each, quantity: 2 } : each)),
    });
    expect(worn(table)).toEqual(["Sword"]);
  });

  test("fits a container up to its capacity, and comes off to go in", () => {
    const table = packer();
    const packing = (name, container) => ({ actor: "Ann", item: name, container });
    table.do("pack", packing("Mail", "Sack"));
    expect(worn(table)).toEqual(["Sword"]);
    const refusals = [
      packing("Knives", "Sack"),
      packing("Rope", "Sword"),
      packing("Pouch", "Sack"),
      packing("Cart", "Sack"),
      packing("Cart", "Cart"),
    ];
    expect(refusals.map((each) => table.refused("pack", each))).toEqual([
      "containerFull",
      "notAContainer",
      "cannotBePacked",
      "cannotBePacked",
      "cannotBePacked",
    ]);
    table.do("wear", { actor: "Ann", item: "Mail", on: true });
    table.do("pack", packing("Knives", "Sack"));
    table.do("pack", packing("Sack", "Cart"));
    expect(table.being("Ann").state.packed.map(({ item: name }) => name)).toEqual(["Knives", "Sack"]);
  });

  test("is changed in a fight only on one's turn, and Undo puts it back", () => {
    const table = packer();
    table.fightWith(1, 20);
    const stow = { actor: "Ann", item: "Sword", on: false };
    expect(table.refused("wear", stow)).toBe("notTheirTurn");
    table.endTurn("Foe");
    table.undo(table.do("wear", stow));
    expect(worn(table)).toEqual(["Sword", "Mail"]);
  });
});

function coven({ state, ...fields } = {}) {
  const items = [
    item("class", "Mage", { caster: "full", prepares: 3, spheres: { arcane: true } }),
    spell(
      "Bolt",
      2,
      { aim: "one", method: "attack", skill: "magic", packets: [packet("2d6", "fire")] },
      { upcastFormula: "1d6" },
    ),
    spell("Hold", 1, { aim: "one", condition: "Paralyzed", duration: 3, unit: "hours" }, { concentration: true }),
    spell("Sight", 2, { condition: "Keen", duration: 1, unit: "hours" }, { ritual: 30 }),
    spell("Spare", 1, {}),
    spell("Prayer", 1, {}, { spheres: { divine: true } }),
  ];
  const mage = {
    level: 3,
    numbers: { mana: 6, spirit: 2 },
    training: { magic: 2 },
    items,
    state: { prepared: ["Bolt", "Hold", "Sight"], ...state },
    ...fields,
  };
  return new D20Table(character("Ann", mage), creature("Foe"), creature("Rat"));
}

const casting = (name, details = {}) => ({ actor: "Ann", ability: `${name}:0`, targets: ["Foe"], ...details });

describe("magic", () => {
  test("is prepared within the class's number and spheres, and never in a fight", () => {
    const table = coven();
    const preparing = (name, on = true) => ({ actor: "Ann", item: name, on });
    expect([table.refused("use", casting("Spare")), table.refused("prepare", preparing("Spare"))]).toEqual([
      "notPrepared",
      "preparedEnough",
    ]);
    table.do("prepare", preparing("Bolt", false));
    expect(table.refused("prepare", preparing("Prayer"))).toBe("otherSphere");
    table.do("prepare", preparing("Spare"));
    table.fightWith(3, 2, 1);
    expect(table.refused("prepare", preparing("Spare", false))).toBe("prepareInFight");
  });

  test("upcast adds its dice for each level, and a critical counts them as the spell's", () => {
    const table = coven();
    const { packets } = table.use("Ann", "Bolt", { targets: ["Foe"], upcast: 2 }, 20, [1, 1, 1, 1]);
    expect([packets[0].formula, table.vitality("Foe"), table.mana("Ann")]).toEqual(["4d6", 12, 2]);
    expect(table.refused("use", casting("Hold", { upcast: 1 }))).toBe("noUpcast");
  });

  test("with too little Mana is refused, unless the GM overcasts it", () => {
    const table = coven({ state: { manaSpent: 5 } });
    expect(table.refused("use", casting("Bolt"))).toBe("tooLittleMana");
    expect(table.refused("use", casting("Bolt", { overcast: true }), playerOf("Ann"))).toBe("gmOnly");
    const card = table.use("Ann", "Bolt", casting("Bolt", { overcast: true }), 1);
    expect([card.casting.mana, table.mana("Ann")]).toEqual([1, 0]);
    table.undo(card);
    expect(table.mana("Ann")).toBe(1);
  });

  test("concentration holds one thing, and ends when it is let go or the caster falls", () => {
    const table = coven();
    const held = () => ["Foe", "Rat"].filter((name) => table.conditions(name).length > 0);
    table.use("Ann", "Hold", { targets: ["Foe"] });
    const second = table.use("Ann", "Hold", { targets: ["Rat"] });
    expect([held(), second.casting.dropped]).toEqual([["Rat"], "Hold"]);
    table.undo(second);
    expect(held()).toEqual(["Foe"]);
    const released = table.do("endConcentration", { actor: "Ann" });
    expect(held()).toEqual([]);
    table.undo(released);
    table.do("affect", { targets: ["Ann"], damage: "40" });
    table.do("affect", { targets: ["Ann"], healing: "40" });
    expect(held()).toEqual([]);
  });

  test("one who is set to 0 by hand loses concentration, and cannot change gear", () => {
    const table = coven();
    table.use("Ann", "Hold", { targets: ["Foe"] });
    table.editAddOn("Ann", "state", { harm: 40 });
    table.editAddOn("Ann", "sheet", { items: [gear("Hat", { slot: "head" })] });
    expect([table.conditions("Foe"), table.refused("wear", { actor: "Ann", item: "Hat", on: true })]).toEqual([
      [],
      "dying",
    ]);
    table.do("affect", { targets: ["Ann"], healing: "5" });
    expect(table.conditions("Foe")).toEqual([]);
  });

  test("concentration comes back when the blow that ended it is undone, even after healing", () => {
    const table = coven();
    table.use("Ann", "Hold", { targets: ["Foe"] });
    const blow = table.do("affect", { targets: ["Ann"], damage: "99" });
    table.do("affect", { targets: ["Ann"], healing: "5" });
    expect(table.conditions("Foe")).toEqual([]);
    table.undo(blow);
    expect(table.conditions("Foe")).toEqual(["Paralyzed"]);
  });

  test("a ritual takes its full time, and its effect lasts from its end", () => {
    const table = coven();
    const { id } = table.use("Ann", "Sight", { ritual: true });
    expect([table.conditions("Ann"), table.waits()]).toEqual([[], ["d20Ritual Ann"]]);
    expect(table.refused("finishRitual", { card: id }, playerOf("Ann"))).toBe("gmOnly");
    table.do("finishRitual", { card: id });
    const { conditions, concentration } = table.being("Ann").state;
    expect([table.time, table.mana("Ann"), conditions[0].ends, concentration, table.waits()]).toEqual([
      1800,
      6,
      { time: 5400, inRounds: false },
      [],
      [],
    ]);
    table.undo({ id });
    expect([table.time, table.conditions("Ann")]).toEqual([0, []]);
  });

  test("a ritual needs concentration throughout, and peace", () => {
    const table = coven();
    expect(table.refused("use", casting("Bolt", { ritual: true }))).toBe("noRitual");
    const { id } = table.use("Ann", "Sight", { ritual: true });
    table.use("Ann", "Hold", { targets: ["Foe"] });
    expect([table.waits(), table.refused("finishRitual", { card: id })]).toEqual([[], "ritualBroken"]);
    table.fightWith(20, 2, 1);
    expect(table.refused("use", casting("Sight", { ritual: true }))).toBe("ritualInFight");
  });
});

describe("time", () => {
  const weary = () => coven({ state: { harm: 30, manaSpent: 5, temporary: 4 } });
  const pools = (table) => [
    table.vitality("Ann"),
    table.mana("Ann"),
    table.being("Ann").state.temporary,
    table.time / 3600,
  ];

  test.each([
    [false, 16],
    [true, 40],
  ])("a long rest (safe: %s) restores Vitality to %i and Mana by Spirit, in 8 hours", (safe, vitality) => {
    const table = weary();
    const card = table.do("longRest", { actors: ["Ann"], safe });
    expect(pools(table)).toEqual([vitality, 3, 0, 8]);
    table.undo(card);
    expect(pools(table)).toEqual([10, 1, 4, 0]);
  });

  test("a long rest gives all that it can, even if a recovery before it is undone", () => {
    const table = weary();
    const earlier = [
      table.do("affect", { targets: ["Ann"], healing: "8" }),
      table.do("giveMana", { actor: "Ann", amount: 4 }),
    ];
    table.do("longRest", { actors: ["Ann"], safe: true });
    earlier.forEach(table.undo);
    expect(pools(table)).toEqual([40, 3, 0, 8]);
  });

  test("a long rest comes once in 16 hours, and not in a fight", () => {
    const table = weary();
    const rest = { actors: ["Ann"] };
    table.do("longRest", rest);
    table.do("downtime", { hours: 7 });
    expect(table.refused("longRest", rest)).toBe("restedLately");
    table.do("downtime", { hours: 1 });
    table.do("longRest", rest);
    table.fightWith(3, 2, 1);
    expect([table.refused("longRest", rest), table.refused("downtime", { hours: 1 })]).toEqual([
      "fightUnderWay",
      "fightUnderWay",
    ]);
  });

  test("a clock that a calendar module runs in real time stops neither downtime nor its undo", () => {
    const table = coven();
    table.time = 40;
    const card = table.do("downtime", { hours: 1, from: 0 });
    table.time += 20;
    table.undo(card);
    expect(table.time).toBe(40);
  });

  test("downtime runs effects out, and only the latest can be undone", () => {
    const table = coven();
    table.use("Ann", "Hold", { targets: ["Foe"] });
    const first = table.do("downtime", { hours: 2, from: 0 });
    expect([table.conditions("Foe"), table.refused("downtime", { hours: 2, from: 0 })]).toEqual([
      ["Paralyzed"],
      "clockMoved",
    ]);
    const second = table.do("downtime", { hours: 1 });
    expect([table.conditions("Foe"), table.refusal(GM, { type: "undo", card: first.id })]).toEqual([[], "timeMovedOn"]);
    table.undo(second);
    expect([table.conditions("Foe"), table.time]).toEqual([["Paralyzed"], 7200]);
  });
});
