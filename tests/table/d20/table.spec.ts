// The d20 game outside a fight, and the module's place in a world.
import { readFileSync } from "node:fs";
import { violationsIn } from "../axe";
import { expect, test } from "../driver";
import { barOf, bringIn, dockOf, GENERATIONS, KIT, slipsOf } from "../play";
import {
  act,
  D20,
  drawerOf,
  expectPools,
  expectWorldTime,
  formOf,
  GOBLIN,
  GUARD,
  ILVANE,
  MAREN,
  nextRolls,
  setScene,
  submit,
  useTool,
} from "./play";

const rowOf = (sheet, name) => sheet.getByRole("listitem", { name, exact: true });
const show = (sheet, tab) => sheet.getByRole("button", { name: tab, exact: true }).click();

async function type(table, field, text) {
  await field.fill(text);
  await field.blur();
  await table.settled();
}

test("a roll shows exact odds, and a hidden or secret one keeps its number until it is revealed", async ({
  openTable,
}) => {
  const table = await openTable({ modules: [D20], users: ["gm", "player1", "player2"] });
  const { gm, player1: maren, player2: ilvane } = table;
  await setScene(table);

  await (await ilvane.openSheet(ILVANE)).getByRole("button", { name: "Inspection +5" }).click();
  await formOf(ilvane).getByLabel("DC", { exact: true }).fill("15");
  await expect(formOf(ilvane)).toContainText("55%");
  await formOf(ilvane).getByLabel("Advantage", { exact: true }).check();
  await expect(formOf(ilvane)).toContainText("79.75%");
  await formOf(ilvane).getByLabel("Who sees it").selectOption("hidden");
  await nextRolls(table, [20, 4, 13]);
  await submit(ilvane, "Roll");
  await ilvane.closeWindows();
  await expect(gm.lastCard()).toContainText("+3 against DC 15");
  for (const seat of [maren, ilvane]) {
    await expect(seat.lastCard()).toContainText("Inspection, hidden");
    for (const place of [seat.lastCard().locator(".message-content"), barOf(seat).locator(".fm-latest")])
      await expect(place).not.toContainText(/\d|Success/);
  }
  await gm.lastCard().getByRole("button", { name: "Reveal" }).click();
  await expect(maren.lastCard()).toContainText("Success");
  await gm.lastCard().getByLabel("DC", { exact: true }).fill("DC 19");
  await gm.lastCard().getByRole("button", { name: "Set the DC" }).click();
  await expect(maren.lastCard()).toContainText("Failure");

  await gm.page.evaluate((name) => canvas.scene.tokens.getName(name).update({ hidden: true }), GOBLIN);
  await nextRolls(table, [20, 10, 14, 9]);
  await useTool(gm, "Passive Attention");
  await expect(gm.lastCard()).toContainText(`Noticed by ${MAREN}`);
  await table.settled();
  await expect(maren.chat.locator("> .chat-message")).toHaveCount(1);
  await expect(maren.page.locator("body")).not.toContainText("Passive Attention");

  await useTool(gm, "Ask for a roll");
  await formOf(gm).getByLabel("Who sees it").selectOption("hidden");
  await submit(gm, "Ask");
  await expect(barOf(gm)).toContainText(`Waiting for ${ILVANE} and ${MAREN}`);
  await nextRolls(table, [20, 17]);
  await expect(slipsOf(maren)).not.toContainText(/15|%/);
  await slipsOf(maren).getByRole("button", { name: "Roll Attention +1" }).click();
  await expect(slipsOf(maren)).toHaveCount(0);
  await expect(gm.lastCard()).toContainText("+3 against DC 15");

  await act(maren, /^Fortitude/);
  await formOf(maren).getByLabel("Contest with").selectOption({ label: GUARD });
  await nextRolls(table, [20, 10, 10]);
  await submit(maren, "Roll");
  await expect(ilvane.lastCard()).toContainText(`${MAREN}'s margin: +2`);
  for (const bar of ["+1", "+2", "+3"]) {
    await gm.lastCard().getByRole("button", { name: "Raise the bar" }).click();
    await expect(gm.lastCard()).toContainText(`Needs ${bar}`);
  }
  await expect(ilvane.lastCard()).toContainText(`${GUARD} wins`);
});

