// Characters from Fate Core Official, FateX and Fari. What each file holds is tested without a browser.
import { readFileSync } from "node:fs";
import { expect, test } from "./driver";
import {
  api,
  bringIn,
  button,
  cardWith,
  edit,
  expectEverywhere,
  expectTold,
  nextDice,
  stateOf,
  useTool,
  VINNIE,
} from "./play";

const textOf = (tool) => readFileSync(new URL(`../character-files/${tool}.json`, import.meta.url), "utf8");
const actorsOf = (seat) =>
  seat.page.evaluate(() => Object.fromEntries(game.actors.map(({ name, uuid }) => [name, uuid])));

/** As a drag from the desktop does. `size` stands in for a file too large to send to the browser. */
async function drop(window, files) {
  const dataTransfer = await window.page().evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const { name, text, size } of files) transfer.items.add(new File([text ?? new Uint8Array(size)], name));
    return transfer;
  }, files);
  await window.dispatchEvent("drop", { dataTransfer });
}

test("one character from each tool is dropped on the window, and invokes an aspect", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  table.expectError(/404.*|worlds\/demo/);
  await gm.chat.getByRole("button", { name: "Core", exact: true }).click();
  await useTool(gm, "Characters from other tools");
  const window = gm.page.locator(".fm-character-files");
  await drop(window, [
    ...["fco", "fatex", "fari"].map((tool) => ({ name: `${tool}.json`, text: textOf(tool) })),
    { name: "cut.json", text: textOf("fari").slice(0, 300) },
    { name: "huge.json", size: 10_000_001 },
  ]);
  await expect(window.getByRole("status")).toHaveText("Characters: 3. Files refused: 2.");
  await expect(window.getByRole("group", { name: "cut.json" })).toContainText(/not valid JSON.*from Fari/);
  await expect(window.getByRole("group", { name: "huge.json" })).toContainText("limit of 10 MB");
  await expect(window.getByRole("group", { name: "Odile Marchetti" })).toContainText(
    /Mild Consequence\s*Singed Hands.*portrait is not on this server/s,
  );
  expect(await actorsOf(gm)).toEqual({});
  await button(window, "Create").click();
  await expectTold(gm, "Created 3 actors");
  await gm.closeWindows();

  const actors = await actorsOf(gm);
  const sheet = await gm.openSheet(actors["Odile Marchetti"]);
  await expect(sheet).toContainText("Singed Hands");
  expect(await stateOf(gm, actors["Odile Marchetti"])).toMatchObject({ grit: 1, chips: 2 });
  await gm.closeWindows();
  for (const [name, skill, aspect, total, points] of [
    ["Odile Marchetti", "drive", "Grounded Mail Pilot", 6, 1],
    ["Tobias Wren", "fight", "Prizefighter Turned Porter", 6, 0],
    ["Nadia Sorrel", "lore", "Seance Debunker", 5, 1],
  ]) {
    await nextDice(table, 0);
    await api(gm, "roll", actors[name], skill, { difficulty: 8 });
    await button(cardWith(gm, name), "Invoke an aspect").click();
    await button(gm.page.locator(".fm-overview"), `${aspect}: +2`).click();
    await expect(cardWith(gm, name)).toContainText(aspect);
    await expect(cardWith(gm, name)).toContainText(`+${total}`);
    await expectEverywhere(table, actors[name], { chips: points });
    await gm.closeWindows();
  }
});

test("Import Data takes such a file, cleans its HTML, and says what went to the dossier", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const vinnie = await bringIn(table, "heroes", VINNIE);
  const dialog = gm.page.locator(".fm-dialog");
  const source = () => gm.page.evaluate((uuid) => fromUuidSync(uuid).toObject(), vinnie);
  const importText = (text) =>
    gm.page.evaluate(async ([uuid, text]) => void (await fromUuidSync(uuid).importFromJSON(text)), [vinnie, text]);
  await edit(table, vinnie, { "system.gmNotes": "<p>Owes Lou.</p>" });
  const before = await source();
  await importText(JSON.stringify({ ...JSON.parse(textOf("fco")), type: "Thing" }));
  await expect(dialog).toContainText(
    "It holds no character: its type is “Thing”. It seems to be from Fate Core Official.",
  );
  expect(await source()).toEqual(before);
  await gm.closeWindows();

  const file = { ...JSON.parse(textOf("fatex")), img: "" };
  file.system.biography.value = `<p style="color:red" onclick="x()">Met <b>@UUID[Actor.a]{Lou}</b></p><script>x()</script><img src=x onerror="x()"><section class="secret">Hush</section>`;
  file.items[2].system.value = "<i>Salt &amp; Pepper</i> &lt;b&gt;";
  await importText(JSON.stringify(file));
  await expect(dialog).toContainText("Fight is read as Fisticuffs.");
  await expect(dialog).toContainText(
    "In the dossier: High concept, Refresh, Fate points, Physical Stress, Mild, Notes.",
  );
  const { name, img, system, items, prototypeToken } = await source();
  expect([name, img, prototypeToken.name, prototypeToken.actorLink]).toEqual([
    "Tobias Wren",
    before.img,
    "Tobias Wren",
    true,
  ]);
  expect([system.skills, items.map((item) => item.name)]).toEqual([{ fisticuffs: 4, physique: 3 }, ["Left Hook"]]);
  expect(system.gmNotes).toBe("<p>Owes Lou.</p>");
  expect(system.biography).toContain(
    `<p>Met <b>Lou</b></p><section class="secret">Hush</section><p>High concept: Salt &amp; Pepper &lt;b&gt;</p>`,
  );
});
