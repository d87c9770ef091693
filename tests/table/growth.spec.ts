// Work must grow no faster than the job. These count it; `npm run bench` times it.
import { expect, test } from "./driver";
import { crowdedTable, grownTo } from "./crowds";
import { api, button, expectEverywhere, ownSkills, setRules } from "./play";

/** How many characters the GM's tab builds, and how many cards it reads and draws, during `act`. */
async function workOf(table, act) {
  await table.settled();
  await table.gm.page.evaluate(() => {
    const isCounting = "work" in window;
    window.work = { characters: 0, cardsRead: 0, cardsDrawn: 0 };
    const count = (name, holder, method, counts = () => true) => {
      const original = holder[method];
      holder[method] = function (...details) {
        if (counts(...details)) window.work[name] += 1;
        return original.apply(this, details);
      };
    };
    if (isCounting) return;
    count("characters", CONFIG.Actor.dataModels.mook.prototype, "toCharacter");
    count("cardsRead", CONFIG.ChatMessage.dataModels.roll.prototype, "toCard");
    for (const method of ["getTemplate", "renderTemplate"])
      count("cardsDrawn", foundry.applications.handlebars, method, (path) => path.endsWith("rolls/card.hbs"));
  });
  await act();
  await table.settled();
  return table.gm.page.evaluate(() => window.work);
}

for (const [name, rules] of Object.entries({
  "the plain game": {},
  "approach order": { dicePool: {}, approachOrder: {} },
})) {
  test(`in ${name}, an attack builds each combatant only a few times`, async ({ openTable }) => {
    const { table, kit, crowd } = await crowdedTable(openTable, 30);
    await setRules(table, rules);
    await api(table.gm, "startFight");
    const { characters } = await workOf(table, () => api(table.gm, "roll", kit, "shoot", { targets: [crowd[0]] }));
    expect(characters).toBeGreaterThan(0);
    expect(characters).toBeLessThan(20 * crowd.length);
  });
}

test("an attack on many builds each target only a few times", async ({ openTable }) => {
  const { table, kit, crowd } = await crowdedTable(openTable, 40);
  const { characters } = await workOf(table, () => api(table.gm, "roll", kit, "shoot", { targets: crowd }));
  await expectEverywhere(table, crowd.at(-1), { grit: 98 });
  expect(characters).toBeLessThan(30 * crowd.length);
});

test("an attack draws no old card again", async ({ openTable }) => {
  const { table, kit, crowd } = await crowdedTable(openTable, 1);
  for (let roll = 0; roll < 30; roll++) await api(table.gm, "roll", kit, "pilot", { difficulty: 2 });
  const { cardsDrawn } = await workOf(table, () => api(table.gm, "roll", kit, "shoot", { targets: crowd }));
  expect(cardsDrawn).toBeGreaterThan(0);
  expect(cardsDrawn).toBeLessThan(15);
});

test("Undo, or deleting a line, does not read a long log", async ({ openTable }) => {
  const { table: first, kit } = await crowdedTable(openTable, 1);
  await api(first.gm, "roll", kit, "pilot", { difficulty: 2 });
  await api(first.gm, "endScene");
  const saved = first.savedWorld();
  const ChatMessage = grownTo(saved.ChatMessage, saved.ChatMessage.at(-2), 2000);
  const table = await openTable({ users: ["gm"], world: { ...saved, ChatMessage } });
  const { gm } = table;
  await api(gm, "roll", kit, "pilot", { plusOne: true });
  const { cardsRead } = await workOf(table, async () => {
    await button(gm.lastCard(), "Undo").click();
    await expectEverywhere(table, kit, { chips: 5 });
    await gm.page.evaluate(async () => void (await game.messages.contents[0].delete()));
  });
  expect(cardsRead).toBeGreaterThan(0);
  expect(cardsRead).toBeLessThan(500);
});

test("a card does not copy the table's own list of skills", async ({ openTable }) => {
  const { table, kit } = await crowdedTable(openTable, 1);
  const sizeOfRoll = async () => {
    await api(table.gm, "roll", kit, "pilot");
    return JSON.stringify(table.savedWorld().ChatMessage.at(-1).system).length;
  };
  const plain = await sizeOfRoll();
  await setRules(table, { skillLists: { list: "own", own: ownSkills(100, "pilot") } });
  expect(await sizeOfRoll()).toBeLessThan(plain + 300);
});
