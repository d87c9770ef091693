import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./build/project";
import { bundleTypes } from "./cli/types";

/** Each has its own globals: Foundry's, none, Node's and the browser's. */
const PROJECTS = [
  "tsconfig.json",
  "src/rules/tsconfig.json",
  "tools/tsconfig.json",
  "tools/preview/client/tsconfig.json",
  "modules/d20/tsconfig.json",
];

const TSC = join(ROOT, "node_modules/typescript/bin/tsc");

// A module is compiled against the published types, as anyone else's would be.
bundleTypes(join(ROOT, "types"));

for (const project of PROJECTS) {
  const { status } = spawnSync(process.execPath, [TSC, "--project", project], { cwd: ROOT, stdio: "inherit" });
  if (status !== 0) {
    console.error(`The type check failed for ${project}.`);
    process.exitCode = 1;
  }
}
