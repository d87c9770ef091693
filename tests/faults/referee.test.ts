// One fault at a time, each at the worst moment.
import { describe, expect, test } from "vitest";
import { outcomeOf } from "./audit";
import { PLAYERS } from "./cast";
import { Chance } from "./chance";
import { LONGEST_STALL_MS, restAndAudit, sendOrder, setTable } from "./evening";

/** Two GMs, of whom the first is the referee, and one player whose hero has five chips. */
async function smallTable() {
  const { room, books, gm } = await setTable(
    new Chance(1),
    { generation: 14, diceShow: false, settings: {} },
    PLAYERS.slice(0, 1),
  );
  const gm2 = room.open("gm2");
  const player = room.open("player1");
  await room.clock.pass(3000);
  expect(room.referee).toBe(gm);
  const hero = player.game.actors.find(({ isOwner }) => isOwner);
  const start = (tab, command) => sendOrder(room, books, tab, command);
  const send = (tab, command) => room.clock.finish(start(tab, command));
  const failWrites = (documentName, times = Infinity) => room.server.failures.push({ documentName, times });
  async function expectAllInOrder() {
    await restAndAudit(room, books);
    expect(room.problems).toEqual([]);
  }
  return {
    room,
    gm,
    gm2,
    player,
    hero,
    actor: hero.uuid,
    table: player.system.table,
    start,
    send,
    failWrites,
    expectAllInOrder,
  };
}

const switchRule = ({ game }, id, on) =>
  game.settings.set(game.system.id, "houseRules", { rules: [{ id, on, settings: {} }] });
const overcome = (actor) => ({ type: "roll", action: "overcome", actor, skill: "nerve", difficulty: 1, modifier: 0 });

describe("changes land in the order in which they were decided", { timeout: 60_000 }, () => {
  test.each([1, 2, 3, 4])(
    "an award whose write fails %i times does not outlast the deal that follows it",
    async (times) => {
      const { gm, hero, actor, send, failWrites, expectAllInOrder } = await smallTable();
      failWrites("Actor", times);
      await send(gm, { type: "award", heroes: [actor] });
      await send(gm, { type: "startSession" });
      await expectAllInOrder();
      expect(hero.system.chips).toBe(5);
    },
  );

  test("a reroll on an old card, paid with a chip from a newer one, is not free", async () => {
    const { gm, player, hero, actor, send, failWrites, expectAllInOrder } = await smallTable();
    await send(gm, { type: "giveChips", actor, amount: -4 });
    failWrites("Actor");
    const { card } = await send(player, { ...overcome(actor), plusOne: true });
    await send(gm, { type: "award", heroes: [actor] });
    expect(await send(player, { type: "reroll", card, revision: 0, actor })).toMatchObject({ card });
    await expectAllInOrder();
    expect(hero.system.chips).toBe(0);
  });

  test("the last chip cannot be spent again while its write is held up", async () => {
    const { gm, player, actor, send, failWrites, expectAllInOrder } = await smallTable();
    await send(gm, { type: "giveChips", actor, amount: -4 });
    failWrites("Actor");
    const { card } = await send(player, { ...overcome(actor), plusOne: true });
    expect(await send(player, { type: "reroll", card, revision: 0, actor })).toMatchObject({
      refusal: { reason: "noChips" },
    });
    await expectAllInOrder();
  });

  test("a turn cannot be given back while the card that used it could still take it again", async () => {
    const { player, actor, table, send, failWrites, expectAllInOrder } = await smallTable();
    const unmark = () => send(player, { type: "unmarkTurn", actor });
    failWrites("Actor");
    await send(player, { ...overcome(actor), plusOne: true });
    expect(await unmark()).toMatchObject({ refusal: { reason: "cardUnsettled" } });
    await expectAllInOrder();
    expect(table.fightOf(actor).marks).toHaveLength(1);
    await unmark();
    expect(table.fightOf(actor).marks).toEqual([]);
  });
});

