// Each of the Fate games, played through the interface from an advantage to a consequence that has healed.
import { expect, test } from "../driver";
import {
  answerDialog,
  api,
  barOf,
  button,
  cardWith,
  dockOf,
  edit,
  expectEverywhere,
  KIT,
  nextDice,
  openTools,
  panelOf,
  readApi,
  skillOn,
  slipsOf,
  useTool,
} from "../play";
import { overviewOf, seatFateTable } from "./fate";

const GAMES = [
  { name: "Condensed", generation: 13, way: "Mild (2) + 2 stress boxes" },
  { name: "Core", generation: 14, way: "Mild (2) + Box 2" },
  { name: "Accelerated", generation: 13, way: "Mild (2) + Box 2", skill: "Quick", defense: "Quick" },
  { name: "Popcorn table", generation: 14, way: "Mild (2) + Box 2" },
  { name: "Caper", generation: 13, way: "Mild (2) + Box 2" },
  { name: "Mech", generation: 14, way: "Mild (2) + Box 2", defense: "Move" },
];

for (const { name, generation, way, skill = "Shoot", defense = "Athletics" } of GAMES) {
  test(`${name}, on V${generation}: an advantage, invokes from both sides, a consequence and its recovery`, async ({
    openTable,
  }) => {
    const table = await openTable({ generation });
    const { gm, player1 } = table;
    const isMech = name === "Mech";
    const invoke = isMech ? 1 : 2;
    const { kit, voss } = await seatFateTable(table, name);
    // Both rate everything that is rolled at +2, so that only the dice and the invokes differ.
    const skills = Object.fromEntries(
      ["shoot", "athletics", "fight", "quick", "move", "notice", "operate"].map((key) => [key, 2]),
    );
    const others = Object.fromEntries(
      ["careful", "clever", "flashy", "forceful", "sneaky", "physique"].map((key) => [key, 0]),
    );
    for (const uuid of [kit, voss]) await edit(table, uuid, { "system.skills": { ...skills, ...others } });
    /** Each is what the roll comes to, less 2. */
    const script = (...sums) =>
      isMech
        ? table.scriptTens(...sums.map((sum) => [0, 1, 2, 3].map((die) => (die < sum + 2 ? 10 : 1))))
        : nextDice(table, ...sums);
    const roll = async (seat, choose) => {
      await choose(panelOf(seat));
      await button(panelOf(seat), /^Roll$/).click();
      await expect(panelOf(seat)).toHaveCount(0);
      await seat.closeWindows();
    };
    const open = async (seat, uuid) => skillOn(await seat.openSheet(uuid), skill).click();
    await api(gm, "startFight");

    if (isMech) {
      await button(await openTools(player1), "Make a mech").click();
      await expect(player1.page.locator(".fm-sheet")).toContainText("Its pilot rolls their own skills");
      await player1.closeWindows();
      await button(await openTools(player1), "Get in").click();
      await expect(barOf(gm)).toContainText(`${KIT} is aboard Kit Mallory's Mech`);
      await edit(table, voss, { "system.house.scale": 2 });
    }

    await script(1);
    await open(player1, kit);
    await roll(player1, async (panel) => {
      await panel.getByRole("radio", { name: "Create an Advantage" }).check();
      await panel.getByLabel("Aspect's name").fill("Smoke <Everywhere>");
      await panel.getByRole("radio", { name: /\(\+2\)/ }).check();
    });
    await expect(button(dockOf(gm), "Smoke <Everywhere>")).toContainText("1 free for the heroes");

    await script(1, 0);
    await open(player1, kit);
    await roll(player1, (panel) => panel.getByLabel("Target").selectOption(voss));
    const attack = player1.lastCard();
    await expect(button(attack, /^Smoke <Everywhere>/)).toContainText(`+${invoke}: a hit of ${1 + invoke}`);
    await button(attack, /^Smoke <Everywhere>/).click();
    await expect(attack).toContainText(`A hit of ${1 + invoke}`);
    await expect(button(dockOf(gm), "Smoke <Everywhere>")).not.toContainText("free");

    await script(2, invoke - 2);
    await open(gm, voss);
    await roll(gm, (panel) => panel.getByLabel("Target").selectOption(kit));
    await button(slipsOf(player1), `Defend with ${defense}`).click();
    await button(gm.lastCard(), "Invoke an aspect").click();
    const [, trouble] = await readApi(gm, "aspects", kit);
    await button(overviewOf(gm), `${trouble.text}: +${invoke}: a hit of 4`).click();
    await gm.closeWindows();

    await expect(slipsOf(player1)).toContainText("must absorb 4");
    await button(slipsOf(player1), way).click();
    await slipsOf(player1).getByLabel("Name the consequence").fill("Grazed");
    await button(slipsOf(player1), "Take it").click();
    await expect(button(dockOf(gm), "Grazed")).toContainText("1 free for the opposition");

    const endScene = async () => {
      await useTool(gm, "End scene");
      await answerDialog(gm, "End scene");
      await table.settled();
    };
    await endScene();
    await expectEverywhere(table, kit, { chips: 4 });
    await expect(button(dockOf(player1), "Smoke <Everywhere>")).toHaveCount(0);

    await button(await openTools(player1), "Grazed").click();
    await button(overviewOf(player1), "Treat it").click();
    await (isMech ? table.scriptTens(Array(8).fill(1)) : nextDice(table, 0));
    await roll(player1, (panel) => panel.getByLabel("Modifier").fill("9"));
    await slipsOf(player1).getByLabel("What is it called now?").fill("Patched Up");
    await button(slipsOf(player1), "Rename it").click();
    await endScene();
    await expect(button(barOf(player1), "Patched Up")).toBeVisible();
    await endScene();
    await expect(cardWith(player1, "End of the scene")).toContainText("is clear of a consequence. Patched Up");
    await expect(button(dockOf(player1), "Patched Up")).toHaveCount(0);
  });
}
