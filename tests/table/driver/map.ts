// Where the preview has put the map.
import { expect, type Frame, type Page } from "@playwright/test";

interface OnPage {
  page: Page | Frame;
}

export function nextFrames({ page }: OnPage): Promise<unknown> {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** The whole map is in the window, with nothing over it. */
export async function expectUncovered(seat: OnPage): Promise<void> {
  await nextFrames(seat);
  await expect(seat.page.locator("#board .stage")).toBeInViewport({ ratio: 0.999 });
  const covering = await seat.page.evaluate(() => {
    const map = document.querySelector(".stage").getBoundingClientRect();
    return [...document.querySelectorAll("#sidebar, #hotbar, #ui-left, #fm-dock")].flatMap((each) => {
      const { left, top, right, bottom } = each.getBoundingClientRect();
      return left < map.right && map.left < right && top < map.bottom && map.top < bottom ? each.id : [];
    });
  });
  expect(covering).toEqual([]);
}
