import { expect } from "../driver";
import { button } from "../play";

export const windowOf = (seat) => seat.page.locator(".fm-house-rules");

/** Flips these switches in the GM's window, each by its name, makes any choices beside them, and saves. */
export async function flip(table, names, choices = {}) {
  await table.gm.openMenu("House rules");
  const window = windowOf(table.gm);
  for (const name of [names].flat()) {
    await window.getByRole("checkbox", { name, exact: true }).click();
    await table.settled();
  }
  for (const [label, option] of Object.entries(choices))
    await window.getByRole("combobox", { name: label }).selectOption({ label: option });
  await button(window, "Save the rules").click();
  await expect(window).toHaveCount(0);
  await inForce(table);
}

/** Waits until every tab has the rules that are switched on. */
export async function inForce(table) {
  for (const { page } of table.seats) {
    await page.waitForFunction(() => {
      const on = game.settings.get(game.system.id, "houseRules").rules.filter((rule) => rule.on);
      // The details of a choice that is not made are stored, but are not in force.
      const held = game.system.api.houseRules();
      const matches = ({ id, settings }, index) =>
        id === on[index].id &&
        JSON.stringify({ ...on[index].settings, ...settings }) === JSON.stringify(on[index].settings);
      return held.length === on.length && held.every(matches);
    });
  }
  await table.settled();
}

/** Sets numbers on a sheet, as its owner would. */
export async function rate(seat, uuid, ratings) {
  const sheet = await seat.openSheet(uuid);
  await button(sheet, /^Edit$/).click();
  for (const [name, value] of Object.entries(ratings)) {
    await sheet.getByRole("combobox", { name, exact: true }).selectOption(String(value));
    await seat.notifications();
  }
  await seat.closeWindows();
}
