import { defineConfig } from "@playwright/test";
import tableTests from "../../playwright.config";

export default defineConfig({
  ...tableTests,
  testDir: ".",
  outputDir: "../../.cache/bench-runs",
  workers: 1,
  timeout: 900_000,
});