describe("an order that makes no card", { timeout: 60_000 }, () => {
  test("whose mark fails at first gets it later, and leaves a mark that was set by hand", async () => {
    const { room, gm, hero, actor, send, failWrites } = await smallTable();
    await room.clock.finish(gm.game.actors.get(hero.id).toggleStatusEffect("out"));
    failWrites("ActiveEffect", 1);
    await send(gm, { type: "giveSetup", actor, name: "High ground" });
    await room.clock.pass(2000);
    expect([...hero.statuses].sort()).toEqual(["out", "setup"]);
  });

  test("takes one segment off a clock, although the referee leaves before answering", async () => {
    const { gm, gm2, table, send, expectAllInOrder } = await smallTable();
    await send(gm2, { type: "addClock", name: "The tide", size: 4 });
    const clock = table.clocks()[0].id;
    for (let tick = 0; tick < 3; tick++) await send(gm2, { type: "tickClock", clock });
    gm.link.writesBeforeCut = 1;
    await send(gm2, { type: "untickClock", clock });
    await expectAllInOrder();
    expect(table.clocks()[0].ticks).toHaveLength(2);
  });

  test("is acknowledged by the next referee if the last one carried it out", async () => {
    const { gm, player, actor, send } = await smallTable();
    gm.link.writesBeforeCut = 1;
    expect(outcomeOf({ reply: await send(player, { type: "endTurn", actor, round: 1 }) })).toBe("accepted");
    expect(gm.state).toBe("closed");
  });

  test("is acknowledged if only the token's mark fails, and the mark follows", async () => {
    const { gm, hero, actor, send, failWrites, expectAllInOrder } = await smallTable();
    failWrites("ActiveEffect", 1);
    expect(outcomeOf({ reply: await send(gm, { type: "giveSetup", actor, name: "High ground" }) })).toBe("accepted");
    await expectAllInOrder();
    expect([...hero.statuses]).toEqual(["setup"]);
  });
});

