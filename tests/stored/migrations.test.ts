import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT } from "../../src/data/format";
import { planMigration } from "../../src/data/migrations/plan";
import { UnsafeSteps } from "../../src/data/migrations/step";
import { STEPS } from "../../src/data/migrations/steps";
import { afterPlan, asRead, FORMATS, named, savedWorld } from "../worlds/saved";
import { worldsBeforeAndAfter } from "./earlier-world";
import { stepsTo } from "./example-steps";

const NOTHING = { documents: [], settings: [], problems: [] };
const plan = (world, steps = stepsTo(2), from = 1) => planMigration(asRead(world), steps, from);
const hero = (system) => ({ _id: "a", name: "Ada", type: "hero", system });

test("the system has one step for each format after the first, and they handle every saved world", () => {
  expect([1, ...STEPS.map(({ to }) => to)]).toEqual(FORMATS);
  for (const format of FORMATS) expect(plan(savedWorld(format), STEPS, format).problems).toEqual([]);
  // Imported files go through every step, whatever their format.
  expect(plan(savedWorld(FORMAT), STEPS, 0)).toEqual(NOTHING);
});

test("steps reach every kind of stored data, and leave the world that they are given alone", () => {
  const { before, after } = worldsBeforeAndAfter();
  const untouched = structuredClone(before);
  const planned = plan(before);
  const places = planned.documents.map(({ address }) =>
    address
      .replace("Compendium.world.", "Compendium.")
      .split(".")
      .filter((_, index) => index % 2 === 0)
      .join(" "),
  );
  expect([...new Set(places)].sort()).toEqual([
    "Actor",
    "Actor Item",
    "ChatMessage",
    "Combat",
    "Combat Combatant",
    "Compendium Actor Item",
    "Item",
    "Scene",
    "Scene Drawing",
    "Scene Token",
  ]);
  expect(afterPlan(before, planned)).toEqual(after);
  expect(before).toEqual(untouched);
});

test("a migration that stops after any of its writes is finished by the next, and a further one does nothing", () => {
  const { before, after } = worldsBeforeAndAfter();
  const { documents } = plan(before);
  const finishes = (done) => {
    const half = afterPlan(before, { documents: done, settings: [] });
    expect(afterPlan(half, plan(half))).toEqual(after);
  };
  fc.assert(fc.property(fc.subarray(documents), finishes), { seed: 1931, numRuns: 10 });
  expect(plan(after)).toEqual(NOTHING);
});

test("steps run in order, from the world's format on", () => {
  const step = (to) => ({
    to,
    Actor: ({ system }) => {
      if (!system.seen.includes(to)) system.seen.push(to);
    },
  });
  expect(plan({ Actor: [hero({ seen: [] })] }, [2, 3, 4].map(step), 2).documents[0].after.system.seen).toEqual([3, 4]);
});

test("a document that a step throws on is reported whole, and its items and the others are still migrated", () => {
  const { before } = worldsBeforeAndAfter();
  const vinnie = named(before.Actor, "Vinnie Fiorello");
  const count = plan(before).documents.length;
  vinnie.name = "Cursed";
  const { documents, problems } = plan(before);
  expect(problems).toMatchObject([
    {
      address: `Actor.${vinnie._id}`,
      name: "Cursed",
      before: { system: vinnie.system },
      error: { message: "It is <cursed>." },
    },
  ]);
  expect(documents).toHaveLength(count - 1);
});

test("a step that is not safe to run twice is refused", () => {
  const doubling = [
    {
      to: 2,
      Actor: ({ system }) => {
        system.chips *= 2;
      },
    },
  ];
  expect(plan({ Actor: [hero({ chips: 2 })] }, doubling)).toMatchObject({
    documents: [],
    problems: [{ error: expect.any(UnsafeSteps) }],
  });
});

test("a delta is told its actor's type and does not keep it; a token may have no actor, no delta, or a lost item", () => {
  const steps = [
    {
      to: 2,
      Actor: ({ type, system }) => {
        system.was = type ?? "nobody";
      },
      Item: ({ system }) => {
        system.seen = true;
      },
    },
  ];
  const lost = { _id: "i", _tombstone: true };
  const tokens = [
    { _id: "t1", actorId: "a", delta: { type: null, system: {}, items: [lost, { _id: "j", system: {} }] } },
    { _id: "t2", actorId: "gone", delta: { system: {} } },
    { _id: "t3", actorId: null, delta: null },
  ];
  const { documents, problems } = plan({ Actor: [hero({})], Scene: [{ _id: "s", tokens }] }, steps);
  expect(problems).toEqual([]);
  expect(documents.slice(1).map(({ after }) => after.delta)).toStrictEqual([
    { type: null, system: { was: "hero" }, items: [lost, { _id: "j", system: { seen: true } }] },
    { system: { was: "nobody" } },
  ]);
});

test("a setting can move to a new key", () => {
  const steps = [
    {
      to: 2,
      settings: (values) => {
        values.keys ??= Object.keys(values);
      },
    },
  ];
  const planned = planMigration({ settings: { old: 1 } }, steps, 1);
  expect(planned).toMatchObject({ settings: [{ key: "keys", after: ["old"] }], problems: [] });
});

test("the contents of an adventure in one of the world's compendiums are migrated with it", () => {
  const adventure = { _id: "v", name: "Ours", actors: [hero({ ledger: [{ id: "old: hit" }] })] };
  const packs = [{ id: "world.tales", documentName: "Adventure", entries: [adventure] }];
  expect(planMigration({ packs }, stepsTo(2), 1).documents).toMatchObject([
    { address: "Compendium.world.tales.Adventure.v", after: { actors: [{ system: { ledger: [{ id: "hit" }] } }] } },
  ]);
});

test("format 2 gives each character the history that the log of format 1 held", () => {
  const saved = savedWorld(1);
  const world = afterPlan(saved, plan(saved, STEPS, 1));
  const { _id, system } = named(world.Actor, "Kit Mallory");
  const rolls = saved.ChatMessage.filter(
    (card) => card.type === "roll" && card.system.state !== "undone" && card.system.who.uuid === `Actor.${_id}`,
  );
  expect(rolls.length).toBeGreaterThan(3);
  expect(system.history.rolls.map(({ id }) => id)).toEqual(rolls.map((card) => card._id));
  expect(named(world.Actor, "Vinnie Fiorello").system.history).toMatchObject({ earned: 0, spent: 1, taken: 0 });
});
