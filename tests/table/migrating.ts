import { FORMAT_KEY, settingIn } from "../worlds/saved";
import { expect } from "./driver";

export const recordedFormat = (table) => Number(settingIn(table.savedWorld(), FORMAT_KEY)?.value);

/** A migration ends with every tab reloading. */
export async function untilMigrated(table, format) {
  await expect.poll(() => recordedFormat(table), { timeout: 90_000 }).toBe(format);
  for (const { page } of table.seats) {
    await page.waitForFunction(
      () => performance.getEntriesByType("navigation")[0].type === "reload" && document.body?.dataset.state === "ready",
      null,
      { timeout: 60_000 },
    );
    await page.evaluate(() => ui.sidebar.expand());
  }
  await table.settled();
}