describe("a change of referee", { timeout: 60_000 }, () => {
  test("waits for the write that a stalled referee has on its way", async () => {
    const { room, gm, gm2, hero, actor, start, send, expectAllInOrder } = await smallTable();
    room.lines.get("gm").stalledUntil = room.clock.now + LONGEST_STALL_MS;
    void start(gm, { type: "giveChips", actor, amount: -3 });
    await send(gm2, { type: "award", heroes: [actor] });
    await expectAllInOrder();
    expect(room.referee).toBe(gm2);
    expect(hero.system.chips).toBe(3);
  });

  test("waits for a stalled referee although the job has passed through another tab since", async () => {
    const { room, gm, gm2, hero, actor, start, send, expectAllInOrder } = await smallTable();
    const second = room.open("gm2");
    await room.clock.pass(3000);
    room.lines.get("gm").stalledUntil = room.clock.now + LONGEST_STALL_MS;
    void start(gm, { type: "giveChips", actor, amount: -3 });
    for (const tab of [gm2, second]) void tab.system.thisTab.contest();
    await room.clock.pass(1500);
    await send(second, { type: "award", heroes: [actor] });
    await expectAllInOrder();
    expect(room.referee).toBe(second);
    expect(hero.system.chips).toBe(3);
  });

  test("waits for the write that a player began while no GM was there", async () => {
    const { room, gm, gm2, player, hero, actor, send, failWrites, expectAllInOrder } = await smallTable();
    for (const tab of [gm, gm2]) tab.close();
    await room.clock.pass(500);
    failWrites("Actor", 1);
    await send(player, { ...overcome(actor), plusOne: true });
    // The player's second try at the chip is held up on the way.
    await room.clock.pass(1000);
    room.lines.get("player1").stalledUntil = room.clock.now + LONGEST_STALL_MS;
    await room.clock.pass(1500);
    const returned = room.open("gm2");
    await room.clock.pass(1000);
    await send(returned, { type: "giveChips", actor, amount: 3 });
    await expectAllInOrder();
    expect(hero.system.chips).toBe(7);
  });

  test("does not carry out a late copy of an order that the last referee refused", async () => {
    const { room, gm, player, actor, start, failWrites, expectAllInOrder } = await smallTable();
    failWrites("ChatMessage", 1);
    const reply = start(player, overcome(actor));
    room.lines.get("player1").stalledUntil = room.clock.now + LONGEST_STALL_MS;
    await room.clock.pass(500);
    gm.close();
    await expectAllInOrder();
    expect(await reply).toMatchObject({ refusal: { reason: "writeFailed" } });
    expect(player.game.messages.size).toBe(0);
  });

  test("does not leave the last referee adding a mark after it has let go", async () => {
    const { room, gm, gm2, hero, actor, start, failWrites, expectAllInOrder } = await smallTable();
    const sent = [];
    room.trace = (line) => line.startsWith("gm#") && sent.push(/"kind":"(write|released)"/.exec(line)?.[1] ?? []);
    room.lines.get("gm").stalledUntil = room.clock.now + 2000;
    failWrites("ActiveEffect", 1);
    void start(gm, { type: "giveSetup", actor, name: "High ground" });
    void gm2.system.thisTab.contest();
    await room.clock.pass(5000);
    await expectAllInOrder();
    expect(room.referee).toBe(gm2);
    expect([sent.flat().at(-1), hero.effects.size]).toEqual(["released", 1]);
  });

  test("finishes the marks that a switch of house rules calls for, in a tab that never saw the switch", async () => {
    const { room, gm, gm2, hero } = await smallTable();
    gm2.close();
    await room.clock.finish(gm.game.actors.get(hero.id).update({ system: { grit: { value: 0 } } }));
    await room.clock.finish(switchRule(gm, "stress", true));
    await room.clock.pass(2000);
    expect([...hero.statuses]).toEqual([]);
    gm.link.writesBeforeCut = 1;
    void switchRule(gm, "stress", false);
    await room.clock.pass(2000);
    expect([gm.state, ...hero.statuses]).toEqual(["closed"]);
    room.open("gm2");
    await room.clock.pass(5000);
    expect([...hero.statuses]).toEqual(["out"]);
  });

  test("a mark that was set by hand outlasts it, and a switch of house rules", async () => {
    const { room, gm, gm2, hero } = await smallTable();
    await room.clock.finish(gm.game.actors.get(hero.id).toggleStatusEffect("out"));
    await room.clock.finish(switchRule(gm, "stress", true));
    await room.clock.pass(2000);
    gm.close();
    await room.clock.pass(5000);
    expect(room.referee).toBe(gm2);
    expect([...hero.statuses]).toEqual(["out"]);
  });

  test("a mark that was set by hand outlasts a rule that moves no pool, switched while there was no referee", async () => {
    const { room, gm, gm2, hero } = await smallTable();
    gm2.close();
    await room.clock.finish(gm.game.actors.get(hero.id).toggleStatusEffect("out"));
    gm.link.writesBeforeCut = 1;
    void switchRule(gm, "timer", true);
    await room.clock.pass(2000);
    const successor = room.open("gm2");
    await room.clock.pass(5000);
    expect([room.referee === successor, ...hero.statuses]).toEqual([true, "out"]);
  });

  test.each([
    ["was watching", ({ gm2 }) => gm2],
    ["loads afterwards", ({ room, gm2 }) => (gm2.close(), room.open("gm2"))],
  ])(
    "a mark that was set by hand on someone whom a rule had raised is kept by a successor who %s",
    async (_, successorAt) => {
      const small = await smallTable();
      const { room, gm, hero } = small;
      await room.clock.finish(gm.game.actors.get(hero.id).update({ system: { grit: { value: 0 } } }));
      await room.clock.finish(switchRule(gm, "stress", true));
      await room.clock.pass(2000);
      await room.clock.finish(gm.game.actors.get(hero.id).toggleStatusEffect("out"));
      const successor = successorAt(small);
      gm.close();
      await room.clock.pass(8000);
      expect([room.referee === successor, ...hero.statuses]).toEqual([true, "out"]);
    },
  );

  test("is tried again if the claim cannot be saved", async () => {
    const { room, gm, gm2, failWrites, expectAllInOrder } = await smallTable();
    failWrites("Setting", 2);
    gm.close();
    await room.clock.pass(5000);
    expect(room.faults.of("failed write")).toBe(2);
    expect(room.referee).toBe(gm2);
    await expectAllInOrder();
  });
});

test(
  "a tab whose write has failed does not follow up the next tab's change as its own",
  { timeout: 60_000 },
  async () => {
    const { room, gm, gm2, hero, failWrites } = await smallTable();
    const breakHero = ({ game }) => game.actors.get(hero.id).update({ system: { resolve: { value: 0 } } });
    failWrites("Actor", 1);
    await expect(room.clock.finish(breakHero(gm2))).rejects.toThrow("Injected fault");
    await room.clock.finish(breakHero(gm));
    await room.clock.pass(3000);
    expect(hero.effects.map(({ statuses }) => [...statuses])).toEqual([["broken"]]);
  },
);
