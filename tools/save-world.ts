// Plays a scripted game in the preview, and saves the world as the test fixture for the current data format.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { FORMAT } from "../src/data/format";
import { runCommand, UserError } from "./build/command";
import { ROOT } from "./build/project";
import { FORMAT_TABLE, isReleased, savedWorldFile } from "./saved-worlds";

await runCommand(async () => {
  const options = process.argv.slice(2);
  if (options.some((option) => option !== "--force")) throw new UserError("The only option is --force.");
  const file = savedWorldFile(FORMAT);
  const wouldOverwrite = existsSync(join(ROOT, file));
  const released = isReleased(FORMAT, readFileSync(join(ROOT, FORMAT_TABLE), "utf8"));
  if (wouldOverwrite && released && !options.includes("--force")) {
    throw new UserError(
      `${FORMAT_TABLE} does not list format ${FORMAT} as unreleased, so ${file} represents users' existing worlds. ` +
        "Nothing was changed. Add a new format, or overwrite it with: npm run save-world -- --force",
    );
  }
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const env = { ...process.env, SAVE_WORLD_AS: file };
  const { status } = spawnSync(process.execPath, [playwright, "test", "-c", "tests/worlds"], {
    cwd: ROOT,
    env,
    stdio: "inherit",
  });
  if (status !== 0) throw new UserError(`The scripted game failed, so ${file} was not saved.`);
  console.log(`Saved ${file}`);
});
