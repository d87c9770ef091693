import { join } from "node:path";
import { runCommand } from "./build/command";
import { ROOT } from "./build/project";
import { inScratchFolder } from "./build/scratch-folder";
import { buildSystem } from "./build/system";
import { parseReleaseUrls, ZIP_NAME } from "./release/urls";
import { writeRelease } from "./release/archive";

await runCommand(async () => {
  const urls = parseReleaseUrls(process.argv.slice(2));
  const out = join(ROOT, "release");
  // Built afresh, because dist/ may hold extra files, or packs that Foundry has opened.
  await inScratchFolder(async (scratch) => {
    const built = join(scratch, "system");
    await buildSystem(built);
    writeRelease(built, out, urls);
  });
  console.log(`Wrote ${ZIP_NAME} and system.json in ${out}`);
  console.log(
    urls
      ? `Foundry will look for them at\n  ${urls.download}\n  ${urls.manifest}`
      : "No address was given, so this release is installed by unzipping it, and Foundry cannot update it.",
  );
});
