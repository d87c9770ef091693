// Plays many seeded tables. See docs/dev/faults.md.
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { D20 } from "./d20/scenario";
import { shortfalls } from "./quotas";
import { COMMANDS_PER_TABLE, LONGEST_STALL_MS, simulateTable, Totals } from "./simulation";

const USAGE =
  "Usage: npm run test:faults -- [--commands N] [--seed N] [--longest-stall MS] [--settings JSON] [--with d20] [--trace]";
const PROBLEMS_SHOWN = 5;
/** A shorter run cannot be expected to meet everything. */
const COMMANDS_FOR_QUOTAS = 10_000;

function readOptions() {
  const text = (initial) => ({ type: "string", default: String(initial) });
  const options = {
    commands: text(100_000),
    seed: text(1),
    "longest-stall": text(LONGEST_STALL_MS),
    settings: text("{}"),
    with: text(""),
  };
  try {
    const { values } = parseArgs({ options: { ...options, trace: { type: "boolean" } } });
    const whole = (name, least) => {
      if (/^\d+$/.test(values[name]) && Number(values[name]) >= least) return Number(values[name]);
      throw new Error(`--${name} must be a whole number from ${least}, not "${values[name]}".`);
    };
    if (!["", "d20"].includes(values.with)) throw new Error(`--with takes d20, not "${values.with}".`);
    const plan = {
      scenario: values.with ? D20 : undefined,
      longestStall: whole("longest-stall", 1000),
      settings: JSON.parse(values.settings),
      trace: values.trace && console.log,
    };
    const replayed = ["longest-stall", "settings", "with"].filter((name) => values[name] !== options[name].default);
    const flags = replayed.map((name) => ` --${name} '${values[name]}'`).join("");
    return { commands: whole("commands", 1), firstSeed: whole("seed", 0), plan, flags };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

const { commands, firstSeed, plan, flags } = readOptions();
const tables = Math.ceil(commands / COMMANDS_PER_TABLE);
const commandsFor = (index) => Math.min(COMMANDS_PER_TABLE, commands - index * COMMANDS_PER_TABLE);

/** One process for each core. Each plays the table whose number it is sent, and answers with what came of it. */
if (process.send) {
  process.on("message", async (index) => {
    const { problems, totals } = await simulateTable({
      ...plan,
      seed: firstSeed + index,
      commands: commandsFor(index),
    }).catch((error) => ({
      problems: [error.stack],
      totals: new Totals(),
    }));
    process.send({ problems, totals: { ...totals } });
  });
  process.send("ready");
  await once(process, "disconnect");
  process.exit();
}

const totals = new Totals();
const started = performance.now();
let next = 0;
let played = 0;
let failed = 0;

async function playInChild() {
  const child = fork(import.meta.filename, process.argv.slice(2), { serialization: "advanced" });
  await once(child, "message");
  while (next < tables) {
    const index = next++;
    child.send(index);
    const [{ problems, totals: counted }] = await once(child, "message");
    totals.addAll(counted);
    if (++played % 20 === 0) console.log(`${played} of ${tables} tables played.`);
    if (problems.length === 0) continue;
    failed += 1;
    console.error([`Seed ${firstSeed + index} failed:`, ...problems.slice(0, PROBLEMS_SHOWN)].join("\n  "));
    console.error(
      `  Replay: npm run test:faults -- --seed ${firstSeed + index} --commands ${commandsFor(index)}${flags} --trace`,
    );
  }
  child.disconnect();
}

await Promise.all(Array.from({ length: Math.min(tables, plan.trace ? 1 : availableParallelism()) }, playInChild));

for (const [name, counter] of Object.entries(totals)) console.log(`\n${name}: ${counter.total}\n  ${counter}`);
const lacking =
  commands >= COMMANDS_FOR_QUOTAS ? shortfalls(totals, { long: true, commands: plan.scenario?.commands }) : [];
for (const line of lacking) console.error(line);
const seconds = Math.round((performance.now() - started) / 1e3);
console.log(`\n${tables - failed} of ${tables} tables passed, in ${seconds} s.`);
process.exitCode = failed > 0 || lacking.length > 0 ? 1 : 0;
