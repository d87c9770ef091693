import { test } from "./driver";
import { playWarehouse } from "./warehouse";

// The adventure's first fight is played as both generations.
test("the warehouse fight, with a GM and three players", async ({ openTable }) => {
  test.slow();
  await playWarehouse(await openTable({ users: ["gm", "player1", "player2", "player3"] }));
});
