// One fault at a time, each at the worst moment.
import { describe, expect, test } from "vitest";
import { outcomeOf } from "./audit";
import { LONGEST_STALL_MS } from "./simulation";
import { overcome, smallTable } from "./small-table";

const switchRule = ({ game }, id, on) =>
  game.settings.set(game.system.id, "houseRules", { rules: [{ id, on, settings: {} }] });

describe("changes land in the order in which they were decided", { timeout: 60_000 }, () => {
  test.each([1, 2, 3, 4])(
    "an award whose write fails %i times does not outlast the deal that follows it",
    async (times) => {
      const { gm, hero, actor, send, failWrites, expectCleanAudit } = await smallTable();
      failWrites("Actor", times);
      await send(gm, { type: "award", heroes: [actor] });
      await send(gm, { type: "startSession" });
      await expectCleanAudit();
      expect(hero.system.chips).toBe(5);
    },
  );

  test("a reroll on an old card, paid with a chip from a newer one, is not free", async () => {
    const { gm, player, hero, actor, send, failWrites, expectCleanAudit } = await smallTable();
    await send(gm, { type: "giveChips", actor, amount: -4 });
    failWrites("Actor");
    const { card } = await send(player, { ...overcome(actor), plusOne: true });
    await send(gm, { type: "award", heroes: [actor] });
    expect(await send(player, { type: "reroll", card, revision: 0, actor })).toMatchObject({ card });
    await expectCleanAudit();
    expect(hero.system.chips).toBe(0);
  });

  test("the last chip cannot be spent again while its write is held up", async () => {
    const { gm, player, actor, send, failWrites, expectCleanAudit } = await smallTable();
    await send(gm, { type: "giveChips", actor, amount: -4 });
    failWrites("Actor");
    const { card } = await send(player, { ...overcome(actor), plusOne: true });
    expect(await send(player, { type: "reroll", card, revision: 0, actor })).toMatchObject({
      refusal: { reason: "noChips" },
    });
    await expectCleanAudit();
  });

  test("a turn cannot be given back while the card that used it could still take it again", async () => {
    const { player, actor, table, send, failWrites, expectCleanAudit } = await smallTable();
    const unmark = () => send(player, { type: "unmarkTurn", actor });
    failWrites("Actor");
    await send(player, { ...overcome(actor), plusOne: true });
    expect(await unmark()).toMatchObject({ refusal: { reason: "cardUnsettled" } });
    await expectCleanAudit();
    expect(table.fightOf(actor).marks).toHaveLength(1);
    await unmark();
    expect(table.fightOf(actor).marks).toEqual([]);
  });
});

describe("a command that makes no card", { timeout: 60_000 }, () => {
  test("whose status fails at first gets it later, and leaves a status that was set by hand", async () => {
    const { network, gm, hero, actor, send, failWrites } = await smallTable();
    await network.clock.finish(gm.game.actors.get(hero.id).toggleStatusEffect("out"));
    failWrites("ActiveEffect", 1);
    await send(gm, { type: "giveSetup", actor, name: "High ground" });
    await network.clock.pass(2000);
    expect([...hero.statuses].sort()).toEqual(["out", "setup"]);
  });

  test("takes one segment off a clock, although the referee leaves before answering", async () => {
    const { gm, gm2, table, send, expectCleanAudit } = await smallTable();
    await send(gm2, { type: "addClock", name: "The tide", size: 4 });
    const clock = table.clocks()[0].id;
    for (let tick = 0; tick < 3; tick++) await send(gm2, { type: "tickClock", clock });
    gm.link.writesBeforeCut = 1;
    await send(gm2, { type: "untickClock", clock });
    await expectCleanAudit();
    expect(table.clocks()[0].ticks).toHaveLength(2);
  });

  test("is acknowledged by the next referee if the last one carried it out", async () => {
    const { gm, player, actor, send } = await smallTable();
    gm.link.writesBeforeCut = 1;
    expect(outcomeOf({ reply: await send(player, { type: "endTurn", actor, round: 1 }) })).toBe("accepted");
    expect(gm.state).toBe("closed");
  });

  test("is acknowledged if only the token's status fails, and the status follows", async () => {
    const { gm, hero, actor, send, failWrites, expectCleanAudit } = await smallTable();
    failWrites("ActiveEffect", 1);
    expect(outcomeOf({ reply: await send(gm, { type: "giveSetup", actor, name: "High ground" }) })).toBe("accepted");
    await expectCleanAudit();
    expect([...hero.statuses]).toEqual(["setup"]);
  });
});

