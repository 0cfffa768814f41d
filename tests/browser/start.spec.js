import { pathToFileURL } from "node:url";
import { DIST } from "../support/server.js";
import { expect, expectAccessible, test } from "./fixtures.js";

test.use({ allowedErrors: /Failed to load resource/ });

for (const file of ["**/*.wasm", "**/tictac.js"]) {
  test(`when ${file} cannot load, the page says why and offers a reload`, async ({ game, page }) => {
    await page.route(file, (route) => route.fulfill({ status: 404 }));
    await page.goto(game.url);
    await expect(page.locator("#boot-failed")).toBeVisible();
    await expect(page.locator("#boot-cause")).toContainText(/fetch/i);
    expect(await game.state()).toBeNull();
    await expectAccessible(page);

    await page.unroute(file);
    await page.click("#reload");
    await game.ready();
    await expect(page.locator("#boot")).toBeHidden();
  });
}

for (const path of ["index.html", "../index.html"]) {
  test(`dist/${path}, opened as a file, says what to do`, async ({ page }) => {
    await page.goto(pathToFileURL(`${DIST}/${path}`).href);
    await expect(page.locator("#boot")).toHaveCSS("opacity", "1");
    await expect(page.locator("#boot-idle")).toBeVisible();
    await expect(page.locator("#boot-idle")).toContainText("cargo xtask serve");
    await expect(page.locator("#restart")).toBeHidden();
  });
}
