import { join } from "node:path";
import { runCommand } from "./build/command";
import { ROOT } from "./build/project";
import { inScratchFolder } from "./build/scratch-folder";
import { buildSystem } from "./build/system";
import { addressesFrom, ZIP_NAME } from "./release/addresses";
import { writeRelease } from "./release/archive";

await runCommand(async () => {
  const addresses = addressesFrom(process.argv.slice(2));
  const out = join(ROOT, "release");
  // Built afresh, because dist/ may hold extra files, or packs that Foundry has opened.
  await inScratchFolder(async (scratch) => {
    const built = join(scratch, "system");
    await buildSystem(built);
    writeRelease(built, out, addresses);
  });
  console.log(`Wrote ${ZIP_NAME} and system.json in ${out}`);
  console.log(
    addresses
      ? `Foundry will look for them at\n  ${addresses.download}\n  ${addresses.manifest}`
      : "No address was given, so this release is installed by unzipping it, and Foundry cannot update it.",
  );
});