describe("a change of referee", { timeout: 60_000 }, () => {
  test("waits for the write that a stalled referee has on its way", async () => {
    const { network, gm, gm2, hero, actor, start, send, expectCleanAudit } = await smallTable();
    network.connections.get("gm").stalledUntil = network.clock.now + LONGEST_STALL_MS;
    void start(gm, { type: "giveChips", actor, amount: -3 });
    await send(gm2, { type: "award", heroes: [actor] });
    await expectCleanAudit();
    expect(network.referee).toBe(gm2);
    expect(hero.system.chips).toBe(3);
  });

  test("waits for a stalled referee although the lease has passed through another tab since", async () => {
    const { network, gm, gm2, hero, actor, start, send, expectCleanAudit } = await smallTable();
    const second = network.open("gm2");
    await network.clock.pass(3000);
    network.connections.get("gm").stalledUntil = network.clock.now + LONGEST_STALL_MS;
    void start(gm, { type: "giveChips", actor, amount: -3 });
    for (const tab of [gm2, second]) void tab.system.claimIfVacant();
    await network.clock.pass(1500);
    await send(second, { type: "award", heroes: [actor] });
    await expectCleanAudit();
    expect(network.referee).toBe(second);
    expect(hero.system.chips).toBe(3);
  });

  test("waits for the write that a player began while no GM was there", async () => {
    const { network, gm, gm2, player, hero, actor, send, failWrites, expectCleanAudit } = await smallTable();
    for (const tab of [gm, gm2]) tab.close();
    await network.clock.pass(500);
    failWrites("Actor", 1);
    await send(player, { ...overcome(actor), plusOne: true });
    // The player's second try at the chip is held up on the way.
    await network.clock.pass(1000);
    network.connections.get("player1").stalledUntil = network.clock.now + LONGEST_STALL_MS;
    await network.clock.pass(1500);
    const returned = network.open("gm2");
    await network.clock.pass(1000);
    await send(returned, { type: "giveChips", actor, amount: 3 });
    await expectCleanAudit();
    expect(hero.system.chips).toBe(7);
  });

  test("does not carry out a late copy of a command that the last referee refused", async () => {
    const { network, gm, player, actor, start, failWrites, expectCleanAudit } = await smallTable();
    failWrites("ChatMessage", 1);
    const reply = start(player, overcome(actor));
    network.connections.get("player1").stalledUntil = network.clock.now + LONGEST_STALL_MS;
    await network.clock.pass(500);
    gm.close();
    await expectCleanAudit();
    expect(await reply).toMatchObject({ refusal: { reason: "writeFailed" } });
    expect(player.game.messages.size).toBe(0);
  });

  test("does not leave the last referee adding a status after it has released the lease", async () => {
    const { network, gm, gm2, hero, actor, start, failWrites, expectCleanAudit } = await smallTable();
    const sent = [];
    network.trace = (line) => line.startsWith("gm#") && sent.push(/"kind":"(write|released)"/.exec(line)?.[1] ?? []);
    network.connections.get("gm").stalledUntil = network.clock.now + 2000;
    failWrites("ActiveEffect", 1);
    void start(gm, { type: "giveSetup", actor, name: "High ground" });
    void gm2.system.claimIfVacant();
    await network.clock.pass(5000);
    await expectCleanAudit();
    expect(network.referee).toBe(gm2);
    expect([sent.flat().at(-1), hero.effects.size]).toEqual(["released", 1]);
  });

  test("finishes the statuses that a switch of house rules calls for, in a tab that never saw the switch", async () => {
    const { network, gm, gm2, hero } = await smallTable();
    gm2.close();
    await network.clock.finish(gm.game.actors.get(hero.id).update({ system: { grit: { value: 0 } } }));
    await network.clock.finish(switchRule(gm, "stress", true));
    await network.clock.pass(2000);
    expect([...hero.statuses]).toEqual([]);
    gm.link.writesBeforeCut = 1;
    void switchRule(gm, "stress", false);
    await network.clock.pass(2000);
    expect([gm.state, ...hero.statuses]).toEqual(["closed"]);
    network.open("gm2");
    await network.clock.pass(5000);
    expect([...hero.statuses]).toEqual(["out"]);
  });

  test("a status that was set by hand outlasts it, and a switch of house rules", async () => {
    const { network, gm, gm2, hero } = await smallTable();
    await network.clock.finish(gm.game.actors.get(hero.id).toggleStatusEffect("out"));
    await network.clock.finish(switchRule(gm, "stress", true));
    await network.clock.pass(2000);
    gm.close();
    await network.clock.pass(5000);
    expect(network.referee).toBe(gm2);
    expect([...hero.statuses]).toEqual(["out"]);
  });

  test("a status that was set by hand outlasts a rule that moves no pool, switched while there was no referee", async () => {
    const { network, gm, gm2, hero } = await smallTable();
    gm2.close();
    await network.clock.finish(gm.game.actors.get(hero.id).toggleStatusEffect("out"));
    gm.link.writesBeforeCut = 1;
    void switchRule(gm, "timer", true);
    await network.clock.pass(2000);
    const successor = network.open("gm2");
    await network.clock.pass(5000);
    expect([network.referee === successor, ...hero.statuses]).toEqual([true, "out"]);
  });

  test.each([
    ["was watching", ({ gm2 }) => gm2],
    [
      "loads afterwards",
      ({ network, gm2 }) => {
        gm2.close();
        return network.open("gm2");
      },
    ],
  ])(
    "a status that was set by hand on someone whom a rule had raised is kept by a successor who %s",
    async (_, successorAt) => {
      const small = await smallTable();
      const { network, gm, hero } = small;
      await network.clock.finish(gm.game.actors.get(hero.id).update({ system: { grit: { value: 0 } } }));
      await network.clock.finish(switchRule(gm, "stress", true));
      await network.clock.pass(2000);
      await network.clock.finish(gm.game.actors.get(hero.id).toggleStatusEffect("out"));
      const successor = successorAt(small);
      gm.close();
      await network.clock.pass(8000);
      expect([network.referee === successor, ...hero.statuses]).toEqual([true, "out"]);
    },
  );

  test("is tried again if the claim cannot be saved", async () => {
    const { network, gm, gm2, failWrites, expectCleanAudit } = await smallTable();
    failWrites("Setting", 2);
    gm.close();
    await network.clock.pass(5000);
    expect(network.faults.of("failed write")).toBe(2);
    expect(network.referee).toBe(gm2);
    await expectCleanAudit();
  });
});

test(
  "a tab whose write has failed does not follow up the next tab's change as its own",
  { timeout: 60_000 },
  async () => {
    const { network, gm, gm2, hero, failWrites } = await smallTable();
    const breakHero = ({ game }) => game.actors.get(hero.id).update({ system: { resolve: { value: 0 } } });
    failWrites("Actor", 1);
    await expect(network.clock.finish(breakHero(gm2))).rejects.toThrow("Injected fault");
    await network.clock.finish(breakHero(gm));
    await network.clock.pass(3000);
    expect(hero.effects.map(({ statuses }) => [...statuses])).toEqual([["broken"]]);
  },
);

test(
  "a fall whose card cannot be saved gets it later, although nothing else happens",
  { timeout: 60_000 },
  async () => {
    const { network, gm, hero, failWrites } = await smallTable();
    await network.clock.finish(gm.game.actors.get(hero.id).toggleStatusEffect("broken"));
    failWrites("ChatMessage", 1);
    await network.clock.finish(gm.game.actors.get(hero.id).update({ system: { resolve: { value: 0 } } }));
    await network.clock.pass(15_000);
    expect(gm.game.messages.map(({ type }) => type)).toEqual(["breaking"]);
  },
);
