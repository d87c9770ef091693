import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runCommand } from "./build/command";
import { ROOT } from "./build/project";
import { inScratchFolder } from "./build/scratch-folder";
import { assertReplaceable } from "./build/system-folder";
import { DevLoop } from "./dev/loop";
import { Mirror } from "./dev/mirror";
import { findInstallFolder, thisMachine } from "./install/data-folder";

const POLL_MS = 500;

/** In a process of its own, because the build imports the manifest and the data models, and Node would cache them. */
async function buildInto(folder: string): Promise<boolean> {
  const env = { ...process.env, SYSTEM_DIR: folder };
  const child = spawn(process.execPath, ["--import", "tsx", "tools/build.ts"], {
    cwd: ROOT,
    env,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const [status] = await once(child, "close");
  return status === 0;
}

await runCommand(async () => {
  const target = findInstallFolder("npm run dev --", process.argv.slice(2), thisMachine());
  assertReplaceable(target);
  console.log(`Building into ${target} as files change. Press Ctrl+C to stop.`);
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop.abort());
  const log = (message: string): void => {
    if (!stop.signal.aborted) console.log(`${new Date().toLocaleTimeString()}  ${message}`);
  };
  await inScratchFolder(async (scratch) => {
    const built = join(scratch, "system");
    const loop = new DevLoop({ root: ROOT, mirror: new Mirror(built, target), build: () => buildInto(built), log });
    while (!stop.signal.aborted) {
      await loop.step();
      await sleep(POLL_MS);
    }
  });
});
