import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, UserError } from "./command";
import { SYSTEM } from "./packages";

/** A source checkout has the same manifest, so that alone does not make a folder safe to replace. */
export function isBuiltSystem(folder: string, shipped = SYSTEM): boolean {
  const has = (name: string): boolean => existsSync(join(folder, name));
  const isCheckout = has(".git") || has("package.json");
  if (isCheckout || !shipped.esmodules.every(has)) return false;
  try {
    return JSON.parse(readFileSync(join(folder, shipped.manifestFile), "utf8")).id === shipped.id;
  } catch {
    return false;
  }
}

export function assertReplaceable(target: string, shipped = SYSTEM): void {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return;
  if (stats.isSymbolicLink()) {
    throw new UserError(`${target} is a link to somewhere else. Nothing was changed. Remove the link and try again.`);
  }
  if (stats.isDirectory() && (readdirSync(target).length === 0 || isBuiltSystem(target, shipped))) return;
  throw new UserError(
    `${target} holds something other than a build of ${shipped.title}. Nothing was changed. ` +
      "Move it away or choose another folder.",
  );
}

/** Copies beside the target and then swaps by renaming, so that the target is never a half copy. `kept` are files of the target to carry over. */
export function replaceSystemFolder(
  source: string,
  target: string,
  kept: readonly string[] = [],
  shipped = SYSTEM,
): void {
  assertReplaceable(target, shipped);
  let scratch: string | undefined;
  try {
    mkdirSync(dirname(target), { recursive: true });
    scratch = mkdtempSync(join(dirname(target), `.${shipped.id}-`));
    cpSync(source, join(scratch, "new"), { recursive: true });
    for (const file of kept)
      cpSync(join(target, file), join(scratch, "new", file), { verbatimSymlinks: true, recursive: true });
    swap(join(scratch, "new"), target, join(scratch, "old"));
  } catch (error) {
    throw new UserError(
      `Could not write ${target}: ${messageOf(error)}\n` +
        "Check that you may write there, close Foundry if it is running, and try again.",
    );
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

function swap(replacement: string, target: string, backup: string): void {
  const replacing = existsSync(target);
  if (replacing) renameSync(target, backup);
  try {
    renameSync(replacement, target);
  } catch (error) {
    if (replacing) renameSync(backup, target);
    throw error;
  }
}
