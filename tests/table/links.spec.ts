import { expect, test } from "./driver";
import {
  api,
  bringIn,
  button,
  expectPile,
  expectTold,
  formOf,
  GENERATIONS,
  KIT,
  panelOf,
  dockOf,
  VINNIE,
} from "./play";

const TEXT = `<p>[[/ask Athletics +3]]{Leap the gap} [[/ask any]] [[/pressure the hum]] [[/pressure The Tide]]
  [[/chip]]{For nerve} [[/clock 6]]{High water} [[/ask swimming 2]]</p>`;

for (const generation of GENERATIONS) {
  test(`links in a journal and in chat do what they say, as generation ${generation}`, async ({ openTable }) => {
    const table = await openTable({ generation });
    const { gm, player1 } = table;
    await bringIn(table, "heroes", KIT, "Player 1");
    await bringIn(table, "heroes", VINNIE);
    await bringIn(table, "opposition", "The Hum");
    await gm.page.evaluate(async (content) => {
      await JournalEntry.implementation.create({
        name: "Notes",
        pages: [{ name: "Pier", type: "text", text: { content } }],
      });
      await ChatMessage.implementation.create({ content });
    }, TEXT);
    const said = player1.chat.locator(".chat-message").first();

    await button(said, "Leap the gap: Athletics against Good (+3)").press("Enter");
    await expect(panelOf(player1)).toContainText("Chance to tie or beat Good (+3): 62%");
    await button(said, "For nerve").click();
    await expectTold(player1, /Only the GM/);

    const journal = await gm.openJournal("Notes");
    await button(journal, "Leap the gap").dblclick();
    await expect(player1.lastCard()).toContainText(/Athletics.*Leap the gap.*Good \(\+3\).*Kit Mallory.*Vinnie/s);
    await expect(player1.chat.getByRole("article")).toHaveCount(1);
    await button(journal, "the hum").click();
    await expect(player1.lastCard()).toContainText(`The Hum vs. ${KIT} and ${VINNIE}`);
    await button(journal, "The Tide").click();
    await expectTold(gm, /no pressure called The Tide/);
    await button(journal, "/ask swimming 2").click();
    await expectTold(gm, /cannot be read/);
    await button(journal, "High water").click();
    await expect(dockOf(player1)).toContainText(/High water\s*0 of 6/);
    await button(journal, "For nerve").click();
    await formOf(gm).getByLabel(KIT).check();
    await button(formOf(gm), "Give a chip each").click();
    await expectPile(player1, KIT, 6);
    await expect(player1.lastCard()).toContainText("For nerve");
  });
}

test("sheets and cards link to the page of the rules that explains them", async ({ openTable }) => {
  const table = await openTable();
  const { player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  await api(player1, "roll", kit, "pilot", { action: "setup" });
  await player1.lastCard().getByRole("link", { name: "The rules: Setups" }).click();
  await expect(player1.page.getByRole("heading", { name: "Setups", exact: true })).toBeInViewport();
  await player1.closeWindows();
  await (await player1.openSheet(kit)).getByRole("link", { name: "The rules: chips" }).press("Enter");
  await expect(player1.page.getByRole("heading", { name: "Chips", exact: true })).toBeInViewport();
});
