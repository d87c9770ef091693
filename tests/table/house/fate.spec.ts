// What surrounds a conflict in the Fate games: compels, stunts and extras, the builder, stat lines and macros.
import { violationsIn } from "../axe";
import { expect, test } from "../driver";
import {
  api,
  barOf,
  button,
  cardOf,
  expectEverywhere,
  expectTold,
  formOf,
  nextDice,
  panelOf,
  readApi,
  skillOn,
  slipsOf,
  useTool,
} from "../play";
import { overviewOf, seatFateTable } from "./fate";

test("a compel, a hidden aspect, a stunt and an extra from their forms, and a milestone in the builder", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const { kit, voss } = await seatFateTable(table, "Condensed");
  const [, trouble] = await readApi(gm, "aspects", kit);
  const hidden = (await readApi(gm, "aspects", voss)).at(-1);

  await button(barOf(player1), /^Aspects/).click();
  await expect(overviewOf(player1)).toContainText(trouble.text);
  await expect(overviewOf(player1)).not.toContainText(hidden.text);
  await button(barOf(gm), /^Aspects/).click();
  await button(overviewOf(gm), hidden.text).click();
  expect(await violationsIn(gm, "aspect", overviewOf(gm))).toEqual([]);

  await button(overviewOf(gm), "Reveal it").click();
  await expect(overviewOf(player1)).toContainText(hidden.text);
  for (const seat of table.seats) await seat.closeWindows();
  const compel = await useTool(gm, "Compel");
  await compel.getByLabel(/^\s*Aspect/).selectOption(trouble.id);
  await compel.getByLabel("Complication").fill("The bridge is <b>out</b>.");
  await button(compel, "Offer").click();
  await expect(slipsOf(player1)).toContainText("The bridge is <b>out</b>.");

  await button(slipsOf(player1), /^Accept/).click();
  await expectEverywhere(table, kit, { chips: 4 });
  const sheet = await player1.openSheet(kit);
  await button(sheet, /^Edit$/).click();
  await button(sheet, "Add a stunt").click();
  const form = player1.page.locator(".fm-knack-sheet");
  for (const [label, option] of [
    ["Shape", "Always"],
    ["Skill", "Drive"],
    ["What it does", "Its skill stands in for another"],
    ["In place of", "Stealth"],
    ["How often", "Once a scene"],
  ]) {
    await form.getByRole("combobox", { name: label }).selectOption({ label: option });
    await table.settled();
  }
  await expect(form).toContainText("Roll Drive in place of Stealth · Once a scene");

  await form.locator("[data-action=close]").click();
  await button(sheet, "Add an extra").click();
  const extra = player1.page.locator(".application").filter({ hasText: "count for whoever holds it" });
  await extra.getByLabel("Aspects").fill("Patched but Faithful");
  await extra.getByLabel("Stress boxes").selectOption("2");
  await table.settled();
  await button(extra, "Add a stunt").click();
  await formOf(player1).getByRole("combobox").selectOption({ label: "Not That Kind of Doctor (Academics)" });
  await button(formOf(player1), "Add it").click();
  await expect(extra).toContainText("Roll Academics in place of Crafts");
  expect(await violationsIn(player1, "extra", extra)).toEqual([]);

  await player1.closeWindows();
  await expect(await player1.openSheet(kit)).toContainText(/Refresh\s*2.*Patched but Faithful/s);
  await expect(button(sheet, /^Extra, box/)).toHaveCount(2);
  expect(await violationsIn(player1, "sheet", sheet)).toEqual([]);

  await skillOn(sheet, "Stealth").click();
  await panelOf(player1).getByLabel("Roll Drive in place of Stealth").check();
  await nextDice(table, 0);
  await button(panelOf(player1), /^Roll$/).click();
  await expect(player1.lastCard()).toContainText("Drive +4");
  await skillOn(sheet, "Stealth").click();
  await expect(panelOf(player1).getByLabel("Skill", { exact: true })).toHaveValue("stealth");
  await expect(panelOf(player1)).not.toContainText("in place of Stealth");
  await player1.closeWindows();

  await api(gm, "applyPreset", "accelerated");
  const milestone = await useTool(gm, "milestone");
  await milestone.getByLabel("Significant milestone").check();
  await milestone.locator("[type=submit]").click();
  await button(slipsOf(player1), "Spend").click();
  const builder = player1.page.locator(".fm-builder");
  await builder.locator("[name=milestone]").selectOption("raise quick");
  await builder.getByLabel("Trouble").fill("Afraid of the Ground");
  await expect(builder).toContainText("leaves a refresh of 2");

  await builder.locator("[data-action=save]").click();
  await expect(skillOn(player1.page.locator(".fm-sheet"), "Quick")).toHaveAccessibleName(/\+4/);
  expect(await readApi(gm, "aspects", kit)).toContainEqual(
    expect.objectContaining({ kind: "trouble", text: "Afraid of the Ground" }),
  );
});

test("a macro plays with aspects, and they wait unharmed while the table plays by the book", async ({ openTable }) => {
  const table = await openTable({ generation: 14 });
  const { gm, player1 } = table;
  const { kit, voss } = await seatFateTable(table, "Core");
  const scene = await gm.page.evaluate(() => canvas.scene.uuid);
  expect(await api(player1, "applyPreset", "mech")).toBe(false);
  await expectTold(player1, /Only the GM/);

  const fog = await api(gm, "addAspect", scene, "Thick Fog", { freeInvokes: 2 });
  expect(fog).toEqual({ id: expect.any(String), text: "Thick Fog", kind: "scene", freeInvokes: 2 });
  await api(gm, "addAspect", voss, "Winded");
  await nextDice(table, -4, 1);
  const card = await api(player1, "roll", kit, "drive", { difficulty: 8 });
  await api(player1, "invoke", card, kit, "thick fog", { free: true, reroll: true });
  await api(player1, "invoke", card, kit, fog.id);
  await api(player1, "invoke", card, kit, "Winded");
  expect(await api(player1, "invoke", card, kit, "Winded")).toBeNull();
  await expectTold(player1, /paid for once/);
  expect(await readApi(gm, "result", card).then(({ total, outcome }) => [total, outcome])).toEqual([9, "success"]);

  await button(cardOf(gm, card), "Winded: Strike").click();
  await expectEverywhere(table, kit, { chips: 2 });
  await button(await player1.openSheet(kit), "Moderate (4)").click();
  await formOf(player1).getByRole("textbox").fill("Twisted Knee");
  await button(formOf(player1), "Name it").click();
  await expect(formOf(player1)).toHaveCount(0);
  const all = () => Promise.all([scene, kit, voss].map((holder) => readApi(gm, "aspects", holder)));
  const before = await all();
  expect(before[1]).toContainEqual(expect.objectContaining({ text: "Twisted Knee", kind: "consequence" }));

  await api(gm, "applyPreset", "byTheBook");
  await table.settled();
  for (const place of [player1.page.locator(".fm-sheet"), barOf(player1), barOf(gm)])
    await expect(place.getByText(/aspect|stress|fate point|stunt/i)).toHaveCount(0);
  await expectEverywhere(table, kit, { grit: 5, chips: 2, statuses: [] });

  await api(gm, "applyPreset", "core");
  expect(await all()).toEqual(before);
  await player1.page.locator(".fm-sheet").getByRole("link", { name: "The rules: fate points" }).click();
  await expect(player1.page.getByText("A hostile invoke.")).toBeVisible();
  expect(await readApi(player1, "aspects", kit)).toContainEqual(expect.objectContaining({ text: "Twisted Knee" }));
});