test("gear, spells, a ritual, a trap and a rest are all played by clicking", async ({ openTable }) => {
  const table = await openTable({ generation: 13, modules: [D20] });
  const { gm, player1: player } = table;
  await setScene(table, { [ILVANE]: "Player 1" });
  const sheet = await player.openSheet(ILVANE);
  const refusal = async (button) => {
    const writes = await table.writeCount();
    await sheet.getByRole("button", { name: button }).click();
    const told = await player.notifications();
    expect(table.writes).toHaveLength(writes);
    return told.map(({ text }) => text).join();
  };

  await show(sheet, "Gear");
  expect(await refusal("Put on Sooty Ring")).toBe("Sooty Ring is unidentified, and cannot be worn.");
  await expect(sheet).not.toContainText("Resists fire");
  await sheet.getByRole("button", { name: "Draw Dagger" }).click();
  await expect(sheet).toContainText("Hands 2/2");
  await show(sheet, "Spells");
  expect(await refusal("Prepare Still the Limbs")).toContain("prepares 4 at most");

  await show(sheet, "Actions");
  await sheet.getByRole("button", { name: "Cast: Owl's Eye" }).click();
  await formOf(player).getByLabel("As a ritual").check();
  await submit(player, "Cast");
  await expectPools(table, ILVANE, { mana: 9, statuses: ["d20-concentrating"] });
  await slipsOf(gm).getByRole("button", { name: "Finish the ritual" }).click();
  await expect(sheet).toContainText("Owl-eyed · Attention +4 · 2 hours left");
  await expect(sheet.getByRole("button", { name: "Attention +8" })).toBeVisible();
  await expectWorldTime(table, 600);

  await useTool(gm, "Harm, heal or condition");
  await formOf(gm).getByRole("checkbox", { name: ILVANE }).check();
  await formOf(gm).getByLabel("Damage", { exact: true }).fill("3W6");
  await expect(formOf(gm)).toContainText('"3W6" cannot be rolled');
  await formOf(gm).getByLabel("Damage", { exact: true }).fill("3d6");
  await formOf(gm).getByLabel("Defense roll").selectOption("balance");
  await nextRolls(table, [6, 4, 4, 4], [20, 3]);
  await submit(gm, "Apply");
  await player.closeWindows();
  await slipsOf(player).getByRole("button", { name: "Roll Balance +1 35%" }).click();
  await expectPools(table, ILVANE, { vitality: 6, statuses: ["d20-affected"] });

  await useTool(gm, "Long rest");
  await submit(gm, "Rest for 8 hours");
  await expect(player.lastCard()).toContainText("Owl-eyed runs out");
  await expectPools(table, ILVANE, { vitality: 12, statuses: [] });
  await expectWorldTime(table, 600 + 8 * 3600);
  await gm.lastCard().getByRole("button", { name: "Undo" }).click();
  await expectPools(table, ILVANE, { vitality: 6, statuses: ["d20-affected"] });
  await expectWorldTime(table, 600);

  await player.page.evaluate(() => game.user.character.modifyTokenAttribute("vitality", -6, true));
  await expectPools(table, ILVANE, { vitality: 0, statuses: ["d20-affected", "d20-dying"] });
});

