import { defineConfig } from "@playwright/test";
import { LAUNCH } from "../support/game.js";

export default defineConfig({
  forbidOnly: true,
  outputDir: "../../target/browser-tests",
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: LAUNCH, locale: "en-GB" },
});
