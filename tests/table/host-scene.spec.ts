// The preview's combats, scenery, journals and keys, tried with the fixture system.
import { expect, type Seat, test } from "./driver";
import { buildFixture, errorFrom, removeFixture } from "./fixture-system/prepare";

let systemFolder: string;
test.beforeAll(async () => {
  systemFolder = await buildFixture();
});
test.afterAll(() => removeFixture(systemFolder));

const run = async (seat: Seat, code: string) => expect(await errorFrom(seat, code), code).toBe("no error");
const embed = (name: string, data: object) =>
  `await canvas.scene.createEmbeddedDocuments("${name}", [${JSON.stringify(data)}])`;
const RECTANGLE = { type: "rectangle", x: 400, y: 300, width: 400, height: 200 };

for (const generation of [13, 14] as const) {
  test(`V${generation} runs a combat from the tracker`, async ({ openTable }) => {
    const table = await openTable({ systemFolder, generation });
    const { gm, player1 } = table;
    const pip = await gm.dropActor("pawns", "Pip");
    const zed = await gm.dropActor("pawns", "Pip");
    await run(gm, `await fromUuidSync("${zed.tokenUuid}").update({ name: "Zed" })`);
    await run(gm, `await fromUuidSync("${pip.tokenUuid}").baseActor.update({ "ownership.default": 3 })`);
    await gm.addToCombat("Zed", pip.tokenUuid);
    await run(
      gm,
      `const { id } = await Actor.create({ name: "Abe", type: "pawn" });
      await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: id, hidden: true }])`,
    );
    const tracker = await gm.tracker();
    const seen = await player1.popOutTracker();
    await expect(tracker.locator(".combatant .name")).toHaveText(["Abe", "Pip", "Zed"]);
    await expect(seen.locator(".combatant .name")).toHaveText(["Pip", "Zed"]);
    await expect(seen.getByText("3 fighting")).toHaveCount(1);

    await table.scriptDice([1, 1, 1, 0]);
    await seen.getByRole("button", { name: "Roll Initiative" }).click();
    await expect(tracker.locator(".token-initiative")).toHaveText(["", "3", ""]);
    await tracker.getByRole("button", { name: "Begin Combat" }).click();
    await expect(seen.locator(".encounter-title")).toHaveText("Round 1");
    await tracker.getByRole("button", { name: "Next Turn" }).click();
    await seen.getByRole("button", { name: "End Turn" }).click();
    await expect(tracker.locator(".combatant.active .name")).toHaveText("Zed");

    table.expectError(/lacks permission/);
    for (const code of [
      "await game.combat.setFlag('fixture', 'a', 1)",
      "await game.combat.update({ round: 5, active: false })",
      "await game.combat.delete()",
      "await game.combat.turns[1].update({ hidden: true })",
      "await game.combat.turns[2].update({ initiative: 9 })",
    ]) {
      expect(await errorFrom(player1, code), code).toMatch(/Player 1 lacks permission/);
    }

    await tracker.locator(".combatant.active").getByRole("button", { name: "Mark Defeated" }).click();
    await expect(seen.locator(".defeated .name")).toHaveText("Zed");
    await expect(player1.token("Zed").getByAltText("Dead")).toBeVisible();
    await tracker.getByText("Zed").dblclick();
    await expect(gm.token("Zed")).toHaveClass(/controlled/);
    await expect(gm.page.getByLabel("Health", { exact: true })).toBeVisible();
    await gm.closeWindows();

    await run(gm, `await fromUuidSync("${zed.tokenUuid}").delete()`);
    await expect(seen.locator(".combatant .name")).toHaveText(["Pip"]);
    await tracker.getByRole("button", { name: "End Combat" }).click();
    await gm.page.getByRole("button", { name: "Yes" }).click();
    await expect(seen.locator(".encounter-title")).toHaveText("No Encounter");

    await run(gm, "await Combat.create({ combatants: [{ actorId: game.actors.getName('Abe').id }] })");
    await player1.reload();
    await expect((await player1.tracker()).locator(".combatant .name")).toHaveText(["Abe"]);
  });

  test(`V${generation} draws and tests regions on a padded scene`, async ({ openTable }) => {
    const table = await openTable({ systemFolder, generation, padding: 0.25 });
    const { gm, player1 } = table;
    const hole = { type: "circle", x: 700, y: 400, radius: 40, hole: true };
    await run(gm, embed("Region", { name: "Quay", shapes: [RECTANGLE, hole], visibility: 2, elevation: { top: 5 } }));
    await run(gm, embed("Region", { name: "Turned", shapes: [{ ...RECTANGLE, rotation: 90 }] }));
    const ellipse = { type: "ellipse", x: 1100, y: 400, radiusX: 150, radiusY: 50 };
    const triangle = { type: "polygon", points: [900, 600, 1200, 600, 900, 800] };
    await run(gm, embed("Region", { name: "Trap", shapes: [ellipse, triangle], color: "#cc4433", visibility: 1 }));
    const label = { x: 400, y: 300, shape: { type: "r", width: 400, height: 40 }, strokeWidth: 0, fontSize: 24 };
    await run(gm, embed("Drawing", { ...label, text: "<b>Quay</b>" }));
    await expect(gm.page.locator(".region")).toHaveCount(2);
    await expect(player1.page.locator(".region")).toHaveCount(1);
    await expect(player1.page.locator(".drawing")).toHaveText("<b>Quay</b>");

    const regionsAt = (x: number, y: number, elevation = 0) =>
      gm.page.evaluate(
        (point) => canvas.scene.regions.filter((region) => region.testPoint(point)).map(({ name }) => name),
        { x, y, elevation },
      );
    expect(await regionsAt(450, 350)).toEqual(["Quay"]);
    expect(await regionsAt(450, 350, 6)).toEqual([]);
    expect(await regionsAt(720, 400)).toEqual([]);
    expect(await regionsAt(...(generation === 13 ? [600, 550] : [300, 650]))).toEqual(["Turned"]);
    expect([await regionsAt(1240, 400), await regionsAt(1240, 440)]).toEqual([["Trap"], []]);
    expect([await regionsAt(950, 650), await regionsAt(1150, 750)]).toEqual([["Trap"], []]);

    const { tokenUuid } = await gm.dropActor("pawns", "Pip", { x: 1000, y: 700 });
    await player1.page.evaluate(() =>
      Hooks.on("updateToken", (token) => game.system.api.heard.push(token.getCenterPoint().x)),
    );
    await gm.moveToken("Pip", { x: 500, y: 420 });
    const near = (value: number) => expect.closeTo(value, -0.7);
    expect(await player1.page.evaluate(() => game.system.api.heard)).toEqual([near(1000)]);
    const centre = await player1.page.evaluate((uuid) => fromUuidSync(uuid).getCenterPoint(), tokenUuid);
    expect(centre).toEqual({ x: near(500), y: near(420), elevation: 0 });
    expect(await gm.page.evaluate(() => ({ ...canvas.scene.dimensions }))).toMatchObject({ sceneX: 320, sceneY: 240 });

    const refused: [Seat, string, RegExp][] = [
      [gm, embed("Drawing", label), /visible text, fill or line/],
      [gm, embed("Region", { name: "X", shapes: [{ type: "r" }] }), /unknown shape type/],
      [gm, embed("Region", { name: "X", shapes: [{ ...RECTANGLE, width: 0 }] }), /must be positive/],
      [gm, embed("Region", { name: "X", color: "red" }), /color fails/],
      [gm, "canvas.scene.regions.contents[0].testPoint({ x: 1, y: 1 })", /elevation/],
      [player1, embed("Region", { name: "X" }), /lacks permission/],
      [player1, "await canvas.scene.setFlag('fixture', 'a', 1)", /lacks permission/],
    ];
    for (const [seat, code, error] of refused) {
      table.expectError(error);
      expect(await errorFrom(seat, code), code).toMatch(error);
    }
  });
}

