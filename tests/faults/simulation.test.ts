// A short version of `npm run test:faults`.
import { expect, test } from "vitest";
import { D20 } from "./d20/scenario";
import { shortfalls } from "./quotas";
import { simulateTable, Totals } from "./simulation";
import { settingsOfGame } from "./table-config";

const SEEDS = [1, 2, 3, 4, 5, 6];
const ON_A_BUSY_MACHINE_MS = 300_000;

test(
  "random commands and faults leave every pile and pool as the cards say",
  { timeout: ON_A_BUSY_MACHINE_MS },
  async () => {
    const all = new Totals();
    for (const seed of SEEDS) {
      const { problems, totals } = await simulateTable({ seed });
      expect(problems, `npm run test:faults -- --seed ${seed} --commands 250 --trace`).toEqual([]);
      all.addAll(totals);
    }
    expect(shortfalls(all)).toEqual([]);
  },
);

test(
  "in the Fate games they leave every invoke and consequence as the cards say",
  { timeout: ON_A_BUSY_MACHINE_MS },
  async () => {
    const all = new Totals();
    for (const [seed, game] of ["condensed", "core", "popcornTable"].entries()) {
      const { problems, totals } = await simulateTable({ seed, settings: settingsOfGame(game) });
      expect(problems, game).toEqual([]);
      all.addAll(totals);
    }
    const acts = [
      "aspects: invoke",
      "aspects: strike",
      "aspects: accept",
      "consequences: absorb",
      "consequences: treat",
    ];
    expect(acts.filter((act) => all.accepted.of(act) === 0)).toEqual([]);
  },
);

test(
  "with the d20 module they leave Vitality, Mana, action points and the clock as the cards say",
  { timeout: 2 * ON_A_BUSY_MACHINE_MS },
  async () => {
    const all = new Totals();
    for (const seed of SEEDS) {
      const { problems, totals } = await simulateTable({ seed, scenario: D20 });
      expect(problems, `npm run test:faults -- --with d20 --seed ${seed} --commands 250 --trace`).toEqual([]);
      all.addAll(totals);
    }
    expect(shortfalls(all, { commands: D20.commands })).toEqual([]);
  },
);

test("a seed replays exactly", { timeout: ON_A_BUSY_MACHINE_MS }, async () => {
  const first = [];
  const second = [];
  for (const lines of [first, second])
    await simulateTable({ seed: 5, commands: 25, trace: (line) => lines.push(line) });
  expect(first.length).toBeGreaterThan(25);
  expect(second).toEqual(first);
});
