import { bench } from "vitest";
import { HOSTILE } from "./hostile";
import { read } from "./reading";

const once = { iterations: 3, warmupIterations: 1, time: 0, warmupTime: 0 };
const entry =
  "Dr. Voss: Science! +4, Deceit +3, Nerve +3, Grit 4, Resolve 6. Wants: to finish the experiment. Line: will not harm a child.\n";

bench("3 entries", () => void read(entry.repeat(3)));
bench("200 entries", () => void read(entry.repeat(200)), once);
for (const length of [25_000, 100_000]) {
  bench(
    `${HOSTILE.length} hostile texts of ${length} characters`,
    () => HOSTILE.forEach((unit) => read("".padEnd(length, unit))),
    once,
  );
}
