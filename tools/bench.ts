// npm run bench [-- --json]. The figures that need a browser are taken by tests/bench.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { timeForecast } from "./bench/forecast";
import { ROOT } from "./build/project";

const AIMS: Record<string, number> = {
  actions: 3,
  enemyPhaseActions: 8,
  stageActions: 2,
  roundChatPixels: 2000,
  writes: 3,
  overFloor: 1.2,
  growth: 1.2,
  playScripts: 0,
  fightGrowth: 3,
  openCardGrowth: 1.3,
  targetGrowth: 12,
  undoGrowth: 1.3,
  heapGrowthLater: 1.02,
};

function inBrowser(): Record<string, number> | undefined {
  const folder = mkdtempSync(join(tmpdir(), "field-manual-bench-"));
  const file = join(folder, "figures");
  try {
    const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
    // Its progress goes to the error stream, so that only figures are printed.
    const run = spawnSync(process.execPath, [playwright, "test", "-c", "tests/bench"], {
      cwd: ROOT,
      env: { ...process.env, BENCH_FIGURES: file },
      stdio: ["ignore", 2, 2],
    });
    return run.status === 0
      ? Object.assign(
          {},
          ...readFileSync(file, "utf8")
            .trim()
            .split("\n")
            .map((line) => JSON.parse(line)),
        )
      : undefined;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const measured = inBrowser();
if (!measured) {
  console.error("A measurement could not be taken. See above.");
  process.exit(1);
}
const figures = Object.entries({ ...measured, forecastMs: timeForecast() }).map(
  ([key, value]) => [key, Number(value.toFixed(3))] as const,
);
for (const [key, value] of figures) {
  const aim = AIMS[key];
  const verdict = aim === undefined ? "" : `${value <= aim ? "meets" : "MISSES"} the aim of ${aim} or less`;
  console.log(key.padEnd(20), String(value).padStart(10), ` ${verdict}`);
}
if (process.argv.includes("--json")) console.log(JSON.stringify(Object.fromEntries(figures)));
