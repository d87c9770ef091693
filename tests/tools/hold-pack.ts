import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

const HOLDER = `
  const database = new (require("classic-level").ClassicLevel)(process.argv[1]);
  database.open().then(() => console.log("open"));
  process.stdin.on("end", () => database.close()).resume();`;

/** Opens a pack in another process, as a running Foundry does, and returns a function that closes it. */
export async function holdPack(pack: string) {
  const holder = spawn(process.execPath, ["-e", HOLDER, pack], { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(holder, "close");
  const release = async () => {
    holder.stdin.end();
    await closed;
  };
  onTestFinished(release);
  await once(holder.stdout, "data");
  return release;
}
