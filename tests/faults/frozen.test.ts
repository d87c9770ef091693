// A tab that sleeps with its socket open, and wakes to a queue of old messages.
import { describe, expect, test } from "vitest";
import { overcome, smallTable } from "./small-table";

const named = ({ game }, name) => game.actors.getName(name).uuid;
const worldOf = ({ network }) => network.server.savedWorld();

describe.each([20, 300])(
  "a referee that sleeps for %i seconds while another takes over",
  { timeout: 60_000 },
  (seconds) => {
    async function whileAsleep(play, playBefore = () => undefined) {
      const small = await smallTable();
      const { network, gm, gm2, expectCleanAudit } = small;
      const earlier = await playBefore(small);
      gm.freeze(seconds * 1000);
      await play(small, earlier);
      await network.clock.pass(500);
      expect([gm.state, network.referee === gm2]).toEqual(["frozen", true]);
      const before = worldOf(small);
      await expectCleanAudit();
      expect(worldOf(small)).toEqual(before);
      return small;
    }

    test("undoes no change to the chips", async () => {
      const { hero } = await whileAsleep(async ({ gm2, actor, send }) => {
        await send(gm2, { type: "giveChips", actor, amount: -1 });
        await send(gm2, { type: "giveChips", actor, amount: 3 });
      });
      expect(hero.system.chips).toBe(7);
    });

    test("does not reroll a roll a second time", async () => {
      const attack = ({ player, actor, send }) =>
        send(player, { type: "roll", action: "attack", actor, skill: "shoot", targets: [named(player, "Villain")] });
      const reroll = ({ player, actor, send }, { card }) => send(player, { type: "reroll", card, revision: 0, actor });
      const { player } = await whileAsleep(reroll, attack);
      expect(player.game.messages.contents.map(({ rolls }) => rolls.length)).toEqual([3]);
    });

    test("loses no turn and no clock", async () => {
      const { table, actor } = await whileAsleep(async ({ gm2, actor, send }) => {
        for (const name of ["The tide", "The fuse"]) await send(gm2, { type: "addClock", name, size: 4 });
        for (const each of [actor, named(gm2, "Villain"), named(gm2, "Horror")])
          await send(gm2, { type: "endTurn", actor: each, round: 1 });
      });
      expect([table.clocks().length, table.fightOf(actor).marks.length]).toEqual([2, 3]);
    });
  },
);

describe("when the only GM sleeps", { timeout: 60_000 }, () => {
  test("a command that was reported as failed never runs", async () => {
    const { gm, gm2, player, hero, actor, send, expectCleanAudit } = await smallTable();
    gm2.close();
    gm.freeze(35_000);
    const roll = { ...overcome(actor), plusOne: true };
    expect(await send(player, roll)).toMatchObject({ refusal: { reason: "noAnswer" } });
    expect(await send(player, roll)).toMatchObject({ card: expect.any(String) });
    await expectCleanAudit();
    expect([hero.system.chips, player.game.messages.size]).toEqual([4, 1]);
  });

  // The sender gives up after 15 seconds, and reports the failure at about 22.
  test.each([14, 15, 16, 19, 21, 22, 23])(
    "and wakes after %i seconds, the sender is told the truth",
    async (seconds) => {
      const { gm, gm2, player, actor, send, expectCleanAudit } = await smallTable();
      gm2.close();
      gm.freeze(seconds * 1000);
      const reply = await send(player, overcome(actor));
      await expectCleanAudit();
      expect(player.game.messages.size).toBe(reply.refusal ? 0 : 1);
    },
  );
});

test("a GM who is not the referee does not take over on waking", { timeout: 60_000 }, async () => {
  const { network, gm, gm2, expectCleanAudit } = await smallTable();
  void gm2.system.claimIfVacant();
  gm2.freeze(60_000);
  await expectCleanAudit();
  expect(network.referee).toBe(gm);
});

test(
  "a turn that was ended is not reported as failed because its fight has since been deleted",
  { timeout: 60_000 },
  async () => {
    const { network, gm, gm2, player, actor, start, expectCleanAudit } = await smallTable();
    const { onWrite } = network;
    network.onWrite = (write) => {
      onWrite(write);
      if (write.documentName === "Combat" && write.action === "update") gm.freeze(60_000);
    };
    const reply = start(player, { type: "endTurn", actor, round: 1 });
    await network.clock.pass(500);
    await network.clock.finish(gm2.game.combat.delete());
    await expectCleanAudit();
    expect(await reply).toEqual({ card: null, settled: true });
  },
);
