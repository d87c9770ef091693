import { act, D20, drawerOf, formOf, GUARD, ILVANE, MAREN, nextRolls, setScene, submit } from "../table/d20/play";
import { test } from "../table/driver";
import { barOf } from "../table/play";
import { shoot } from "./camera";

test("the d20 game", async ({ openTable }) => {
  const table = await openTable({ modules: [D20], users: ["gm", "player1"] });
  const { gm, player1 } = table;
  await setScene(table, { [MAREN]: "Player 1", [ILVANE]: "Player 2" });
  await shoot(gm, "d20-sheet", await gm.openSheet(ILVANE));
  await gm.closeWindows();
  await nextRolls(table, [20, 18, 12, 15, 3], [20, 20], [6, 3, 4]);
  await barOf(gm).getByRole("button", { name: "Start a fight" }).click();
  await act(player1, /^Greatsword/);
  await formOf(player1).getByRole("radio", { name: GUARD }).check();
  await submit(player1, "Attack");
  await barOf(player1).getByRole("button", { name: "Actions" }).click();
  await drawerOf(player1).getByText("2 of 3 points").waitFor();
  await shoot(player1, "d20-fight");
});
