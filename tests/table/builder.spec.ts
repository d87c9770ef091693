import { expect, test } from "./driver";
import { removeFixture } from "./fixture-system/prepare";
import { systemWithKnacks } from "./knack-packs";
import { answerDialog, bringIn, button, edit, expectTold, KIT, skillOn, useTool, VINNIE } from "./play";

const ODD = `~ Dr. O'Hara_"K." <b>梁</b> {{x}} @UUID[y]`;
const TEN = ["Pilot", "Athletics", "Physique", "Shoot", "Nerve", "Occult", "Lore", "Charm", "Prowl", "Deceit"];
const RATINGS = {
  pilot: 4,
  athletics: 3,
  physique: 3,
  shoot: 2,
  nerve: 2,
  occult: 2,
  lore: 1,
  charm: 1,
  prowl: 1,
  deceit: 1,
};
const PACKS = {
  open: {
    level: "OBSERVER",
    knacks: {
      "Deep Pockets": { shape: "bonus", skill: "resources", situation: "at an auction" },
      "Never Lost": { shape: "always", description: "<p>You always know north.</p>" },
      "Storm Rider": { shape: "bonus", skill: "pilot", situation: "in a storm" },
    },
  },
  closed: { level: "NONE", knacks: { Spoiler: { shape: "always" } } },
};

let systemFolder;
let withoutPacks;
test.beforeAll(async () => {
  systemFolder = await systemWithKnacks(PACKS);
  withoutPacks = await systemWithKnacks({});
});
test.afterAll(() => Promise.all([systemFolder, withoutPacks].map(removeFixture)));

const builderOf = (seat) => seat.page.locator(".fm-builder");
const listed = (builder, skill) => skillOn(builder.getByRole("group", { name: "All skills" }), skill);
const place = (builder, index) => builder.locator(`[data-place="${index}"]`);
const missing = (builder) => builder.getByRole("list", { name: "Still to do" }).getByRole("listitem");
const offers = (builder) => builder.getByRole("group", { name: "Knacks to choose from" }).getByRole("listitem");
const pool = (builder, name) => builder.getByRole("group", { name }).locator("b");
const pressSave = (builder) => button(builder, /^Save/).press("Enter");

async function openBuilder(seat, uuid) {
  await button(await seat.openSheet(uuid), "Hero builder").click();
  await expect(builderOf(seat).getByText("Looking for Knacks")).toHaveCount(0);
  await expect(builderOf(seat).locator(":focus")).toBeVisible();
  return builderOf(seat);
}

function newHero(table) {
  return table.gm.page.evaluate(async () => {
    const ownership = { [game.users.getName("Player 1").id]: 3 };
    return (await Actor.implementation.create({ name: "Nobody Yet", type: "hero", ownership })).uuid;
  });
}

async function stored(table, uuid) {
  await table.settled();
  return table.gm.page.evaluate((uuid) => {
    const { name, system, items } = fromUuidSync(uuid);
    const skills = Object.fromEntries(Object.entries(system.skills).filter(([, rating]) => rating !== 0));
    return {
      name,
      skills,
      grit: system.grit,
      items: items.map((item) => item.name),
      ids: items.map((item) => item.id),
    };
  }, uuid);
}

