import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { expect, test } from "./driver";
import { api, bringIn, button, expectEverywhere, expectTold, formOf, nextDice, panelOf, VINNIE } from "./play";

const heroes = readdirSync("packs/heroes").map((file) => parse(readFileSync(`packs/heroes/${file}`, "utf8")));

test("each of the heroes' 24 Knacks works from the sheet", async ({ openTable }) => {
  test.slow();
  const table = await openTable();
  const { gm, player1 } = table;
  let used = 0;
  for (const hero of heroes) {
    const uuid = await bringIn(table, "heroes", hero.name, "Player 1");
    const sheet = await player1.openSheet(uuid);
    let chips = 5;
    for (const { name, system: knack } of hero.items) {
      await button(sheet, `Use ${name}`).click();
      if (knack.shape === "bonus") {
        await nextDice(table, 0);
        await button(panelOf(player1), /^Roll$/).click();
        await expect(gm.lastCard()).toContainText(`Knack: ${name} +2`);
        await expect(gm.lastCard().locator(".fm-total b")).toHaveText(`+${hero.system.skills[knack.skill] + 2}`);
      } else if (knack.question) {
        await formOf(player1).getByLabel("Question").fill(`What of ${name}?`);
        await button(formOf(player1), /^Ask/).click();
        await expect(gm.lastCard()).toContainText(`What of ${name}?`);
      } else await expect(gm.lastCard().locator(".fm-card-title")).toHaveText(name);
      if (knack.shape === "spend") chips--;
      await expectEverywhere(table, uuid, { chips });
      used++;
    }
    await player1.closeWindows();
  }
  expect(used).toBe(24);
});

test("a ritual needs a casting Knack", async ({ openTable }) => {
  const table = await openTable();
  const { player1 } = table;
  await api(player1, "workRitual", await bringIn(table, "heroes", VINNIE, "Player 1"));
  await expectTold(player1, /has no casting Knack/);
  await player1.closeWindows();
  await button(
    await player1.openSheet(await bringIn(table, "heroes", "Ankhesen-tawy", "Player 1")),
    "Work a ritual",
  ).click();
  await button(player1.lastCard(), "Roll Occult").click();
  await expect(panelOf(player1).getByLabel("Skill")).toHaveValue("occult");
});
