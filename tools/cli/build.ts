// Makes the three folders that the npm package holds.
import { join } from "node:path";
import { runCommand } from "../build/command";
import { ROOT } from "../build/project";
import { buildSystem } from "../build/system";
import { bundleCli } from "./bundle";
import { bundleTypes } from "./types";

await runCommand(async () => {
  await buildSystem(join(ROOT, "dist"));
  await bundleCli(join(ROOT, "cli"));
  bundleTypes(join(ROOT, "types"));
});
