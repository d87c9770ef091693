import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These start processes, run the compiler or simulate a network, so `npm run check` leaves them out. */
const SLOW = ["tests/{faults,tools}/**/*.test.ts", "tests/contracts/{adventure,foundry}.test.ts"];

/** An add-on game takes the place of the system's own for as long as the source stays loaded. */
const ADD_ON = ["tests/d20/**/*.test.ts"];

export default defineConfig({
  test: {
    // The default leaves one core free, which on two cores doubles the time.
    maxWorkers: availableParallelism(),
    // Only to end a test that hangs. The default of 5 s would time the machine.
    testTimeout: 60_000,
    projects: [
      // Loading the source anew for each file would take longer than the tests do.
      {
        extends: true,
        test: { name: "pure", include: ["tests/**/*.test.ts"], exclude: [...SLOW, ...ADD_ON], isolate: false },
      },
      { extends: true, test: { name: "add-on", include: ADD_ON, benchmark: { include: [] } } },
      { extends: true, test: { name: "slow", include: SLOW, benchmark: { include: [] } } },
    ],
  },
});
