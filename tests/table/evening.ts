// Steps of an evening that is run from the desk.
import { expect } from "./driver";
import { barOf, bringIn, button, DEZ, KIT, nextDice, readApi, slipsOf, VINNIE } from "./play";

export const deskOf = (gm) => gm.page.locator(".fm-desk");
export const pageOf = (gm) => deskOf(gm).getByRole("group", { name: "The scene's page" });
export const caseFileOf = (seat) => seat.page.locator(".fm-case-file");

/** The first player has Kit, and the GM plays the other two. Gives Kit's UUID. */
export async function gatherParty(table) {
  const { player1 } = table;
  await button(player1.page.locator(".fm-chooser").getByRole("listitem", { name: KIT }), "Play this hero").click();
  await expect(player1.page.locator(".fm-sheet")).toBeVisible();
  await player1.closeWindows();
  for (const name of [DEZ, VINNIE]) await bringIn(table, "heroes", name, "Player 2");
  await table.gm.notifications();
  return player1.page.evaluate(() => game.user.character.uuid);
}

/** From the desk. `leaves` agrees to close what is still open. */
export async function stage(table, title, { leaves = false } = {}) {
  const { gm } = table;
  await button(deskOf(gm).locator(".fm-desk-steps"), `Stage: ${title}`).click();
  if (leaves) await button(gm.page.locator(".fm-dialog"), "Stage it").click();
  await expect(deskOf(gm).locator(".fm-desk-title h2")).toHaveText(title);
  await table.settled();
}

export async function spring(table) {
  await button(deskOf(table.gm), "Spring it").click();
  await expect(barOf(table.player1)).toContainText("Round 1");
  await table.settled();
}

export async function pressOnPage(table, name) {
  await button(pageOf(table.gm), name).first().click();
  await table.settled();
}

export async function answerInDock(table, seat, name) {
  await button(slipsOf(seat), name).first().click();
  await table.settled();
}

/** The GM asks for a roll from the page, and the first player makes it. */
export async function rollFromPage(table, title, dice) {
  await pressOnPage(table, title);
  await nextDice(table, dice);
  await answerInDock(table, table.player1, /^Roll /);
}

export async function winRoll(table, title) {
  await rollFromPage(table, title, 4);
  await answerInDock(table, table.gm, "Give the prize");
}

export async function cluesOf(seat) {
  return (await readApi(seat, "caseFile")).clues.filter(({ form }) => form !== "person").map(({ title }) => title);
}

export async function openObjectivesOf(seat) {
  return (await readApi(seat, "caseFile")).objectives.filter(({ done }) => !done).map(({ text }) => text);
}

/** Each token of the scene in view that this seat may see, with its zone. */
export function tokensSeenBy(seat) {
  return seat.page.evaluate(() =>
    canvas.scene.tokens
      .filter(({ hidden }) => !hidden)
      .map((token) => {
        const center = { ...token.getCenterPoint({ x: token._source.x, y: token._source.y }), elevation: 0 };
        return `${token.name} in ${canvas.scene.regions.find((region) => region.testPoint(center))?.name}`;
      })
      .sort(),
  );
}
