import { test } from "../table/driver";
import { caseFileOf, deskOf, gatherParty, pressOnPage, stage } from "../table/evening";
import { api, button, useTool } from "../table/play";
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
  const importer = await gm.openSheet("Compendium.field-manual-1931.adventure.Adventure.adMidnightAnswer");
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

test("an evening from the desk", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  await gm.importAdventure();
  await gatherParty(table);
  await useTool(gm, "The GM's desk");
  await stage(table, "1. Lot Thirty-One");
  await shoot(gm, "desk-page", deskOf(gm));
  await pressOnPage(table, "Reveal: The unsigned telegram");
  await api(gm, "revealClue", "Professor's ship lost in a flat calm");
  await useTool(player1, "Case file");
  await shoot(player1, "case-file", caseFileOf(player1));
  await useTool(gm, "From an outline");
  await button(gm.page, "Start from an example").click();
  await shoot(gm, "outline", gm.page.locator(".fm-outline"));
});
