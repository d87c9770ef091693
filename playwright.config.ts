import { availableParallelism } from "node:os";
import path from "node:path";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/table",
  testMatch: "**/*.spec.ts",
  // It sets CHROME_PATH for the workers. Merely reading this file must not install a browser.
  globalSetup: path.join(import.meta.dirname, "tools/find-browser.ts"),
  outputDir: process.env.PW_OUTPUT || "test-results",
  reporter: "list",
  retries: 0,
  workers: Math.min(4, availableParallelism()),
  forbidOnly: Boolean(process.env.CI),
  // Generous, because a test drives several browser tabs and may share a small machine.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000, // Drawing without an emulated graphics card is quicker.
    launchOptions: { executablePath: process.env.CHROME_PATH, args: ["--disable-gpu"] },
  },
});