test("a journal shows enriched pages to those who may observe them", async ({ openTable }) => {
  const table = await openTable({ systemFolder });
  const { gm, player1 } = table;
  const content = "<p>@UUID[nowhere]{Lost} @UUID[a.b.c.d]{Odd} [[/r 4dF]]</p><section class='secret'>Hush</section>";
  const pages = [
    { name: "Second", sort: 2, text: { content } },
    { name: "First", sort: 1 },
    { name: "Private", sort: 3, ownership: { default: 0 } },
  ];
  const entry = { _id: "journal000000001", name: "Rules", pages };
  await run(gm, `await JournalEntry.create(${JSON.stringify(entry)}, { keepId: true })`);
  const whole = await gm.openJournal("Rules");
  await expect(whole.getByRole("navigation").getByRole("button")).toHaveText(["First", "Second", "Private"]);
  await run(
    gm,
    "const { sheet, pages } = game.journal.contents[0]; await sheet.render({ force: true, pageId: pages.getName('Second').id })",
  );
  await expect(whole.getByRole("article")).toHaveText(/Hush/);
  const directory = await player1.openTab("Journal");
  await expect(directory.getByRole("listitem")).toHaveCount(0);

  await run(gm, "await game.journal.get('journal000000001').update({ 'ownership.default': 2 })");
  await directory.getByRole("button", { name: "Rules" }).click();
  const sheet = player1.page.locator(".journal-sheet");
  await expect(sheet.getByRole("navigation").getByRole("button")).toHaveText(["First", "Second"]);
  await sheet.getByRole("button", { name: "Second" }).click();
  await expect(sheet.getByRole("article")).toHaveText("SecondLost Odd 4dF");
  await expect(sheet.locator("a.content-link.broken, a.inline-roll")).toHaveText(["Lost", "Odd", "4dF"]);
  table.expectError(/lacks permission/);
  const rename = "await game.journal.contents[0].pages.getName('First').update({ name: 'Renamed' })";
  expect(await errorFrom(player1, rename)).toMatch(/lacks permission/);
  await run(gm, rename);
  await expect(sheet.getByRole("navigation").getByRole("button").first()).toHaveText("Renamed");
});

