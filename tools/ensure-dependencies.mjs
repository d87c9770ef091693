// Runs before anything is installed, so it is plain JavaScript and imports only from Node.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ version?: string, integrity?: string, optional?: boolean }} LockedPackage */

const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..");

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {void} */
function checkNode() {
  const { engines } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const needed = engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(needed, "en", { numeric: true }) < 0) {
    fail(`This needs Node ${needed} or later, and you have ${process.versions.node}. Get it from https://nodejs.org.`);
  }
}

/**
 * @param {string} lockfile
 * @returns {Record<string, LockedPackage> | undefined} The packages by folder, unless the file is unreadable.
 */
function readPackages(lockfile) {
  try {
    return JSON.parse(readFileSync(join(ROOT, lockfile), "utf8")).packages;
  } catch {
    return undefined;
  }
}

/** @returns {boolean} Whether npm's own record of node_modules agrees with the lockfile and with the disk. */
function isUpToDate() {
  const wanted = readPackages("package-lock.json");
  const installed = readPackages("node_modules/.package-lock.json");
  if (!wanted || !installed) return false;
  return Object.entries(wanted).every(([folder, locked]) => {
    // The lockfile lists the project itself under "".
    if (folder === "") return true;
    const found = installed[folder];
    // npm leaves out the optional packages that are built for other platforms.
    if (!found) return locked.optional === true;
    const isSameRelease = found.version === locked.version && found.integrity === locked.integrity;
    return isSameRelease && existsSync(join(ROOT, folder));
  });
}

/** @returns {void} */
function install() {
  console.log("Installing dependencies with npm ci...");
  // The shell finds npm.cmd on Windows. The log level undoes the -s that npm passes down, which would hide errors.
  // The last two flags undo those inherited from "npm pack --dry-run" and "npm install --global <git address>".
  const command =
    "npm ci --include=dev --include=optional --no-audit --no-fund --loglevel=error --no-dry-run --no-global";
  const env = { ...process.env, FIELD_MANUAL_DEPENDENCIES_ONLY: "1" };
  const { status } = spawnSync(command, { cwd: ROOT, env, stdio: "inherit", shell: true });
  if (status !== 0) fail("The dependencies could not be installed. See npm's message above, then try again.");
}

checkNode();
if (!isUpToDate()) install();