test("a table writes its own character, ancestry, weapon and skill", async ({ openTable }) => {
  const table = await openTable({ modules: [D20], users: ["gm"] });
  const { gm } = table;
  const name = '<img src=x onerror="alert(1)"> & Co';
  await gm.dropActor("creatures", GOBLIN);
  await useTool(gm, "Edit the skills");
  await formOf(gm).getByRole("group", { name: "New skill" }).first().getByLabel("Name").fill("Axes");
  await formOf(gm).getByRole("group", { name: "Navigation" }).getByLabel("Name").fill("");
  await submit(gm, "Save");

  const uuid = await gm.page.evaluate(
    async (given) => (await Actor.create({ name: given, type: "field-manual-d20.character" })).uuid,
    name,
  );
  const sheet = await gm.openSheet(uuid);
  await expect(sheet).not.toContainText("Navigation");
  await show(sheet, "Edit");
  await type(table, sheet.getByLabel("Vitality", { exact: true }), "25");
  await type(table, sheet.getByRole("region", { name: "Numbers" }).getByLabel("Body"), "-6");
  await expect(sheet.getByRole("alert")).toContainText("-5");
  await type(table, sheet.getByRole("region", { name: "Numbers" }).getByLabel("Body"), "2");
  await type(table, sheet.getByLabel("Axes"), "3");
  await expect(sheet).toContainText("3 too many spent");
  await expect(sheet).toContainText("25 / 25");

  const item = gm.page.locator(".d20-item");
  await show(sheet, "Features");
  await sheet.getByRole("button", { name: "Ancestry", exact: true }).click();
  await expect(item.locator(".d20-ability > .d20-row > p")).toHaveText(["Level 1", "Level 5", "Level 10"]);
  await item.getByRole("button", { name: "Add a modifier" }).click();
  await type(table, item.getByLabel("By"), "3");
  await type(table, item.getByLabel("From level"), "5");
  await item.getByRole("button", { name: "Close" }).click();
  await expect(rowOf(sheet, "Ancestry")).toContainText("AC +3 (from level 5)");

  await show(sheet, "Gear");
  await sheet.locator("[data-action=addItem]").click();
  await type(table, item.getByLabel("Name"), name);
  await item.getByLabel("Worn in").selectOption("hands");
  await table.settled();
  await item.getByRole("button", { name: "Add an ability" }).click();
  for (const [label, choice] of Object.entries({
    Cost: "Attack (1)",
    Affects: "One target",
    Roll: "Attack roll",
    Skill: "Axes",
  })) {
    await item.getByRole("combobox", { name: label, exact: true }).selectOption({ label: choice });
    await table.settled();
  }
  await item.getByRole("button", { name: "Add damage" }).click();
  await type(table, item.getByLabel("Damage", { exact: true }), "1d12 slashing");
  await expect(item.getByRole("alert")).toContainText("cannot be rolled");
  await type(table, item.getByLabel("Damage", { exact: true }), "1D12+1");
  await item.getByRole("button", { name: "Close" }).click();

  await show(sheet, "Done");
  await sheet.getByRole("button", { name: `Draw ${name}` }).click();
  await show(sheet, "Actions");
  await expect(rowOf(sheet, name)).toContainText("1 point · +5 · 1d12 + 1 slashing");
  await nextRolls(table, [20, 10], [12, 6]);
  await sheet.getByRole("button", { name: `Attack: ${name}` }).click();
  await submit(gm, "Attack");
  await expect(gm.lastCard().locator(".fm-card-title")).toHaveText(name);
  await expectPools(table, GOBLIN, { vitality: 5 });
});

test("every ready-made entry loads as it is, and can be used", async ({ openTable }) => {
  const table = await openTable({ modules: [D20], users: ["gm"] });
  const found = await table.gm.page.evaluate(async () => {
    const entriesOf = (pack) => game.packs.get(`field-manual-d20.${pack}`).getDocuments();
    const { toolkit } = game.system.api;
    const sources = [...(await entriesOf("characters")), ...(await entriesOf("creatures"))];
    const actors = await Actor.create(sources.map((entry) => game.actors.fromCompendium(entry)));
    const refusals = actors.flatMap(({ uuid, items, system }) =>
      items.contents.flatMap((item) =>
        item.system.abilities.map((ability, index) => {
          const use = {
            type: "house",
            rule: "field-manual-d20",
            act: "use",
            actor: uuid,
            ability: `${item.id}:${index}`,
            targets: [uuid],
          };
          return ability.cost === "passive" || ability.level > system.level ? "" : toolkit.whyRefused(use);
        }),
      ),
    );
    const pointsLeft = ({ system }) =>
      system.skillPoints - Object.values(system.training).reduce((sum, points) => sum + points);
    const carried = new Set(actors.flatMap(({ items }) => items.map(({ name }) => name)));
    return {
      types: actors.map(({ type }) => type.split(".")[1]).join(" "),
      refusals: refusals.filter((text) => text && !/must draw|has not prepared/.test(text)),
      pointsLeft: actors.slice(0, 4).map(pointsLeft),
      onNobody: (await entriesOf("items")).map(({ name }) => name).filter((name) => !carried.has(name)),
    };
  });
  expect(found).toEqual({
    types: `${"character ".repeat(4)}${"creature ".repeat(6)}`.trim(),
    refusals: [],
    pointsLeft: [0, 0, 0, 0],
    onNobody: [],
  });

  await barOf(table.gm).getByRole("button", { name: "Tools" }).click();
  await expect(drawerOf(table.gm).getByRole("button")).toHaveText([
    "Put the party on the scene",
    "Start a fight",
    "Start a clock",
    "Start a chase",
    "The rules",
    "Ask for a roll",
    "Passive Attention",
    "Harm, heal or condition",
    "Long rest",
    "Downtime",
    "Edit the skills",
    "Move the dock to the top",
  ]);
  await drawerOf(table.gm).getByRole("button", { name: "The rules" }).click();
  await expect(table.gm.page.locator(".journal-entry-page")).toContainText("A first fight");
});

