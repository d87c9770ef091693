import { test } from "../table/driver";
import { playFirstFight } from "../table/first-fight";
import { KEYBOARD, MOUSE } from "../table/hands";
import { shoot } from "./camera";

for (const [width, height, name] of [
  [1366, 768, "first-fight"],
  [1920, 1080, "wide"],
  [390, 844, "phone"],
]) {
  test(`the first fight at ${width}×${height}`, async ({ openTable }) => {
    test.slow();
    const table = await openTable({ users: ["gm", "player1", "player2", "player3"], sidebarShut: true });
    for (const { page } of table.seats) await page.setViewportSize({ width, height });
    await playFirstFight(table, width < 600 ? KEYBOARD : MOUSE, async (seat, moment) => {
      await shoot(seat, `${name}-${moment}`);
      if (name !== "first-fight") return;
      if (moment === "defend") {
        await seat.page.evaluate(() => ui.sidebar.expand());
        await shoot(seat, "first-fight-with-chat");
        await seat.page.evaluate(() => ui.sidebar.collapse());
      }
      const clip = { x: 214, y: 400, width: 802, height: 294 };
      await shoot(seat, `dock-${moment}`, { screenshot: (options) => seat.page.screenshot({ ...options, clip }) });
    });
  });
}
