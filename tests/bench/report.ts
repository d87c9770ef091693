import { appendFileSync } from "node:fs";

/** Adds to the file that tools/bench.ts reads. */
export function report(figures) {
  appendFileSync(process.env.BENCH_FIGURES, `${JSON.stringify(figures)}\n`);
}