for (const generation of GENERATIONS) {
  test(`with the module off, a V${generation} world opens and loses nothing`, async ({ openTable }) => {
    const before = await openTable({ generation, modules: [D20] });
    await setScene(before, { [MAREN]: "Player 1" });
    await nextRolls(before, [20, 18, 5, 3], [20, 15], [6, 2, 2]);
    await barOf(before.gm).getByRole("button", { name: "Start a fight" }).click();
    await barOf(before.player1).getByRole("button", { name: "Greatsword +7" }).click();
    await submit(before.player1, "Attack");
    await expectPools(before, GOBLIN, { vitality: 5 });
    const saved = before.savedWorld();
    await before.close();

    const off = await openTable({ generation, world: saved, disabledModules: [D20] });
    await expect(off.gm.lastCard()).toContainText("Ready to run tonight");
    await expect(dockOf(off.gm)).not.toContainText(MAREN);
    const kit = await bringIn(off, "heroes", KIT);
    expect(
      await off.gm.page.evaluate(async (uuid) => (await game.system.api.roll(fromUuidSync(uuid), "shoot"))?.type, kit),
    ).toBe("roll");
    await off.settled();
    const kept = off.savedWorld();
    for (const name of ["Actor", "ChatMessage", "Scene", "Combat"])
      expect(kept[name].slice(0, saved[name].length), name).toEqual(saved[name]);
    await off.close();

    const again = await openTable({ generation, world: kept, modules: [D20] });
    await expect(barOf(again.player1)).toContainText("2 of 3 points");
    await expect(again.gm.page.locator("body")).not.toContainText("Ready to run tonight");
    const attack = again.gm.chat.locator("> .chat-message").filter({ hasText: "Greatsword" });
    await attack.getByRole("button", { expanded: false }).click();
    await attack.getByRole("button", { name: "Undo" }).click();
    await expectPools(again, GOBLIN, { vitality: 12 });
  });
}

test("a world that the module has saved opens whole, and plays on", async ({ openTable }) => {
  const world = JSON.parse(readFileSync("tests/worlds/d20-format-2.json", "utf8"));
  const table = await openTable({ modules: [D20], world });
  const { gm, player1: player } = table;
  const loaded = await gm.page.evaluate(() => [...game.actors, ...game.messages].map((each) => each.toObject().system));
  expect(loaded).toEqual([...world.Actor, ...world.ChatMessage].map(({ system }) => system));
  await expect(gm.chat.locator(".fm-card")).toHaveCount(world.ChatMessage.length);
  await expectPools(table, ILVANE, { mana: 7, statuses: ["d20-affected"] });
  await expect(barOf(player)).toContainText("2 of 3 points");
  await gm.lastCard().getByRole("button", { name: "Undo" }).click();
  await expectPools(table, GOBLIN, { vitality: 12 });
});

test("the demonstration is a fight that is ready to start", async ({ openTable }) => {
  const { gm, player1 } = await openTable({ modules: [D20], seed: true });
  await expect(barOf(gm).getByRole("button", { name: "Start a fight" })).toBeVisible();
  await expect(barOf(player1).getByRole("button", { name: "Actions" })).toBeVisible();
});

test("its sheets, forms and cards pass axe in both themes", { tag: "@long" }, async ({ openTable }) => {
  const table = await openTable({ modules: [D20], users: ["gm"] });
  const { gm } = table;
  const found = [];
  const examine = async (name, subject) => found.push(...(await violationsIn(gm, name, subject)));
  await setScene(table, { [ILVANE]: "Player 1" });
  const sheet = await gm.openSheet(ILVANE);
  for (const tab of ["Actions", "Gear", "Features", "Story", "Edit", "Numbers", "Spells"]) {
    await show(sheet, tab);
    await table.settled();
    await examine(tab, sheet);
  }
  await show(sheet, "Still the Limbs");
  await examine("spell", gm.page.locator(".d20-item"));
  await gm.closeWindows();
  await nextRolls(table, [20, 18, 5, 3], [20, 20], [6, 1, 2, 3]);
  await barOf(gm).getByRole("button", { name: "Start a fight" }).click();
  await barOf(gm).getByRole("button", { name: "Actions" }).click();
  await examine("dock", dockOf(gm));
  await drawerOf(gm)
    .getByRole("button", { name: /^Ember Lance/ })
    .click();
  await examine("form", formOf(gm));
  await submit(gm, "Cast");
  await examine("card", gm.lastCard());
  expect(found).toEqual([]);
});
