import { test } from "../table/driver";
import { button } from "../table/play";
import { shoot } from "./camera";

const RULES = "Compendium.field-manual-1931.rules.JournalEntry";

test("the rules", async ({ openTable }) => {
  const { player1 } = await openTable({ users: ["player1"] });
  await shoot(player1, "journal-table-card", await player1.openSheet(`${RULES}.fmTableCard00000`));
  for (const [name, id, page] of [
    ["rolling", "fmRulesBook00000", "Rolling the Dice"],
    ["attacks", "fmRulesBook00000", "Attack and Defense"],
    ["difficulties", "fmGuideForGMs000", "Setting Difficulties"],
  ]) {
    await player1.closeWindows();
    const journal = await player1.openSheet(`${RULES}.${id}`);
    await player1.turnTo(journal, page);
    await shoot(player1, `journal-${name}`, journal);
  }
});

test("the adventure", async ({ openTable }) => {
  const { gm } = await openTable({ users: ["gm"] });
  const importer = await gm.openSheet(
    await gm.page.evaluate(() => game.packs.get("field-manual-1931.adventure").index.contents[0].uuid),
  );
  await button(importer, "Import Adventure").waitFor();
  await shoot(gm, "adventure-import", importer);
  await gm.closeWindows();
  await gm.importAdventure();
  const [entry, scenes] = await gm.page.evaluate(() => [
    game.journal.find(({ name }) => name.startsWith("Act One")).name,
    game.scenes.filter(({ regions }) => regions.size > 0).map(({ name }) => name),
  ]);
  await shoot(gm, "journal-adventure", await gm.openJournal(entry));
  await gm.closeWindows();
  for (const [index, name] of scenes.entries()) {
    await gm.openScene(name);
    await gm.map.evaluate((picture) => picture.decode());
    await shoot(gm, `adventure-scene-${index + 1}`);
  }
});
