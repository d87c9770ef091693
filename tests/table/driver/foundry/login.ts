import { expect, type Page } from "@playwright/test";
import { requireTestWorld } from "./guard";

/** A list up to 14.365, a text box from 14.366, and reportedly a list with another name from 14.369. */
const USER_FIELD = 'select[name="userid" i], #join-username';
const LOAD_LIMIT_MS = 120_000;

export async function waitForGame(page: Page): Promise<void> {
  await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: LOAD_LIMIT_MS });
}

async function chooseUser(page: Page, url: string, name: string): Promise<void> {
  const field = page.locator(USER_FIELD);
  await page.goto(`${url}join`);
  if (await field.evaluate(({ tagName }) => tagName === "INPUT")) return field.fill(name);
  const option = field.locator("option").filter({ hasText: new RegExp(`^\\s*${name}\\s*$`) });
  await expect(option, `The test world needs a user called "${name}".`).toBeAttached();
  // A connected user cannot be chosen, and the last test's tab may still be on its way out.
  await expect(async () => {
    if (await option.evaluate(({ disabled }) => disabled)) await page.reload();
    expect(await option.evaluate(({ disabled }) => disabled), `${name} is logged in elsewhere. Close that tab.`).toBe(
      false,
    );
  }).toPass({ timeout: 15_000 });
  await field.selectOption(await option.getAttribute("value"));
}

export async function logIn(page: Page, url: string, name: string): Promise<void> {
  await requireTestWorld(url);
  await chooseUser(page, url, name);
  // Not a click of the mouse, which a tour or a notification may be covering.
  await page.locator('button[name="join"]').evaluate((button) => button.click());
  try {
    await page.waitForURL(({ pathname }) => pathname.endsWith("/game"), { timeout: 30_000, waitUntil: "commit" });
  } catch (error) {
    throw new Error(`Could not join as "${name}". That user must exist and have no password.`, { cause: error });
  }
}
