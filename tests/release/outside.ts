// Folders outside the checkout, and commands run in them as a user would.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../tools/build/project";

/** Without what `npm run` adds, above all the checkout's tools on the PATH. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD$|SYSTEM_DIR$|GIT_)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(join("node_modules", ".bin")))
    .join(delimiter),
};

export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env: USER_ENV, maxBuffer: 2 ** 24 })).stdout.trim();
}

export function folderIn(parent: string, path: string): string {
  mkdirSync(join(parent, path), { recursive: true });
  return join(parent, path);
}

/** Commits the checkout as it stands, edits included, to a new repository with nothing installed or built. */
export async function copyCheckout(repository: string): Promise<void> {
  const files = (await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  await run(repository, "git", "init");
  await run(repository, "git", "add", "--all");
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((setting) => [
    "-c",
    setting,
  ]);
  await run(repository, "git", ...settings, "commit", "--quiet", "--message", "Copy the checkout");
}
