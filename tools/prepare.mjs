// npm runs this before it packs the project or installs it from git, and after any install in a checkout.
import { spawnSync } from "node:child_process";

const STEPS = [["tools/ensure-dependencies.mjs"], ["--import", "tsx", "tools/cli/build.ts"]];

// The first step may run npm ci, which runs this script again. The variable makes that inner run do nothing.
if (!process.env.FIELD_MANUAL_DEPENDENCIES_ONLY) {
  for (const step of STEPS) {
    // Progress goes to stderr, because npm prints its own result on stdout.
    const { status } = spawnSync(process.execPath, step, { stdio: ["inherit", process.stderr, process.stderr] });
    if (status !== 0) process.exit(1);
  }
}