test("a player builds a hero from nothing by dragging", async ({ openTable }) => {
  const table = await openTable({ systemFolder });
  const { player1 } = table;
  const uuid = await newHero(table);
  const sheet = await player1.openSheet(uuid);
  const writes = await table.writeCount();
  await button(sheet, "Build this hero").click();
  const builder = builderOf(player1);
  await expect(missing(builder)).toHaveText([
    "Choose 1 skill at +4.",
    "Choose 2 skills at +3.",
    "Choose 3 skills at +2.",
    "Choose 4 skills at +1.",
    "Take or write 3 Knacks.",
  ]);
  await builder.getByRole("textbox", { name: "Name" }).fill(ODD);
  for (const [index, skill] of TEN.entries()) await listed(builder, skill).dragTo(place(builder, index));
  await expect(pool(builder, "Grit")).toHaveText("6");
  await expect(pool(builder, "Resolve")).toHaveText("5");
  await place(builder, 9).dragTo(listed(builder, "Empathy"));
  await expect(missing(builder)).toHaveText(["Choose 1 skill at +1.", "Take or write 3 Knacks."]);
  await pressSave(builder);
  await expectTold(player1, /cannot be saved yet\. Choose 1 skill at \+1/);
  await place(builder, 9).click();
  await listed(builder, "Deceit").click();

  await expect(offers(builder)).toHaveText([/Storm Rider/, /Never Lost/, /Deep Pockets/]);
  await button(builder, "Take Storm Rider").dblclick();
  await builder.getByLabel("Find").fill("NORTH");
  await expect(offers(builder)).toHaveText([/Never Lost/]);
  await button(builder, "Take Never Lost").click();
  await button(builder, "Write your own").click();
  await builder.getByLabel("Knack's name").fill(ODD);
  await button(builder, "Add this Knack").click();
  await expect(builder.getByRole("alert")).toHaveText("Choose the skill that gets the +2.");
  await builder.getByLabel("Shape").selectOption("spend");
  await builder.getByRole("checkbox", { name: "Question" }).check();
  await button(builder, "Add this Knack").click();
  await expect(builder.getByLabel("What it does")).toBeFocused();
  await builder.getByLabel("What it does").fill("A first thought.");
  await button(builder, "Add this Knack").click();
  await button(builder, `Edit ${ODD}`).click();
  await builder.getByLabel("What it does").fill(`${ODD}\n[[1d6]] & more`);
  await button(builder, "Keep the changes").click();
  await expect(builder).toContainText("ready for adventure");
  expect(table.writes).toHaveLength(writes);

  await button(builder, "Save").dblclick();
  await expect(builder).toHaveCount(0);
  expect(await stored(table, uuid)).toMatchObject({
    name: ODD,
    grit: { value: 6, max: 6 },
    items: ["Storm Rider", "Never Lost", ODD],
  });
  expect((await stored(table, uuid)).skills).toEqual(RATINGS);
  const written = sheet.getByRole("listitem", { name: ODD });
  await expect(written.locator(".fm-prose p")).toHaveText([ODD, "[[1d6]] & more"]);
  await expect(written.locator(".fm-tags")).toHaveText(/Spend 1\s+Question/);
  await expect(sheet.locator(".fm-departures")).toHaveCount(0);
  await expect(button(sheet, "Build this hero")).toHaveCount(0);
});

test("the keyboard alone places, swaps and clears, is told what happened, and keeps its place", async ({
  openTable,
}) => {
  const table = await openTable({ systemFolder });
  const { page } = table.player1;
  const uuid = await newHero(table);
  const builder = await openBuilder(table.player1, uuid);
  const status = builder.getByRole("status");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.evaluate(() =>
    addEventListener("keydown", ({ key }) => (window.leaked = [...(window.leaked ?? []), key])),
  );

  await expect(listed(builder, "Athletics")).toBeFocused();
  await press("4");
  await expect(status).toHaveText("Athletics is now Great (+4). Grit is now 5.");
  await expect(listed(builder, "Athletics")).toHaveAccessibleName("Athletics, Great (+4)");
  await press("ArrowRight", "4");
  await expect(status).toContainText("Every place at Great (+4) is taken");
  await press("Enter");
  await expect(listed(builder, "Fisticuffs")).toHaveAttribute("aria-pressed", "true");
  await press("Escape");
  await expect(listed(builder, "Fisticuffs")).toHaveAttribute("aria-pressed", "false");
  await press("1", "ArrowUp", "ArrowLeft", "ArrowLeft");
  await expect(place(builder, 6)).toHaveAccessibleName("Fisticuffs, Average (+1), place 1 of 4");
  await press("Space", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  await expect(status).toHaveText("Fisticuffs is now Great (+4). Athletics is now Average (+1). Grit is now 3.");
  await press("Delete");
  await expect(place(builder, 0)).toHaveAccessibleName(/^Empty/);
  await expect(place(builder, 0)).toBeFocused();
  expect(await page.evaluate(() => window.leaked)).toBeUndefined();

  await button(builder, "Take Never Lost").press("Enter");
  await expect(button(builder, "Taken: Never Lost")).toBeFocused();
  await button(builder, "Remove Never Lost").press("Enter");
  await expect(builder.getByRole("heading", { name: "Knacks 0 of 3" })).toBeFocused();
  await builder.getByLabel("Calling").pressSequentially("Barn");
  await edit(table, uuid, { "system.skills.lore": 2 });
  await expect(place(builder, 3)).toHaveText("Lore");
  await page.keyboard.type("stormer\n");
  await expect(builder.getByLabel("Calling")).toHaveValue("Barnstormer");
});

test("saving changes only what was changed, and keeps damage, wounds and what others did meanwhile", async ({
  openTable,
}) => {
  const table = await openTable({ systemFolder });
  const uuid = await bringIn(table, "heroes", VINNIE, "Player 1");
  await edit(table, uuid, { "system.grit.value": 2, "system.skills.juggling": 2 });
  await table.gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .createEmbeddedDocuments("Item", [{ name: "Limp", type: "wound" }])
        .then(() => {}),
    uuid,
  );
  const before = await stored(table, uuid);
  const [best] = Object.entries(before.skills).find(([, rating]) => rating === 4);
  const builder = await openBuilder(table.player1, uuid);
  await listed(builder, "Athletics").dragTo(place(builder, 0));
  await expect(builder.getByRole("group", { name: "Grit" })).toContainText("Damage stays: 3 left.");
  await button(builder, `Remove ${before.items[1]}`).click();
  await button(builder, `Put back ${before.items[1]}`).click();
  await button(builder, `Remove ${before.items[0]}`).click();
  await button(builder, "Take Never Lost").click();
  await edit(table, uuid, { name: "Vincent" });
  await pressSave(builder);
  await expect(builder).toHaveCount(0);
  const after = await stored(table, uuid);
  expect(after).toMatchObject({
    name: "Vincent",
    grit: { value: 3, max: 5 },
    items: [...before.items.slice(1), "Never Lost"],
  });
  expect(after.skills).toEqual({ ...before.skills, athletics: 4, [best]: 2 });
  expect(after.ids.slice(0, 3)).toEqual(before.ids.slice(1));
});

