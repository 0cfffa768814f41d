import { expect, expectAccessible, test } from "./fixtures.js";

test("no request leaves the site, and no cookie is set", async ({ game, page, context }) => {
  const urls = [];
  context.on("request", (request) => urls.push(request.url()));
  await game.open();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await game.reach("x-won");
  await game.inOptions(() => page.click("#share"));
  expect(urls.length).toBeGreaterThan(5);
  expect(urls.filter((url) => !url.startsWith(game.url))).toEqual([]);
  expect(await context.cookies()).toEqual([]);
});

test("all that play needs is named in the HTML", async ({ game, page }) => {
  await game.open();
  const named = await page.$$eval("link, script", (tags) => tags.map((tag) => tag.href || tag.src));
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.name),
  );
  expect(loaded.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(named).toEqual(expect.arrayContaining(loaded));
});

test.describe("the content security policy", () => {
  test.use({ allowedErrors: /Content Security Policy/ });

  test("stops inline script", async ({ game, page }) => {
    await game.open();
    const ran = await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return window.ran;
    });
    expect(ran).toBeUndefined();
  });
});

test.describe("after a panic", () => {
  test.use({ allowedErrors: /panicked at|unreachable/ });

  test("the page says so and offers a reload, with the game intact", async ({ game, page }) => {
    await game.open("#vs=friend&moves=a1");
    // The game panics when a part of its page is missing.
    await page.locator("#score-x").evaluate((element) => element.remove());
    await game.click("b2");
    await expect(page.locator("#boot-crashed")).toHaveText(/Something went wrong/);
    await expect(page.locator("#reload")).toBeFocused();
    await expectAccessible(page);
    await page.click("#reload");
    await game.ready();
    expect(await game.picture()).toBe("x...o....");
  });
});
