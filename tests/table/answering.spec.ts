// The roll panel answers whatever waits for its roller, however the roll was begun.
import { expect, test } from "./driver";
import {
  api,
  barOf,
  bringIn,
  button,
  DEZ,
  drawerOf,
  edit,
  expectEverywhere,
  KIT,
  nextDice,
  panelOf,
  readApi,
  skillOn,
  slipOf,
  slipsOf,
} from "./play";

async function seatKit(openTable) {
  const table = await openTable({ sidebarShut: true });
  const { gm, player1: player } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const { actorUuid: gunmen } = await gm.dropActor("opposition", "Gunmen");
  const roll = async (...dice) => {
    await nextDice(table, ...dice);
    await button(panelOf(player), /^Roll$/).click();
    await expect(panelOf(player)).toHaveCount(0);
    await table.settled();
  };
  return { table, gm, player, kit, gunmen, roll };
}

const skillInDock = (seat, skill) => skillOn(barOf(seat), skill);

test("a request is answered from a Knack, from a panel already open, and from a changed skill", async ({
  openTable,
}) => {
  const { table, gm, player, kit, roll } = await seatKit(openTable);
  const ask = async () => {
    await api(gm, "requestRoll", [kit], { skill: "pilot", difficulty: 2 });
    await expect(slipOf(player, `${KIT} has been asked`)).toBeAttached();
  };
  const ways = [
    async () => {
      await ask();
      await button(barOf(player), "Knacks").click();
      await button(drawerOf(player), "Use Born in a Squall").click();
    },
    async () => {
      await skillInDock(player, "Pilot").click();
      await ask();
    },
    async () => {
      await ask();
      await skillInDock(player, "Athletics").click();
      await panelOf(player).getByLabel("Skill", { exact: true }).selectOption("pilot");
    },
  ];
  for (const begin of ways) {
    await begin();
    await expect(panelOf(player).getByLabel("The GM asks for a roll")).toBeChecked();
    await roll(0);
    expect(await readApi(player, "waiting")).toEqual([]);
    await expect(barOf(gm)).toContainText("Success");
  }
  await expectEverywhere(table, kit, { chips: 5 });
});

test("with a token targeted, a shift-click on the requested skill answers the request", async ({ openTable }) => {
  const { table, gm, player, kit, gunmen } = await seatKit(openTable);
  await api(gm, "requestRoll", [kit], { skill: "shoot", difficulty: 2 });
  await player.target("Gunmen");
  await nextDice(table, 1);
  await skillInDock(player, "Shoot").click({ modifiers: ["Shift"] });
  await expect(barOf(gm)).toContainText("Success");
  expect(await readApi(player, "waiting")).toEqual([]);
  await expectEverywhere(table, gunmen, { grit: 4 });
});

test("Defend in a panel opened earlier answers the attack, with the +1 that was ticked on it", async ({
  openTable,
}) => {
  const { table, gm, player, kit, gunmen, roll } = await seatKit(openTable);
  await skillInDock(player, "Athletics").click();
  await panelOf(player).getByRole("radio", { name: "Defend" }).check();
  await expect(panelOf(player).getByRole("alert")).toContainText("Nothing is attacking");
  await nextDice(table, 2);
  await api(gm, "roll", gunmen, "shoot", { targets: [kit] });
  await slipsOf(player).getByLabel("+1 for a chip").press("Space");
  await expect(panelOf(player).getByLabel("+1 for a chip")).toBeChecked();
  await roll(0);
  await expectEverywhere(table, kit, { grit: 5, chips: 4 });
  expect(await readApi(player, "waiting")).toEqual([]);
});

test("an attack that asked for help keeps its choices, though its panel was closed", async ({ openTable }) => {
  const { table, gm, player, kit, gunmen, roll } = await seatKit(openTable);
  await bringIn(table, "heroes", DEZ);
  await player.target("Gunmen");
  await skillInDock(player, "Shoot").click();
  await panelOf(player).getByLabel("What I do").fill("I shoot out <i>the</i> lights");
  await panelOf(player).getByLabel("+1 for a chip").check();
  await button(panelOf(player), "Ask for help").click();
  await button(slipsOf(gm), /help/).click();
  await player.closeWindows();
  await player.clearTargets();
  await player.reload();
  await button(slipsOf(player), /Roll/).click();
  await roll(-2, 0);
  await expectEverywhere(table, gunmen, { grit: 3 });
  await expectEverywhere(table, kit, { chips: 4 });
  await expect(gm.lastCard()).toContainText("I shoot out <i>the</i> lights");
});

test("the panel says at once that a hero cannot act", async ({ openTable }) => {
  const { table, player, kit } = await seatKit(openTable);
  await skillInDock(player, "Pilot").click();
  await expect(panelOf(player).getByRole("alert")).toHaveCount(0);
  await edit(table, kit, { "system.grit.value": 0 });
  await expect(panelOf(player).getByRole("alert")).toContainText(`${KIT} can take no further part`);
});

test("a request is not passed over for an attack that was guessed, or that had asked for help", async ({
  openTable,
}) => {
  const { table, gm, player, kit, gunmen, roll } = await seatKit(openTable);
  const ask = () => api(gm, "requestRoll", [kit], { skill: "shoot", difficulty: 2 });
  await player.target("Gunmen");
  await skillInDock(player, "Shoot").click();
  await expect(panelOf(player).getByRole("radio", { name: "Attack" })).toBeChecked();
  await ask();
  await expect(panelOf(player).getByLabel("The GM asks for a roll")).toBeChecked();
  await roll(1);
  expect(await readApi(player, "waiting")).toEqual([]);

  await bringIn(table, "heroes", DEZ);
  await skillInDock(player, "Shoot").click();
  await button(panelOf(player), "Ask for help").click();
  await table.settled();
  await player.closeWindows();
  await ask();
  await skillInDock(player, "Shoot").click({ modifiers: ["Shift"] });
  await expect(panelOf(player).getByLabel("The GM asks for a roll")).toBeVisible();
  await expectEverywhere(table, gunmen, { grit: 4 });
  await player.closeWindows();
  await button(slipsOf(player), "Never mind").click();
  await expect(slipsOf(player)).toHaveCount(1);
});
