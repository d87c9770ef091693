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
