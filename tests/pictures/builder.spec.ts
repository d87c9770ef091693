import { copyFileSync } from "node:fs";
import { expect, test } from "../table/driver";
import { lengthenKnacks, onPaper, printFrom, WORDY } from "../table/paper";
import { bringIn, button, edit, KIT, skillOn, VINNIE } from "../table/play";
import { shoot } from "./camera";

test("builder", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const uuid = await gm.page.evaluate(async () => {
    for (const hero of await game.packs.get("field-manual-1931.heroes").getDocuments()) {
      await Item.create(hero.items.map((item) => ({ ...item.toObject(), ownership: { default: 2 } })));
    }
    const system = { calling: "Reporter for the Evening Star", pronouns: "she/her" };
    return (await Actor.create({ name: "Nell Tarrant", type: "hero", system, ownership: { default: 3 } })).uuid;
  });
  const sheet = await player1.openSheet(uuid);
  await shoot(player1, "builder-blank-sheet", sheet);
  await button(sheet, "Build this hero").click();
  const builder = player1.page.locator(".fm-builder");
  const ratings = { Investigate: 4, Empathy: 3, Nerve: 3, Athletics: 2, Prowl: 2, Lore: 1, Charm: 1 };
  for (const [skill, rating] of Object.entries(ratings)) {
    await skillOn(builder.getByRole("group", { name: "All skills" }), skill).press(String(rating));
  }
  await button(builder, "Take Let Me See That").first().click();
  await button(builder, "Take I Know What You Want").first().click();
  await builder.locator(".fm-builder-offers").evaluate((list) => list.scrollTo(0, 0));
  await shoot(player1, "builder", builder);
  await button(builder, "Write your own").click();
  await button(builder, "Add this Knack").click();
  await shoot(player1, "builder-writing");

  await edit(table, kit, { "system.skills.occult": 5, "system.grit.value": 3 });
  await button(await gm.openSheet(kit), "Hero builder").click();
  await button(gm.page, /^Remove /)
    .first()
    .click();
  await gm.page.locator("[data-place='1']").click();
  await expect(button(gm.page, "Save anyway")).toBeVisible();
  await shoot(gm, "builder-overruled", gm.page.locator(".fm-builder"));
});

test("print", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const uuid = await bringIn(table, "heroes", VINNIE);
  const print = async (name) => {
    const paper = await onPaper(gm, await printFrom(gm, await gm.openSheet(uuid)));
    await paper.addStyleTag({ content: "@media screen { body { width: fit-content; padding: 11mm } }" });
    await paper.pdf({ path: `.cache/pictures/${name}.pdf`, format: "Letter" });
    await paper.emulateMedia({ media: "screen" });
    await paper.locator("body").screenshot({ path: `.cache/pictures/${name}.png` });
  };
  await print("print");
  copyFileSync(".cache/pictures/print.png", "docs/images/print.png");
  await edit(table, uuid, WORDY);
  await lengthenKnacks(gm, uuid);
  await print("print-long");
});
