import { moduleWith } from "../broken-builds";
import { expect, test } from "../driver";
import { flip } from "../house/switches";
import { api, bringIn, cardOf, expectEverywhere, KIT, nextDice, skillOn } from "../play";

function registerFaultyRule() {
  const { RuleKey, offered } = game.system.api.toolkit;
  game.system.api.registerHouseRule({
    id: "slip",
    settings: { extra: ["1", "2"] },
    rule: ({ extra }) => ({ hit: (hit) => ({ ...hit, damage: hit.damage + extra }) }),
    view: {
      vitals: ({ actor }) => [{ text: actor.name }],
      sheetButtons: () => offered(new RuleKey("slip"), { act: "goo", label: "Go" }),
    },
  });
}

test("a module's faulty rule is named once, and play goes on without it @preview", async ({ openTable }) => {
  const table = await openTable({ modules: [moduleWith(registerFaultyRule)], users: ["gm"] });
  const { gm } = table;
  table.expectError(/The house rule "slip" has a fault/);
  const kit = await bringIn(table, "heroes", KIT);
  const gunmen = await bringIn(table, "opposition", "Gunmen");
  await flip(table, "slip");
  await expect(skillOn(await gm.openSheet(kit), "Shoot")).toBeVisible();

  await nextDice(table, 4, -4);
  const shot = await api(gm, "roll", kit, "shoot", { targets: [gunmen] });
  await expect(cardOf(gm, shot)).toContainText("3 Grit damage");
  await expectEverywhere(table, gunmen, { grit: 1 });
  const told = (await gm.notifications()).filter(({ level }) => level === "warning").map(({ text }) => text);
  expect(told.sort()).toEqual([
    expect.stringMatching(/"slip" has a fault.*rule\.hit: result\.damage: .*string/),
    expect.stringMatching(/view\.sheetButtons: The rule has no command "goo"/),
    expect.stringMatching(/view\.vitals: Cannot read/),
  ]);
});
