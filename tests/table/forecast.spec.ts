import { expect, test } from "./driver";
import { bringIn, button, edit, KIT, openTools, useTool, VINNIE } from "./play";

const TOOL = "Forecast the fight";
const ODD_NAME = `~ Dr. O'Hara_"K." <b>梁</b> {{x}} @UUID[y]`;

async function openForecast({ gm }) {
  await useTool(gm, TOOL);
  return gm.page.locator(".fm-forecast");
}

/** The chance to win, once the simulation has caught up with the table. */
async function chanceIn(table, forecast) {
  await table.settled();
  const figure = forecast.locator("[aria-busy=false] .fm-forecast-verdict strong");
  await expect(figure).toBeVisible({ timeout: 20_000 });
  return Number((await figure.innerText()).replace(/\D/g, ""));
}

const tick = (forecast, name) => forecast.getByRole("checkbox", { name });
const rowOf = (forecast, caption, name) => forecast.getByRole("table", { name: caption }).getByRole("row", { name });

test("the forecast follows the scene and the GM's choices", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const forecast = await openForecast(table);
  await expect(forecast).toContainText("There are no heroes in this fight.");
  await bringIn(table, "heroes", VINNIE);
  const { actorUuid: kit } = await gm.dropActor("heroes", KIT);
  await expect(forecast).toContainText("There is nobody to fight.");
  await expect(tick(forecast.getByRole("group", { name: "Not on the scene" }), VINNIE)).not.toBeChecked();

  const first = await gm.dropActor("opposition", "Gunmen");
  const againstFour = await chanceIn(table, forecast);
  await expect(forecast.getByRole("status")).toContainText(`chance to win is ${againstFour}%`);
  await expect(forecast.getByRole("img", { name: /^Round 1: \d+% of fights won/ })).toBeVisible();
  await expect(forecast).toContainText("after 20 rounds is unfinished");
  await expect(forecast).toContainText("From 10,000 simulated fights. Each chance is within ±1.0");

  await test.step("a hidden token counts until it is unticked, which the keyboard can do", async () => {
    const second = await gm.dropActor("opposition", "Gunmen");
    await edit(table, second.tokenUuid, { hidden: true });
    expect(await chanceIn(table, forecast)).toBeLessThan(againstFour - 10);
    await tick(forecast, "Gunmen 2").press("Space");
    expect(await chanceIn(table, forecast)).toBe(againstFour);
    await expect(tick(forecast, "Gunmen 2")).toBeFocused();
  });

  await test.step("chips, harm and a second hero move the chance", async () => {
    await edit(table, kit, { "system.grit.value": 1 });
    const hurt = await chanceIn(table, forecast);
    expect(hurt).toBeLessThan(againstFour);
    await tick(forecast, "Spend chips").check();
    const spending = await chanceIn(table, forecast);
    expect(spending).toBeGreaterThan(hurt);
    await tick(forecast, VINNIE).check();
    expect(await chanceIn(table, forecast)).toBeGreaterThan(spending);
    await expect(rowOf(forecast, "What becomes of each hero", VINNIE)).toContainText("%");
  });

  await edit(table, first.actorUuid, { "system.grit.value": 0 });
  await expect(tick(forecast, /^Gunmen(?! 2)/)).toBeDisabled();
  await expect(forecast).toContainText("There is nobody to fight.");
});

test("an immune horror, one exact attack, and changes that do not matter", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const { actorUuid: ossie, tokenUuid } = await gm.dropActor("heroes", "Ossie Kowal");
  await gm.dropActor("opposition", "The Drowned Captain");
  const forecast = await openForecast(table);
  expect(await chanceIn(table, forecast)).toBe(0);
  await expect(forecast).toContainText("The Drowned Captain stays immune");
  await forecast.getByLabel("Condition met").selectOption("In round 4");
  const late = await chanceIn(table, forecast);
  await forecast.getByLabel("Condition met").selectOption("In round 1");
  expect(await chanceIn(table, forecast)).toBeGreaterThan(late);
  await expect(forecast).not.toContainText("stays immune");

  const single = forecast.getByRole("region", { name: "One attack, exactly" });
  await expect(single).toContainText("Against Fisticuffs +3 it hits 58% of the time, for 1.26 Grit an attack.");
  await single.getByRole("combobox", { name: "Skill" }).selectOption("nerve");
  await expect(single).toContainText("Against Nerve +3 it hits 42% of the time, for 0.82 Resolve an attack.");

  const watcher = await forecast.evaluateHandle((window) => {
    const seen = { busy: false };
    const observer = new MutationObserver(() => (seen.busy ||= !!window.querySelector("[aria-busy=true]")));
    observer.observe(window, { subtree: true, childList: true });
    return seen;
  });
  await edit(table, tokenUuid, { x: 700 });
  await edit(table, ossie, { name: ODD_NAME, "system.chips": 2 });
  await expect(forecast.getByRole("rowheader")).toHaveText([ODD_NAME]);
  expect(await watcher.jsonValue()).toEqual({ busy: false });
  await edit(table, ossie, { "system.grit.value": 2 });
  await expect.poll(() => watcher.jsonValue()).toEqual({ busy: true });
});

test("with no scene, the party is held against a pressure", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"], noScene: true });
  const medium = await bringIn(table, "heroes", "Ankhesen-tawy");
  const kit = await bringIn(table, "heroes", KIT);
  const hum = await bringIn(table, "opposition", "The Hum");
  await edit(table, hum, { "system.resistedWith": "nerve" });
  const forecast = await openForecast(table);
  await tick(forecast, "The Hum").check();
  await expect(forecast).toContainText("A pressure cannot be beaten");
  const row = (name) => rowOf(forecast, "Holding out against The Hum", name);
  await expect(row("Ankhesen-tawy").getByRole("cell")).toHaveText(["Nerve +3", "1.26", "5.3"]);
  await expect(row(KIT)).toBeVisible();
  await edit(table, hum, { "system.absent": [kit] });
  await expect(row(KIT)).toHaveCount(0);
  await edit(table, medium, { "system.resolve.value": 0 });
  await expect(row("Ankhesen-tawy")).toContainText("Already broken");

  await table.gm.closeWindows();
  await expect(tick(await openForecast(table), "The Hum")).toBeChecked();
});

test("a player has no button, and one of their own making opens nothing", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  await bringIn(table, "heroes", KIT, "Player 1");
  const markup = await button(await openTools(gm), TOOL).evaluate((tool) => tool.outerHTML);
  const menu = (await openTools(player1)).locator("[data-section=menu]");
  await expect(button(menu, "The rules")).toBeVisible();
  await expect(button(menu, TOOL)).toHaveCount(0);
  await menu.evaluate((element, html) => element.insertAdjacentHTML("beforeend", html), markup);
  await useTool(player1, TOOL);
  await useTool(gm, TOOL);
  await expect(gm.page.locator(".fm-forecast")).toBeVisible();
  await expect(player1.page.locator(".fm-forecast")).toHaveCount(0);
});
