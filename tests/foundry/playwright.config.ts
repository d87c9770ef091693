import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";
import { runCommand } from "../../tools/build/command";
import { readAddress, requireTestWorld } from "../table/driver/foundry/guard";

/** Those that touch only the system's own interface and Foundry's public globals, but for tests tagged @preview. */
const SPECS = [
  "fight",
  "rolling",
  "sheets",
  "slips",
  "typing",
  "knacks",
  "desk",
  "faults",
  "prompts",
  "turns",
  "forecast",
];

let foundryUrl, generation;
await runCommand(async () => {
  foundryUrl = readAddress(process.env.FOUNDRY_URL);
  generation = await requireTestWorld(foundryUrl);
});
if (process.exitCode) process.exit();

export default defineConfig(base, {
  testDir: "../table",
  testMatch: SPECS.map((name) => `${name}.spec.ts`),
  grepInvert: [/@preview/, new RegExp(`(generation |V)${generation === 13 ? 14 : 13}\\b`)],
  outputDir: process.env.PW_OUTPUT || "../../test-results",
  // There is one world.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: {
    foundryUrl,
    actionTimeout: 45_000,
    screenshot: "only-on-failure",
    // Foundry's board needs WebGL, which a machine with no graphics card has only in software.
    launchOptions: { ...base.use.launchOptions, args: ["--enable-unsafe-swiftshader", "--ignore-gpu-blocklist"] },
  },
});
