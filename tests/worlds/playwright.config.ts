import { defineConfig } from "@playwright/test";
import tableTests from "../../playwright.config";

export default defineConfig({
  ...tableTests,
  testDir: ".",
  outputDir: "../../.cache/world-runs",
  timeout: 600_000,
  expect: { timeout: 60_000 },
});
