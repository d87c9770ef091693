import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

// Each test waits for npm to install and build from nothing.
export default defineConfig(base, {
  testDir: ".",
  outputDir: process.env.PW_OUTPUT || "../../test-results",
  workers: 1,
  timeout: 900_000,
});
