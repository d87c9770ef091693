// Two ways to work the interface, for a test that is played once with each.
import { expect } from "./driver";

/** It never scrolls: a control must be wholly on the screen, with nothing over it. */
export const MOUSE = {
  async press(_seat, control) {
    await expect(control).toBeInViewport({ ratio: 0.95 });
    await control.click();
  },
  async choose(_seat, select, label) {
    await expect(select).toBeInViewport({ ratio: 0.95 });
    await select.selectOption(await select.locator("option", { hasText: label }).first().getAttribute("value"));
  },
  async type(seat, field, text) {
    await MOUSE.press(seat, field);
    await seat.page.keyboard.type(text);
  },
};

const MOST_TABS = 70;
const isFocused = (element) => element.matches(":focus");

/** Shift+K goes to the dock, and a window takes the focus as it opens. From there it is Tab or Shift+Tab. */
async function tabTo({ page }, control) {
  await expect(control).toBeVisible();
  const isOutsideDock = (element) => element.closest("#fm-dock")?.matches(":focus-within") === false;
  if (await control.evaluate(isOutsideDock)) await page.keyboard.press("Shift+K");
  for (let presses = 0; !(await control.evaluate(isFocused)); presses++) {
    if (presses > MOST_TABS) throw new Error(`The keyboard cannot reach ${control}.`);
    const isBehind = (element) =>
      Boolean(document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING);
    await page.keyboard.press((await control.evaluate(isBehind)) ? "Shift+Tab" : "Tab");
  }
}

export const KEYBOARD = {
  async press(seat, control) {
    await tabTo(seat, control);
    await seat.page.keyboard.press("Enter");
  },
  async choose(seat, select, label) {
    await tabTo(seat, select);
    // As a person does, it looks before the next key.
    const press = async (key) => {
      await seat.page.keyboard.press(key);
      await seat.page.evaluate(() => previewTab.whenIdle());
    };
    await press("Home");
    const options = await select.locator("option").allTextContents();
    for (let index = 0; index < options.findIndex((text) => text.includes(label)); index++) {
      await press("ArrowDown");
    }
    await expect(select.locator(":checked")).toContainText(label);
  },
  async type(seat, field, text) {
    await tabTo(seat, field);
    await seat.page.keyboard.type(text);
  },
};
