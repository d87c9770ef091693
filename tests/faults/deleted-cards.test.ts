import { describe, expect, test } from "vitest";
import { overcome, smallTable } from "./small-table";

const clearLog = ({ network }, { globals }) =>
  network.clock.finish(globals.ChatMessage.deleteDocuments([], { deleteAll: true }));

describe("clearing the log", { timeout: 60_000 }, () => {
  test("loses no change that was still to be made", async () => {
    const small = await smallTable();
    const { gm2, hero, actor, send, failWrites, expectCleanAudit } = small;
    failWrites("Actor");
    await send(gm2, { type: "award", heroes: [actor] });
    await clearLog(small, gm2);
    await expectCleanAudit();
    expect(hero.system.chips).toBe(6);
  });

  test("keeps an attack that waits for its defense, and nothing that is finished", async () => {
    const small = await smallTable();
    const { network, gm, player, actor, send, expectCleanAudit } = small;
    await network.clock.finish(gm.game.actors.get(small.hero.id).update({ system: { autoDefend: false } }));
    // With no difficulty it waits for nothing, whatever the dice.
    await send(player, { ...overcome(actor), difficulty: null });
    const villain = gm.game.actors.getName("Villain").uuid;
    const { card } = await send(gm, {
      type: "roll",
      action: "attack",
      actor: villain,
      skill: "shoot",
      targets: [actor],
    });
    await clearLog(small, gm);
    await network.clock.pass(1000);
    expect(player.game.messages.map(({ id }) => id)).toEqual([card]);
    expect(await send(player, { type: "defend", card, actor, skill: "athletics" })).toMatchObject({ card });
    await expectCleanAudit();
  });

  test("does not let a resent command run twice", async () => {
    const small = await smallTable();
    const { network, gm, gm2, player, hero, actor, start, expectCleanAudit } = small;
    gm.link.writesBeforeCut = 3;
    void start(player, { ...overcome(actor), plusOne: true });
    await network.clock.pass(600);
    await clearLog(small, gm2);
    await expectCleanAudit();
    expect([gm.state, hero.system.chips]).toEqual(["closed", 4]);
  });
});
