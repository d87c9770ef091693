// A GM's own evening: its import, staging and undoing it, changing it, and a milestone at its end.
import { readFileSync } from "node:fs";
import { violationsIn } from "./axe";
import { expect, test } from "./driver";
import {
  answerInDock,
  cluesOf,
  deskOf,
  gatherParty,
  openObjectivesOf,
  pageOf,
  pressOnPage,
  spring,
  stage,
  tokensSeenBy,
} from "./evening";
import {
  answerDialog,
  api,
  barOf,
  button,
  dockOf,
  expectTold,
  formOf,
  KIT,
  readApi,
  skillOn,
  unfolded,
  useTool,
} from "./play";

const windowOf = (gm) => gm.page.locator(".fm-outline");

const contentsOf = (seat) =>
  seat.page.evaluate(() => ({
    scenes: game.scenes.map(({ id, name }) => `${name} ${id}`).sort(),
    actors: game.actors.map(({ id, name }) => `${name} ${id}`).sort(),
  }));

async function undo(table, heading) {
  const card = table.gm.chat.locator(".chat-message").filter({ hasText: heading }).last();
  await button(await unfolded(card), "Undo").click();
  await table.settled();
}

test("the manual's outline is imported, played, undone, changed and removed", async ({ openTable }) => {
  test.slow();
  const table = await openTable({ generation: 14 });
  const { gm, player1 } = table;
  await gatherParty(table);
  const before = await contentsOf(gm);
  const text = windowOf(gm).getByRole("textbox");

  await test.step("a mistake is named with its line", async () => {
    await useTool(gm, "From an outline");
    await button(windowOf(gm), "Start from an example").click();
    const example = await text.inputValue();
    await text.fill(example.replace("Zones:", "Zonse:"));
    await expect(windowOf(gm)).toContainText(/Did you mean “Zones”\?\s+Line 23/);
    expect(await violationsIn(gm, "outline", windowOf(gm))).toEqual([]);
    await text.fill(example.replace("ice tongs", "<b>ice</b> tongs").replace("The fish", "<img src=x> The fish"));
    await expect(windowOf(gm).getByRole("status")).toHaveText("Scenes: 3. Problems: 0.");
    await button(windowOf(gm), /^Import$/).click();
    await expectTold(gm, /3 scenes are ready/);
  });

  await test.step("the GM's text stays text", async () => {
    await stage(table, "The Market");
    await pressOnPage(table, "Show players");
    for (const shown of [pageOf(gm), player1.lastCard()]) await expect(shown).toContainText("<img src=x> The fish");
    await pressOnPage(table, "Reveal: The ticket");
  });

  await test.step("Spring it and Stage are undone, and done again", async () => {
    await stage(table, "Dunmore's Ice House");
    const staged = await tokensSeenBy(player1);
    expect(staged).toEqual(["Dez Halloran in Yard", `${KIT} in Yard`, "Vinnie Fiorello in Yard"]);
    await spring(table);
    expect(await tokensSeenBy(player1)).toContain("Mr. Button in Cold Room");
    await undo(table, "Sprung");
    expect(await tokensSeenBy(player1)).toEqual(staged);
    await expect(dockOf(player1)).not.toContainText(/Round 1|The van is loaded/);
    await undo(table, "On stage");
    await expect(deskOf(gm).locator(".fm-desk-title h2")).toHaveText("The Market");
    await expect.poll(() => player1.page.evaluate(() => canvas.scene.name)).toBe("The Market");
    await stage(table, "Dunmore's Ice House");
    await spring(table);
    await button(dockOf(gm), /^Tick.*The van is loaded/).click();
  });

  await test.step("a changed outline updates what it made, and keeps what was played", async () => {
    const made = await contentsOf(gm);
    const tokens = await tokensSeenBy(player1);
    await useTool(gm, "From an outline");
    await button(windowOf(gm), "Edit The Ice House").click();
    const changed = (await text.inputValue())
      .replace("Clock:", "The floor is wet.\n\nObjective: Stop the van\n\nClock:")
      .replace("Zones: Yard", "Zones: Lane, Yard")
      .replace("one block", "two blocks");
    await text.fill(changed);
    await expect(windowOf(gm)).toContainText("Scenes updated: 3. New: 0.");
    await button(windowOf(gm), /^Import$/).click();
    await expectTold(gm, /3 scenes are ready/);
    await expect(pageOf(gm)).toContainText("The floor is wet.");
    expect([await contentsOf(gm), await tokensSeenBy(player1)]).toEqual([made, tokens]);
    expect(await cluesOf(player1)).toEqual(["The ticket"]);
    await expect(barOf(player1)).toContainText("Round 1");
    await expect(dockOf(player1)).toContainText("1 of 4");
    expect(JSON.stringify(await readApi(player1, "caseFile"))).toContain("two blocks");
  });

  await test.step("a return brings back the clock, and what is new arrives", async () => {
    await stage(table, "The Thaw", { leaves: true });
    await api(gm, "stageScene", "Dunmore's Ice House");
    await expect(dockOf(player1)).toContainText("1 of 4");
    expect(await openObjectivesOf(player1)).toContain("Stop the van");
  });

  await test.step("Remove takes away what it made", async () => {
    await useTool(gm, "From an outline");
    await button(windowOf(gm), "Remove The Ice House").click();
    await answerDialog(gm, /^Remove/);
    await expect.poll(() => contentsOf(gm)).toEqual(before);
    expect(await cluesOf(player1)).toEqual(["The ticket"]);
    await api(gm, "importOutline", "# The Ice House\n## The Market\nClock: Dawn, 4");
    await expect(button(dockOf(gm), "Stage: The Market")).toBeVisible();
  });
});

