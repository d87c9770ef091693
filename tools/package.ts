import { join } from "node:path";
import { buildAddOns } from "./build/add-ons";
import { runCommand } from "./build/command";
import { readModule } from "./build/packages";
import { ROOT } from "./build/project";
import { inScratchFolder } from "./build/scratch-folder";
import { buildSystem } from "./build/system";
import { parseReleaseUrls, ZIP_NAME, releasedManifestName } from "./release/urls";
import { writeRelease } from "./release/archive";

await runCommand(async () => {
  const args = process.argv.slice(2);
  const urls = parseReleaseUrls(args);
  const out = join(ROOT, "release");
  // Built afresh, because dist/ may hold extra files, or packs that Foundry has opened.
  await inScratchFolder(async (scratch) => {
    const built = join(scratch, "system");
    await buildSystem(built);
    writeRelease(built, out, urls);
    for (const folder of await buildAddOns(join(scratch, "modules"))) {
      const addOn = readModule(folder);
      writeRelease(folder, out, parseReleaseUrls(args, addOn), addOn);
      console.log(`Wrote ${addOn.id}.zip and ${releasedManifestName(addOn)} in ${out}`);
    }
  });
  console.log(`Wrote ${ZIP_NAME} and system.json in ${out}`);
  console.log(
    urls
      ? `Foundry will look for them at\n  ${urls.download}\n  ${urls.manifest}`
      : "No address was given, so this release is installed by unzipping it, and Foundry cannot update it.",
  );
});
