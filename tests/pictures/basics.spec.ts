import { expect, test } from "../table/driver";
import { api, bringIn, button, DEZ, edit, KIT, nextDice, panelOf, skillOn, useTool, VINNIE } from "../table/play";
import { shoot } from "./camera";

test("sheets", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const cast = {
    hero: "Ankhesen-tawy",
    mook: "Dock Toughs",
    antagonist: "Dr. Voss",
    horror: "The Drowned Captain",
    pressure: "The Hum",
  };
  for (const [kind, name] of Object.entries(cast)) {
    const sheet = await gm.openSheet(await bringIn(table, kind === "hero" ? "heroes" : "opposition", name));
    await shoot(gm, `sheet-${kind}`, sheet);
    await button(sheet, "Edit").click();
    await expect(button(sheet, "Done")).toBeVisible();
    await shoot(gm, `sheet-${kind}-edit`, sheet);
    await gm.closeWindows();
  }
  const knack = await gm.openSheet(
    await gm.page.evaluate(() => game.actors.getName("Ankhesen-tawy").items.contents[0].uuid),
  );
  await shoot(gm, "sheet-knack", knack);
  await button(knack, "Edit").click();
  await shoot(gm, "sheet-knack-edit", knack);
  const limited = await bringIn(table, "opposition", "The Brass Sentinel");
  await edit(table, limited, { ownership: { default: 1 } });
  await shoot(player1, "sheet-limited", await player1.openSheet(limited));
});

test("rolls and attacks", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  for (const name of [VINNIE, KIT, DEZ]) await gm.dropActor("heroes", name);
  const { actorUuid: gunmen } = await gm.dropActor("opposition", "Gunmen");
  await api(gm, "startSession");
  await shoot(player1, "card-session", player1.lastCard());

  const sheet = await player1.openSheet(vinnie);
  await skillOn(sheet, "Deceit").click();
  await panelOf(player1).getByLabel("Great (+4)").check();
  await panelOf(player1).getByLabel("+1 for a chip").check();
  await shoot(player1, "panel", panelOf(player1));
  await table.scriptDice([1, -1, 0, 1]);
  await button(panelOf(player1), "Roll").click();
  await shoot(player1, "card-overcome", player1.lastCard());
  await shoot(gm, "card-overcome-gm", gm.lastCard());

  await gm.target(VINNIE);
  await skillOn(await gm.openSheet(gunmen), "Shoot").click();
  await shoot(gm, "panel-attack", panelOf(gm));
  await table.scriptDice([1, 0, -1, 1], [-1, 0, 1, -1], [1, 1, 0, 0], [1, 1, -1, 1], [0, -1, 1, 0]);
  await button(panelOf(gm), "Roll").click();
  await shoot(player1, "card-defend", player1.lastCard());
  await button(player1.lastCard(), "Defend with Athletics").click();
  await shoot(player1, "table");
  await button(player1.lastCard(), "Reroll").click();
  await shoot(gm, "card-rerolled", gm.lastCard());
  await api(player1, "roll", vinnie, "shoot", { targets: [gunmen] });
  await gm.closeWindows();
  await shoot(gm, "table-gm");
  await button(gm.lastCard(), "Undo").click();
  await shoot(gm, "card-undone", gm.lastCard());

  await nextDice(table, 0);
  await gm.setRollMode("gm");
  await api(gm, "roll", gunmen, "shoot", { targets: [vinnie] });
  await shoot(player1, "card-hidden", player1.lastCard());
  await edit(table, vinnie, { "system.grit.value": 1 });
  await useTool(gm, "End scene");
  await shoot(gm, "dialog", gm.page.locator(".fm-dialog"));
  await button(gm.page.locator(".fm-dialog"), "End scene").click();
  await shoot(gm, "card-recovery", gm.lastCard());
});
