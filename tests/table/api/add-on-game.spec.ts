import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../driver";

const MANIFEST = {
  id: "duel",
  title: "Duel",
  version: "1.0.0",
  esmodules: ["main.js"],
  languages: [{ lang: "en", path: "en.json" }],
  documentTypes: { Actor: { fencer: {} }, ChatMessage: { touch: {} } },
};

test("the game that the guide prints works as it stands", async ({ openTable }, testInfo) => {
  const [, script] = /```js\n(.*?)```/s.exec(readFileSync("docs/dev/writing-a-game.md", "utf8"));
  const folder = testInfo.outputPath("duel");
  const files = {
    "module.json": JSON.stringify(MANIFEST),
    "main.js": script,
    "en.json": JSON.stringify({ TYPES: { Actor: { duel: { fencer: "Fencer" } } } }),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const table = await openTable({ modules: [folder] });
  const { gm, player1 } = table;
  const touches = () => player1.page.evaluate(() => game.actors.getName("Ann").system.touches);

  await gm.page.evaluate(() =>
    Actor.create({ name: "Ann", type: "duel.fencer", ownership: { default: 3 } }).then(() => undefined),
  );
  await table.settled();
  await player1.page.evaluate(async () => {
    const touch = { type: "house", rule: "duel", act: "touch", actor: game.actors.getName("Ann").uuid };
    for (const command of [touch, touch]) await game.system.api.toolkit.send(command);
  });
  await expect.poll(touches).toBe(2);
  await expect(player1.lastCard()).toContainText("A touch");
  await gm.lastCard().getByRole("button", { name: "Undo" }).click();
  await expect.poll(touches).toBe(1);

  const second = () => game.system.api.registerGame({ id: "other", rule: {}, cards: [] });
  await expect(gm.page.evaluate(second)).rejects.toThrow('"duel" is being played');
});