test("a save that fails or is cancelled at any step loses nothing, and can be repeated", async ({ openTable }) => {
  const table = await openTable({ systemFolder });
  const { player1 } = table;
  const uuid = await bringIn(table, "heroes", VINNIE, "Player 1");
  const before = await stored(table, uuid);
  const builder = await openBuilder(player1, uuid);
  await listed(builder, "Athletics").dragTo(place(builder, 0));
  await button(builder, `Remove ${before.items[0]}`).click();
  await button(builder, "Take Never Lost").click();
  const saveFails = async () => {
    await pressSave(builder);
    await expect
      .poll(async () => (await player1.notifications()).map(({ text }) => text).join())
      .toContain("Not everything could be saved");
    await expect(place(builder, 0)).toHaveText("Athletics");
    expect((await stored(table, uuid)).ids).toEqual(expect.arrayContaining(before.ids));
  };
  table.failNextWrite();
  await saveFails();
  expect(await stored(table, uuid)).toEqual(before);
  table.expectError(/A write was cancelled/);
  for (const hook of ["preUpdateActor", "preDeleteItem"]) {
    await player1.page.evaluate((hook) => void Hooks.once(hook, () => false), hook);
    await saveFails();
  }
  await pressSave(builder);
  await expect(builder).toHaveCount(0);
  expect(await stored(table, uuid)).toMatchObject({
    skills: { athletics: 4 },
    items: [...before.items.slice(1), "Never Lost"],
  });
});

test("an off-pyramid hero keeps every rating; a player cannot save it, and the GM can", async ({ openTable }) => {
  const table = await openTable({ systemFolder });
  const uuid = await newHero(table);
  const skills = { ...RATINGS, empathy: 6, resources: -1 };
  await edit(table, uuid, { system: { skills } });
  const players = await openBuilder(table.player1, uuid);
  await expect(missing(players).first()).toHaveText("Empathy +6 has no place: move it or clear it.");
  await expect(button(players, /^Save$/)).toBeDisabled();
  await expect(offers(players).filter({ hasText: "Spoiler" })).toHaveCount(0);

  await table.gm.page.evaluate(() => {
    game.packs.get("field-manual-1931.open").getDocuments = () => Promise.reject(new Error("Unreadable"));
  });
  const builder = await openBuilder(table.gm, uuid);
  await expect(builder).toContainText("The compendium open would not open");
  await button(builder, "Take Spoiler").click();
  await button(builder, "Make Resources blank").click();
  await button(builder, "Save anyway").click();
  await expect(builder).toHaveCount(0);
  expect((await stored(table, uuid)).skills).toEqual({ ...RATINGS, empathy: 6 });
  await expect(missing(players)).toHaveText([/^Empathy/, "Take or write 2 Knacks."]);
  await edit(table, uuid, { ownership: { [await table.player1.page.evaluate(() => game.user.id)]: 2 } });
  await pressSave(players);
  await expectTold(table.player1, /not your character/);
  await expect(button(await table.player1.openSheet(uuid), /Hero builder/)).toHaveCount(0);
});

