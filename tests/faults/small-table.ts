import { expect } from "vitest";
import { PLAYERS } from "./actors";
import { SeededChoices } from "./seeded-choices";
import { createTable, pauseAndAudit, sendCommand } from "./simulation";

/** Two GMs, of whom the first is the referee, and one player whose hero has five chips. */
export async function smallTable() {
  const { network, oracle, gm, check } = await createTable(
    new SeededChoices(1),
    { generation: 14, diceShow: false, settings: {} },
    PLAYERS.slice(0, 1),
  );
  const gm2 = network.open("gm2");
  const player = network.open("player1");
  await network.clock.pass(3000);
  expect(network.referee).toBe(gm);
  const hero = player.game.actors.find(({ isOwner }) => isOwner);
  const start = (tab, command) => sendCommand(network, oracle, tab, command);
  const send = (tab, command) => network.clock.finish(start(tab, command));
  const failWrites = (documentName, times = Infinity) => network.server.failures.push({ documentName, times });
  async function expectCleanAudit() {
    await pauseAndAudit(network, check);
    expect(network.problems).toEqual([]);
  }
  return {
    network,
    oracle,
    gm,
    gm2,
    player,
    hero,
    actor: hero.uuid,
    table: player.system.table,
    start,
    send,
    failWrites,
    expectCleanAudit,
  };
}

export const overcome = (actor) => ({
  type: "roll",
  action: "overcome",
  actor,
  skill: "nerve",
  difficulty: 1,
  modifier: 0,
});
