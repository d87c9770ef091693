import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell comes first: it opens a tab with a fraction of the work. */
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

function combine(folders: (string | undefined)[], files: string[]): string[] {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? path.join(folder, file) : [])));
}

function installedBrowser(): string | undefined {
  const { PATH = "", PROGRAMFILES, "PROGRAMFILES(X86)": PROGRAMFILES_X86, LOCALAPPDATA } = process.env;
  const macPrograms = MAC_APPLICATIONS.map((name) => `${name}.app/Contents/MacOS/${name}`);
  return [
    ...combine(PATH.split(path.delimiter), COMMANDS),
    ...combine([PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA], WINDOWS_PROGRAMS),
    ...combine(["/Applications", path.join(homedir(), "Applications")], macPrograms),
    chromium.executablePath(),
  ].find((candidate) => existsSync(candidate));
}

function run(command: string, ...options: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, options, { stdio: "inherit", env }).status === 0;
}

function installWithApt(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return undefined;
  if (!run("apt-get", "update")) return undefined;
  ["chromium-headless-shell", "chromium"].some((name) =>
    run("apt-get", "install", "--yes", "--no-install-recommends", name),
  );
  return installedBrowser();
}

function installWithPlaywright(): string | undefined {
  run(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
  return installedBrowser();
}

/** The path of a Chrome, Chromium or Edge to test with. It installs one if it must, and throws if it cannot. */
function findBrowser(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is "${chosen}", but there is no such file.`);
  const browser = chosen || (installedBrowser() ?? installWithApt() ?? installWithPlaywright());
  if (browser) return browser;
  throw new Error(
    "The browser tests need Chrome, Chromium or Edge, and none could be found or installed. " +
      'Install one (or run "npx playwright install chromium"), or set CHROME_PATH to its program file.',
  );
}

export default function provideBrowser(): void {
  process.env.CHROME_PATH = findBrowser();
}
