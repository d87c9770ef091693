import { join } from "node:path";
import { buildAddOns } from "./build/add-ons";
import { runCommand } from "./build/command";
import { BUILT_MODULES } from "./build/packages";
import { ROOT } from "./build/project";

await runCommand(async () => {
  for (const folder of await buildAddOns(join(ROOT, BUILT_MODULES))) console.log(`Built ${folder}`);
});
