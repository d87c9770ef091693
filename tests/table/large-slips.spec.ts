// One slip must not do something large, and no input may be dropped unseen.
import { expect, test } from "./driver";
import {
  api,
  bringIn,
  button,
  DEZ,
  dialogOf,
  dockOf,
  edit,
  expectEverywhere,
  expectTold,
  KIT,
  nextDice,
  readApi,
  slowDoubleClick,
} from "./play";

async function readyToFight(openTable, users) {
  const table = await openTable({ users });
  await table.gm.dropActor("heroes", KIT);
  await table.gm.dropActor("opposition", "Gunmen");
  return table;
}

test("two GMs who start a fight at once start one, and a double click on Next Turn moves on once", async ({
  openTable,
}) => {
  const table = await readyToFight(openTable, ["gm", "gm2"]);
  const { gm, gm2 } = table;
  table.setDelay(100);
  await Promise.all([gm, gm2].map((seat) => api(seat, "startFight")));
  table.setDelay(0);
  await table.settled();
  expect(table.savedWorld().Combat).toHaveLength(1);
  await slowDoubleClick(table, button(await gm.tracker(), "Next Turn"));
  await expect(dockOf(gm)).toContainText(/Round 1.*The enemies' turn/s);
});

test("a clock's link starts it once", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  await gm.page.evaluate(async () => void (await ChatMessage.create({ content: "<p>[[/clock 6]]{High water}</p>" })));
  await button(gm.chat, "High water").click();
  await expect(dockOf(gm)).toContainText("High water");
  // Later than the two clicks of a quick double click, which the link itself ignores.
  await gm.reload();
  await button(gm.chat, "High water").click();
  await expectTold(gm, /already running/);
  expect(await readApi(gm, "clocks")).toHaveLength(1);
});

test("Space after the key for the desk, or for the latest card, changes nothing", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const kit = await bringIn(table, "heroes", KIT);
  await nextDice(table, 1);
  await api(gm, "roll", kit, "pilot", { difficulty: 4, plusOne: true });
  const writes = await table.writeCount();
  for (const key of ["Shift+G", "Shift+L"]) {
    await gm.page.keyboard.press(key);
    await table.settled();
    await gm.page.keyboard.press("Space");
    await table.settled();
    await expect(dialogOf(gm)).toHaveCount(0);
    await gm.page.evaluate(() => document.activeElement.blur());
  }
  expect(table.writes.slice(writes)).toEqual([]);
});

test("a suggestion that is picked, added to and picked again is sent as the box shows it", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  await nextDice(table, 0);
  await api(gm, "roll", await bringIn(table, "heroes", KIT), "pilot", { difficulty: 4 });
  const box = gm.lastCard().getByLabel("A minor cost");
  const pick = async () => {
    const suggestions = gm.lastCard().getByLabel("Pick a suggestion");
    await suggestions.focus();
    await suggestions.selectOption("Somebody hears you.");
  };
  await pick();
  await expect(box).toHaveValue("Somebody hears you.");
  await box.pressSequentially(" And a dog.");
  await pick();
  await expect(box).toHaveValue("Somebody hears you.");
  await button(gm.lastCard(), "Name the cost").click();
  await expect(button(gm.lastCard(), "Name the cost")).toHaveCount(0);
  await expect(gm.lastCard()).not.toContainText("dog");
});

test("a blank name or an impossible maximum gets a message by its field, and the other fields still save", async ({
  openTable,
}) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const toughs = await bringIn(table, "opposition", "Dock Toughs");
  const sheet = await gm.openSheet(toughs);
  await button(sheet, /^Edit$/).click();
  const enter = async (label, text) => {
    await sheet.getByLabel(label, { exact: true }).fill(text);
    await sheet.getByLabel(label, { exact: true }).press("Tab");
  };
  for (const maximum of ["0", "2.5", "500", ""]) {
    await enter("Maximum", maximum);
    await expect(sheet.getByRole("alert")).toHaveText(
      "That must be a whole number from 1 to 99, so it has not been saved.",
    );
  }
  await enter("Name", " ");
  await expect(sheet.getByRole("alert").first()).toContainText("A name cannot be blank");
  await enter("Maximum", "9");
  const stored = () =>
    gm.page.evaluate((uuid) => [fromUuidSync(uuid).name, fromUuidSync(uuid).system.grit.max], toughs);
  await expect.poll(stored).toEqual(["Dock Toughs", 9]);
});

test("the toughest hero that a sheet allows can be hit", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const kit = await bringIn(table, "heroes", KIT);
  await edit(table, kit, { "system.skills.physique": 99, "system.skills.athletics": 99, "system.autoDefend": true });
  await nextDice(table, 4, -4);
  await api(table.gm, "roll", await bringIn(table, "opposition", "Gunman"), "shoot", { targets: [kit], modifier: 99 });
  await expectEverywhere(table, kit, { grit: 100 });
});

test("a question Knack that is changed to +2 shows only what fits that shape", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const dez = await bringIn(table, "heroes", DEZ);
  const knack = await gm.page.evaluate(async (uuid) => {
    const [kept, ...others] = fromUuidSync(uuid).items.contents.toSorted(
      (one, other) => other.system.question - one.system.question,
    );
    for (const item of others) await item.delete();
    return kept.uuid;
  }, dez);
  const sheet = await gm.openSheet(dez);
  await expect(sheet).toContainText("Question");
  await edit(table, knack, { system: { shape: "bonus", skill: "pilot", situation: "" } });
  await expect(sheet).not.toContainText(/Question|Pilot,/);
});

test("a fact's title is cut between characters", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  await api(gm, "useKnack", await bringIn(table, "heroes", DEZ), "Let Me See That", `x${"🎩".repeat(200)}`);
  await gm.lastCard().getByLabel("Answer").fill("Hats.");
  await button(gm.lastCard(), "Answer, and file it").click();
  await expect.poll(() => table.savedWorld().JournalEntry?.[0]?.pages[0]?.name).toMatch(/^x(🎩)+…$/u);
});
