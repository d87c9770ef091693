// Steps that the d20 module's tests share.
import { join } from "node:path";
import { ROOT } from "../../../tools/build/project";
import { expect } from "../driver";
import { barOf } from "../play";

export const D20 = join(ROOT, "dist-modules/field-manual-d20");
export const MAREN = "Maren Holt";
export const ILVANE = "Ilvane Quill";
export const GOBLIN = "Ditch Goblin";
export const GUARD = "Barrow Guard";

/** Scripts the next rolls. Each is the size of a die and then its faces. */
export function nextRolls(table, ...rolls) {
  return table.scriptSized(rolls.flatMap(([sides, ...faces]) => faces.map((face) => ({ face, sides }))));
}

/** Drags two characters and two creatures onto the map, and gives each character to a player on its sheet. */
export async function setScene(table, players = { [MAREN]: "Player 1", [ILVANE]: "Player 2" }) {
  const { gm } = table;
  for (const [name, player] of Object.entries(players)) {
    await gm.dropActor("characters", name);
    await (await gm.openSheet(name)).getByLabel("Played by").selectOption({ label: player });
    await table.settled();
    await gm.closeWindows();
  }
  for (const name of [GOBLIN, GUARD]) await gm.dropActor("creatures", name);
}

export const formOf = (seat) => seat.page.locator(".fm-form");
export const drawerOf = (seat) => seat.page.locator("#fm-drawer");

/** Presses one of the buttons under Actions in the dock. */
export async function act(seat, name) {
  await barOf(seat).getByRole("button", { name: "Actions" }).click();
  await drawerOf(seat).getByRole("button", { name }).click();
}

export async function useTool(gm, name) {
  await barOf(gm).getByRole("button", { name: "Tools" }).click();
  await drawerOf(gm).getByRole("button", { name }).click();
}

export async function submit(seat, name) {
  await formOf(seat).getByRole("button", { name, exact: true }).click();
  await expect(formOf(seat)).toHaveCount(0);
}

export function poolsOf(seat, name) {
  return seat.page.evaluate((wanted) => {
    const { system, statuses } = canvas.scene.tokens.getName(wanted)?.actor ?? game.actors.getName(wanted);
    return { vitality: system.vitality.value, mana: system.mana.value, statuses: [...statuses].sort() };
  }, name);
}

export async function expectPools(table, name, expected) {
  await table.settled();
  for (const seat of table.seats) await expect.poll(() => poolsOf(seat, name)).toMatchObject(expected);
}

/** The referee moves the clock after it has written the actors, so a sheet shows the result first. */
export async function expectWorldTime(table, seconds) {
  await table.settled();
  for (const { page } of table.seats) await expect.poll(() => page.evaluate(() => game.time.worldTime)).toBe(seconds);
}