test("a new GM's file is opened and staged, and a file past the limit is refused", async ({ openTable }) => {
  const table = await openTable({ generation: 13 });
  const { gm, player1 } = table;
  await gatherParty(table);
  await useTool(gm, "From an outline");
  const open = (buffer) =>
    windowOf(gm).locator("[type=file]").setInputFiles({ name: "night.md", mimeType: "text/markdown", buffer });
  await open(Buffer.alloc(2_000_001, "a"));
  await expectTold(gm, /night\.md is over the limit of 500,000/);
  const file = readFileSync("tests/outlines/new-gm.md");
  await open(file);
  await expect(windowOf(gm).getByRole("status")).toContainText("Scenes: 3.");
  await button(windowOf(gm), /^Import$/).click();
  await expectTold(gm, /3 scenes are ready/);
  const { scenes } = await api(player1, "parseOutline", file.toString());
  expect(scenes).toHaveLength(3);
  for (const { title, place } of scenes) {
    await api(gm, "stageScene", title);
    await expect.poll(() => player1.page.evaluate(() => canvas.scene.name)).toBe(place);
  }
  await api(player1, "stageScene", scenes[0].title);
  await expectTold(player1, /GM/);
});

test("a milestone is spent in the builder, which calls the hero legal", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await gatherParty(table);
  await button(await useTool(gm, "Grant a milestone"), /Grant/).click();
  await expect(formOf(gm)).toHaveCount(0);
  await answerInDock(table, player1, "Spend a milestone");
  const builder = player1.page.locator(".fm-builder");
  await builder.getByLabel("A milestone").selectOption("Raise Shoot to Great (+4)");
  await builder.locator("[data-action=save]").click();
  await expect(builder).toHaveCount(0);
  await expect(skillOn(barOf(player1), "Shoot")).toContainText("+4");
  await expect(button(dockOf(player1), "Spend a milestone")).toHaveCount(0);
  const sheet = await player1.openSheet(kit);
  await expect(skillOn(sheet, "Shoot")).toBeVisible();
  await expect(sheet.locator(".fm-departures")).toHaveCount(0);
});

test("the story's macros", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await gatherParty(table);
  await api(gm, "importOutline", "# Night\n\n## The Yard\n\nAmbush: 3 Thugs, Fisticuffs +1\n");
  await api(gm, "stageScene", "The Yard");
  await api(gm, "springScene");
  await expect(barOf(player1)).toContainText("Round 1");
  await api(gm, "readAloud", "A dog barks.");
  await expect(player1.lastCard()).toContainText("A dog barks.");
  await api(gm, "revealClue", { title: "A glove", text: "It is wet." });
  await api(gm, "setFlag", "The dog is loose");
  expect([await readApi(gm, "flags"), await readApi(player1, "flags")]).toEqual([["The dog is loose"], []]);
  await api(gm, "addObjective", "Get out");
  await api(player1, "tickObjective", "Get out");
  await api(gm, "grantMilestone", kit);
  await api(gm, "startChase", "The van");
  await expect(dockOf(player1).getByRole("listitem", { name: "The van" })).toContainText("ahead of you");
  expect(await readApi(player1, "caseFile")).toMatchObject({
    clues: [{ title: "A glove", text: "It is wet." }],
    objectives: [{ text: "Get out", done: true }],
  });
  await expect(button(dockOf(player1), "Spend a milestone")).toBeVisible();
});
