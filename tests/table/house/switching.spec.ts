// What switching a rule must not lose.
import { expect, test } from "../driver";
import {
  api,
  bringIn,
  button,
  edit,
  expectEverywhere,
  expectTold,
  KIT,
  nextDice,
  readApi,
  setRules,
  switchOn,
} from "../play";
import { windowOf } from "./switches";

const rulesOn = async (seat) => (await readApi(seat, "houseRules")).map(({ id }) => id).sort();

test("the window saves only what was touched in it", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  await gm.openMenu("House rules");
  await windowOf(gm).getByRole("checkbox", { name: "Scale", exact: true }).check();
  await setRules(table, { stress: {} });
  await switchOn(table, "conceding");
  await button(windowOf(gm), "Save the rules").click();
  await expect.poll(() => rulesOn(gm)).toEqual(["scale", "stress"]);
  await table.settled();
  expect(await gm.page.evaluate(() => game.settings.get(game.system.id, "conceding"))).toBe(true);
});

test("a switch in the ordinary settings that clashes is refused with the reason", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  await setRules(table, { alternating: {} });
  await switchOn(table, "popcorn");
  await expectTold(table.gm, /"Popcorn turns" has been left off.*do not go together/);
  expect(await table.gm.page.evaluate(() => game.settings.get(game.system.id, "popcorn"))).toBe(false);
});

test("the window shows who would fall under another list of skills", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const kit = await bringIn(table, "heroes", KIT);
  await edit(table, kit, { "system.skills": { physique: 4, athletics: 4, nerve: 0 } });
  await edit(table, kit, { "system.grit.value": 1 });
  await gm.openMenu("House rules");
  await windowOf(gm).getByRole("checkbox", { name: "Skill lists" }).check();
  await windowOf(gm).getByRole("combobox", { name: "List" }).selectOption("mech");
  await expect(windowOf(gm).getByRole("status")).toContainText(`With these rules ${KIT} would fall to 0`);
});

test("stress boxes that go off and on ask for no second bad choice", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  await setRules(table, { stress: {} });
  const kit = await bringIn(table, "heroes", KIT);
  await edit(table, kit, { "system.autoDefend": true });
  const voss = await bringIn(table, "opposition", "Dr. Voss");
  await nextDice(table, 4, -4, 4, -4);
  for (let hit = 0; hit < 2; hit++) await api(gm, "roll", voss, "deceit", { targets: [kit] });
  await expectEverywhere(table, kit, { statuses: ["broken"] });
  await setRules(table, {});
  await expectEverywhere(table, kit, { statuses: [] });
  await setRules(table, { stress: {} });
  await expectEverywhere(table, kit, { statuses: ["broken"] });
  expect(table.savedWorld().ChatMessage.filter(({ type }) => type === "breaking")).toMatchObject([
    { system: { state: "open" } },
  ]);
});
