import { expect, test } from "../driver";
import {
  api,
  bringIn,
  button,
  cardOf,
  expectEverywhere,
  expectTold,
  KIT,
  nextDice,
  panelOf,
  readApi,
  skillOn,
  switchOn,
  VINNIE,
} from "../play";
import { flip, rate } from "./switches";

test("Weapon 4 on a tie drops four mooks, armor turns a hit into a Setup, and an old card keeps the rule", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const gunmen = await bringIn(table, "opposition", "Gunmen");
  await flip(table, "Weapon and armor ratings");
  await rate(player1, kit, { Weapon: 4, Armor: 2 });

  await nextDice(table, 2, 0);
  const shot = await api(gm, "roll", gunmen, "shoot", { targets: [kit] });
  await expect(button(cardOf(player1, shot), "Defend with Athletics")).toContainText("100% unhurt");
  await button(cardOf(player1, shot), "Defend with Athletics").click();
  await expect(cardOf(player1, shot)).toContainText(/No damage.*Armor stops 2.*Gunmen gains a Setup/s);
  await expect.poll(() => readApi(gm, "setups", gunmen)).toMatchObject([{ name: KIT }]);

  const defense = await gm.page.evaluate(
    (uuid) =>
      Math.max(fromUuidSync(uuid).system.skills.athletics ?? 0, fromUuidSync(uuid).system.skills.fisticuffs ?? 0),
    gunmen,
  );
  await nextDice(table, defense - 3, 0, defense - 4);
  await skillOn(await player1.openSheet(kit), "Shoot").click();
  await panelOf(player1).getByLabel("Target").selectOption(gunmen);
  await button(panelOf(player1), /^Roll$/).click();
  // They hold a Setup now, so the GM defends for them, and leaves it unused.
  await button(gm.lastCard(), "Defend with")
    .filter({ hasText: `+${defense}` })
    .first()
    .click();
  await expectEverywhere(table, gunmen, { grit: 0 });
  await expect(player1.lastCard()).toContainText(/4 Grit damage.*a Weapon turns into a hit for 4/s);

  await flip(table, "Weapon and armor ratings");
  await player1.reload();
  await expect(await player1.openSheet(kit)).not.toContainText("Weapon");
  await expect(player1.lastCard()).toContainText("4 Grit damage");
  await button(player1.lastCard(), "Reroll").click();
  await expectEverywhere(table, gunmen, { grit: 4 });
  await flip(table, "Weapon and armor ratings");
  await expect(await player1.openSheet(kit)).toContainText(/Weapon\s*4\s*Armor\s*2/);
});

test("scale gives the larger side a bonus and harm, and the panel's odds allow for both", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const gunmen = await bringIn(table, "opposition", "Gunmen");
  await flip(table, "Scale", { "Each step gives": "Both" });
  await rate(gm, gunmen, { Scale: 1 });
  await skillOn(await gm.openSheet(gunmen), "Shoot").click();
  await panelOf(gm).getByLabel("Target").selectOption(kit);
  await expect(panelOf(gm).getByRole("status")).toContainText(/Four dice \+3.*4 damage/s);
  await nextDice(table, 4, 0);
  await button(panelOf(gm), /^Roll$/).click();
  await button(player1.lastCard(), "Defend with Athletics").click();
  await expect(player1.lastCard()).toContainText(/Scale \+1.*4 Grit damage.*Scale adds 2/s);
  await expectEverywhere(table, kit, { grit: 1 });
});

test("stress boxes take hits, fell, clear with the scene and give the pools back", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const { actorUuid: vinnie } = await gm.dropActor("heroes", VINNIE);
  await (await gm.openSheet(vinnie)).getByLabel("Player").selectOption({ label: "Player 1" });
  await gm.closeWindows();
  const gunmen = await bringIn(table, "opposition", "Gunmen");
  const hit = async () => {
    await nextDice(table, 2, 0);
    const card = cardOf(player1, await api(gm, "roll", gunmen, "shoot", { targets: [vinnie] }));
    await button(card, "Defend with Athletics").click();
    return card;
  };
  await hit();
  await expectEverywhere(table, vinnie, { grit: 2 });

  await switchOn(table, "wounds");
  await flip(table, "Stress boxes");
  const sheet = await player1.openSheet(vinnie);
  const box = (size) => button(sheet, `Grit: the ${size}-box`);
  await expect(button(sheet, /^Grit: the/)).toHaveCount(3);
  await expect(await hit()).toContainText("That checks the 2-box.");
  await expect(await hit()).toContainText("That checks the 3-box.");
  await expect(box(3)).toHaveAttribute("aria-pressed", "true");
  const third = await hit();
  await expect(third).toContainText("No free box is big enough.");
  await expectEverywhere(table, vinnie, { grit: 0, statuses: ["out"] });
  await third.getByLabel("Name the wound").fill("Winged");
  await button(third, "Take a wound instead").click();
  await expectEverywhere(table, vinnie, { grit: 2, statuses: [] });

  await box(2).click();
  await expect(box(2)).toHaveAttribute("aria-pressed", "false");
  await expect(box(3)).toHaveAttribute("aria-pressed", "true");
  await gm.reload();
  await table.settled();
  await expect(gm.token(VINNIE).getByRole("meter", { name: "grit" })).toHaveAttribute("aria-valuenow", "3");
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.grit.value": 1 })), vinnie);
  await expectTold(gm, /check or clear them on the sheet/);

  await flip(table, "Stress boxes");
  await expectEverywhere(table, vinnie, { grit: 2 });
  await flip(table, "Stress boxes");
  await expect(box(3)).toHaveAttribute("aria-pressed", "true");
  await api(gm, "endScene");
  await expect(box(3)).toHaveAttribute("aria-pressed", "false");
  await expectEverywhere(table, vinnie, { grit: 4 });
});