test("it names the party's gaps, works with no compendium, and keeps a draft until it is discarded", async ({
  openTable,
}) => {
  const table = await openTable({ systemFolder: withoutPacks });
  const { player1, gm } = table;
  const uuid = await newHero(table);
  const other = await gm.page.evaluate(
    async (skills) => (await Actor.create({ name: "Other", type: "hero", system: { skills } })).uuid,
    RATINGS,
  );
  const builder = await openBuilder(player1, uuid);
  await expect(builder).toContainText("There are no ready-made Knacks");
  await listed(builder, "Empathy").press("2");
  await expect(builder).toContainText(
    "Missing from the whole party: Fisticuffs, Science!, Investigate, Contacts, and Resources.",
  );
  await edit(table, other, { "system.benched": true });
  await expect(builder).not.toContainText("Missing from the whole party");
  await button(builder, "Write your own").click();
  await builder.getByLabel("Knack's name").fill("Half a thought");
  await player1.closeWindows();

  await gm.page.evaluate(async () => {
    for (const level of [0, 1, 2])
      await Item.create({ name: `Level ${level}`, type: "knack", ownership: { default: level } });
  });
  await openBuilder(player1, uuid);
  await expect(place(builder, 3)).toHaveText("Empathy");
  await expect(builder.getByLabel("Knack's name")).toHaveValue("Half a thought");
  await button(builder, "Cancel").click();
  await expect(offers(builder)).toHaveText([/Level 2/]);
  await button(builder, "Discard changes").click();
  await answerDialog(player1, "Discard changes");
  await expect(builder).toHaveCount(0);
  await openBuilder(player1, uuid);
  await expect(place(builder, 3)).toHaveText("Empty");
});

test("the GM builds a hero with no actor, and it is made in one write", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"], systemFolder });
  const { gm } = table;
  await useTool(gm, "Build a new hero");
  const builder = builderOf(gm);
  await button(builder, "Take Storm Rider").click();
  await listed(builder, "Physique").press("4");
  const writes = await table.writeCount();
  await pressSave(builder);
  await expectTold(gm, /Give the hero a name/);
  await builder.getByRole("textbox", { name: "Name" }).fill(KIT);
  await pressSave(builder);
  await expect(gm.page.locator(".fm-hero")).toContainText("Storm Rider");
  const uuid = await gm.page.evaluate(() => game.actors.contents[0].uuid);
  expect(await stored(table, uuid)).toMatchObject({ name: KIT, skills: { physique: 4 }, grit: { value: 5, max: 5 } });
  expect(table.writes).toHaveLength(writes + 1);
});

test("new opposition is a legal example unless it says anything itself", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const made = (data) => gm.page.evaluate(async (data) => (await Actor.implementation.create(data)).toObject(), data);
  for (const type of ["mook", "antagonist", "horror"]) {
    expect(Object.keys((await made({ name: type, type })).system.skills).length).toBeGreaterThan(1);
    const sheet = await gm.openSheet(type);
    await expect(skillOn(sheet, "Athletics")).toBeVisible();
    await expect(sheet.locator(".fm-departures")).toHaveCount(0);
    if (type === "antagonist")
      await expect(sheet).toContainText(/To reach the prize[^]*Will not break[^]*Two Moves Ahead/);
    await gm.closeWindows();

    const bare = await made({ name: "Bare", type, system: { skills: {} } });
    const others = [{ system: { grit: { value: 2, max: 2 } } }, { items: [{ name: "Own", type: "knack" }] }];
    for (const data of [bare, ...others]) {
      const kept = await made({ name: "Kept", type, ...data });
      expect([kept.system.skills, kept.system.want ?? "", kept.items.length]).toEqual([
        {},
        "",
        data.items?.length ?? 0,
      ]);
    }
  }
});
