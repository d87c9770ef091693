import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell comes first: it opens a tab much faster than a full browser. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const WINDOWS_PROGRAMS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const MAC_APPLICATIONS = ["Google Chrome", "Chromium", "Microsoft Edge"];

/** The path of each file in each folder. A folder from an unset or empty environment variable is skipped. */
function pathsIn(folders: (string | undefined)[], files: string[]): string[] {
  const setFolders = folders.filter((folder): folder is string => Boolean(folder));
  return files.flatMap((file) => setFolders.map((folder) => path.join(folder, file)));
}

function installedBrowser(): string | undefined {
  const { PATH = "", PROGRAMFILES, "PROGRAMFILES(X86)": PROGRAMFILES_X86, LOCALAPPDATA } = process.env;
  const macPrograms = MAC_APPLICATIONS.map((name) => `${name}.app/Contents/MacOS/${name}`);
  return [
    ...pathsIn(PATH.split(path.delimiter), COMMANDS),
    ...pathsIn([PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA], WINDOWS_PROGRAMS),
    ...pathsIn(["/Applications", path.join(homedir(), "Applications")], macPrograms),
    chromium.executablePath(),
  ].find((candidate) => existsSync(candidate));
}

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: "inherit", env }).status === 0;
}

function installWithApt(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return undefined;
  if (!run("apt-get", "update")) return undefined;
  for (const name of ["chromium-headless-shell", "chromium"]) {
    const succeeded = run("apt-get", "install", "--yes", "--no-install-recommends", name);
    if (succeeded) break;
  }
  return installedBrowser();
}

function installWithPlaywright(): string | undefined {
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  run(process.execPath, playwright, "install", "chromium");
  return installedBrowser();
}

/** The path of a Chrome, Chromium or Edge to test with. It installs one if it must, and throws if it cannot. */
function findBrowser(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROME_PATH is "${chosen}", but there is no such file.`);
    return chosen;
  }
  const browser = installedBrowser() ?? installWithApt() ?? installWithPlaywright();
  if (browser) return browser;
  throw new Error(
    "The browser tests need Chrome, Chromium or Edge, and none could be found or installed. " +
      'Install one (or run "npx playwright install chromium"), or set CHROME_PATH to its program file.',
  );
}

/** Playwright's global setup. */
export default function provideBrowser(): void {
  process.env.CHROME_PATH = findBrowser();
}
