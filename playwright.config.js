import { defineConfig } from "@playwright/test";
import { quickLaunchOptions } from "./tests/support/chromium.js";

// Whoever is watching wants to hear of a failure soon. CI may be a slow machine, and nobody waits for it.
const patience = process.env.CI ? 60_000 : 10_000;

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: patience },
  reporter: "list",
  use: { launchOptions: quickLaunchOptions, locale: "en-GB", serviceWorkers: "block", actionTimeout: patience },
});
