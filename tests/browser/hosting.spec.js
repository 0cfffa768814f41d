import { readFileSync } from "node:fs";
import { GamePage } from "../support/game.js";
import { serve } from "../support/server.js";
import { expect, goOffline, install, test } from "./fixtures.js";

test.use({ allowedErrors: /Failed to load resource/ });

const redirect = (response, location) => response.writeHead(301, { location }).end();

for (const [habit, intercept] of Object.entries({
  "redirects the folder to index.html": (path, response) =>
    path.endsWith("/") && redirect(response, "index.html"),
  "redirects index.html to the folder": (path, response) =>
    path.endsWith("/index.html") && redirect(response, "./"),
})) {
  test(`on a host that ${habit}, every visit works, offline too`, async ({ game, page, site }) => {
    site.intercept = intercept;
    await install(game);
    await game.click("b2");
    await game.open();
    await goOffline(site, page);
    for (const address of ["", "index.html"]) {
      await game.open(address);
      expect(await game.count()).toBe(2);
    }
  });
}

test("on a host with no folder index, a shared link opens", async ({ page, site, newDevice }) => {
  site.intercept = (path, response) => path.endsWith("/") && response.writeHead(404).end();
  await install(new GamePage(page, `${site.url}index.html`));
  // An installed app starts at the folder.
  const game = new GamePage(page, site.url);
  await game.open();
  await game.click("b2");
  await game.inOptions(() => page.click("#share"));

  const friend = await newDevice();
  await friend.page.goto(await page.inputValue("#link"));
  await friend.ready();
  expect(await friend.picture()).toBe(await game.picture());
});

test("when the site moves to a new address, visits and their links follow it", async ({
  game,
  page,
  site,
}) => {
  await install(game);
  const moved = await serve();
  site.intercept = (path, response) => redirect(response, new URL(path, moved.url).href);
  await page.goto("about:blank");
  await page.goto(`${game.url}#vs=friend&moves=c3`);
  await page.waitForURL(moved.url);
  await game.ready();
  expect(await game.picture()).toBe("........x");
  await moved.stop();
});

test("a pasted address has a title, a description and a picture", async ({ request, site }) => {
  const page = await (await request.get(site.url)).text();
  const property = (name) => page.match(new RegExp(`property="og:${name}" content="(.+?)"`))[1];
  expect([property("title"), property("description")]).toEqual([
    "Tic Tac Toe",
    expect.stringContaining("coach"),
  ]);
  const picture = readFileSync(`${site.folder}/${property("image").split("/").at(-1)}`);
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
});
