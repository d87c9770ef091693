// Makes the four folders that the npm package holds.
import { join } from "node:path";
import { buildAddOns } from "../build/add-ons";
import { runCommand } from "../build/command";
import { BUILT_MODULES } from "../build/packages";
import { ROOT } from "../build/project";
import { buildSystem } from "../build/system";
import { bundleCli } from "./bundle";
import { bundleTypes } from "./types";

await runCommand(async () => {
  await buildSystem(join(ROOT, "dist"));
  await buildAddOns(join(ROOT, BUILT_MODULES));
  await bundleCli(join(ROOT, "cli"));
  bundleTypes(join(ROOT, "types"));
});
