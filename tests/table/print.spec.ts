import { expect, test } from "./driver";
import { lengthenKnacks, onPaper, pageCount, printFrom, WORDY } from "./paper";
import { bringIn, button, edit, expectTold, KIT, VINNIE } from "./play";

/** One page on both papers, and not because anything was cut off at its edge. */
async function expectOnePage(paper) {
  expect([await pageCount(paper, "A4"), await pageCount(paper, "Letter")]).toEqual([1, 1]);
  const overflows = (boxes) =>
    boxes.map((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth);
  expect(await paper.locator("main, .hero, .card").evaluateAll(overflows)).toEqual([false, false, false]);
}

test("a player prints each of the eight heroes from the compendium, whole and on one page", async ({ openTable }) => {
  const table = await openTable({ users: ["player1"] });
  const { player1 } = table;
  const heroes = await player1.page.evaluate(async () =>
    (await game.packs.get("field-manual-1931.heroes").getDocuments()).map(({ uuid, name, system, items }) => ({
      uuid,
      name,
      boxes: [system.grit.max, system.resolve.max],
      knacks: items.map((item) => item.name),
    })),
  );
  expect(heroes).toHaveLength(8);
  for (const { uuid, name, boxes, knacks } of heroes) {
    const paper = await onPaper(player1, await printFrom(player1, await player1.openSheet(uuid)));
    await expectOnePage(paper);
    await expect(paper.locator("h1")).toHaveText(name);
    await expect(paper.locator(".rung li")).toHaveCount(16);
    await expect(paper.locator(".knack h3")).toHaveText(knacks);
    expect([
      await paper.locator(".track-grit .box").count(),
      await paper.locator(".track-resolve .box").count(),
    ]).toEqual(boxes);
    await expect(paper.locator(".cut")).toBeHidden();
    await paper.close();
    await player1.closeWindows();
  }
  expect(await player1.notifications()).toEqual([]);
  await expect(player1.page.locator("iframe")).toHaveCount(1);
  expect(table.writes).toEqual([]);
});

test("long texts are shortened to one page, the dossier first, and the user is told", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const uuid = await bringIn(table, "heroes", KIT);
  const print = async () => {
    const paper = await onPaper(gm, await printFrom(gm, await gm.openSheet(uuid)));
    await expectOnePage(paper);
    await expectTold(gm, /shortened/);
    await expect(paper.locator(".cut")).toBeVisible();
    return paper;
  };
  await edit(table, uuid, WORDY);
  const first = await print();
  await expect(first.locator("h1")).toHaveText(WORDY.name);
  await expect(first.locator(".dossier")).toHaveText(/…$/);
  await expect(first.locator(".knack .prose")).toHaveText([/[^…]$/, /[^…]$/, /[^…]$/]);

  await lengthenKnacks(gm, uuid);
  await expect((await print()).locator(".knack .prose")).toHaveText([/…$/, /…$/, /…$/]);

  await gm.page.evaluate(async (uuid) => {
    const knacks = Array.from({ length: 21 }, () => ({ name: "W".repeat(300), type: "knack" }));
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", knacks);
    for (const option of ["wounds", "conceding"]) await game.settings.set(game.system.id, option, true);
  }, uuid);
  const crowded = await print();
  await expect(crowded.locator(".knack")).toHaveCount(24);
  await expect(crowded.locator(".card")).toContainText("soaks a hit of 2 or more");
  // The count can tell one page from two.
  await crowded.addStyleTag({ content: "main { height: 270mm }" });
  expect(await pageCount(crowded, "Letter")).toBe(2);
});

test("an observer prints the rules and what they may read, as typed", async ({ openTable }) => {
  const table = await openTable();
  const { player1, gm } = table;
  const name = `~ Dr. O'Hara_"K." <b>梁</b> {{x}} @UUID[y]`;
  const biography =
    '<p>Known <em>to all</em>.</p><section class="secret"><p>A spy.</p></section><ul><li><p>One</p></li><li>Two</li></ul>';
  const uuid = await bringIn(table, "heroes", VINNIE);
  table.expectError(/404|gone\.png/);
  await edit(table, uuid, { name, img: "gone.png", ownership: { default: 2 }, system: { biography } });
  const paper = await onPaper(player1, await printFrom(player1, await player1.openSheet(uuid)));
  await expectOnePage(paper);
  await expect(paper.locator("h1")).toHaveText(name);
  await expect(paper.locator("img")).toHaveCount(0);
  expect(await paper.locator(".dossier").textContent()).toBe("Known to all.\n• One\n• Two");
  await expect(paper.locator(".ladder li")).toHaveCount(11);
  for (const rule of [
    "3 or more higher",
    "holds a +2",
    "up to 3",
    "5 a session",
    "Athletics or Fisticuffs",
    "clear half",
  ]) {
    await expect(paper.locator(".card")).toContainText(rule);
  }
  await expect(paper.locator(".card")).not.toContainText("wound");

  await edit(table, uuid, { ownership: { default: 1 } });
  await expect(button(player1.page, "Print this hero")).toHaveCount(0);
  await expect(button(await gm.openSheet(await bringIn(table, "opposition", "Gunman")), "Print this hero")).toHaveCount(
    0,
  );
});