test("an enricher's onRender gets its element in a journal and in the chat", async ({ openTable }) => {
  const { gm } = await openTable({ systemFolder, users: ["gm"] });
  await run(
    gm,
    `const enricher = async ([, word]) => Object.assign(document.createElement("a"), { textContent: word });
    const onRender = (wrapper) => wrapper.querySelector("a").addEventListener("click", () => ui.notifications.info("Rung"));
    CONFIG.TextEditor.enrichers.push({ id: "bell", pattern: /\\[\\[.bell (\\w+)]]/g, enricher, onRender });
    await JournalEntry.create({ name: "Bells", pages: [{ name: "One", text: { content: "<p>[[/bell Ding]]</p>" } }] });
    await ChatMessage.create({ content: "[[/bell Dong]]" })`,
  );
  await gm.chat.getByText("Dong").click();
  await (await gm.openJournal("Bells")).getByText("Ding").click();
  expect((await gm.notifications()).map(({ text }) => text)).toEqual(["Rung", "Rung"]);
});

test("keybindings respect roles, modifiers and typing", async ({ openTable }) => {
  const table = await openTable({ systemFolder });
  const { gm, player1 } = table;
  for (const key of ["j", "Shift+K", "Shift+J"]) await player1.page.keyboard.press(key);
  await expect(player1.page.locator("#notifications")).toContainText("KeyJ");
  await player1.page.getByLabel("Chat message").press("Shift+J");
  await gm.page.keyboard.press("Shift+K");
  await expect.poll(() => gm.clipboard()).toBe("KeyK");
  expect(await player1.notifications()).toEqual([{ level: "info", text: "KeyJ" }]);
  table.expectError(/Late registration/);
  expect(await errorFrom(gm, "game.keybindings.register('fixture', 'late', { name: 'Late' })")).toMatch(/Late reg/);
});

test("only a style sheet hides the text editor's idle button", async ({ openTable }) => {
  const { page } = (await openTable({ systemFolder, users: ["gm"] })).gm;
  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<prose-mirror toggled></prose-mirror>"));
  const shown = page.locator("prose-mirror button:visible");
  await expect(shown).toHaveCount(1);
  await page.addStyleTag({ content: "@layer system { button { display: flex } }" });
  await expect(shown).toHaveCount(2);
});
