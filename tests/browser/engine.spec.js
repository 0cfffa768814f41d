import { chromium } from "@playwright/test";
import { GamePage, LAUNCH } from "../support/game.js";
import { expect, expectAccessible, test } from "./fixtures.js";

const STRONGEST = "#board=15x15&vs=best";
const engineFiles = (site) => site.sent.flatMap(({ path }) => path.match(/engine.*|worker.*/) ?? []).sort();

test.use({ serviceWorkers: "block", allowedErrors: /Failed to load resource/ });

test("3×3 needs no engine, and a larger board gets the one with SIMD", async ({ game, page, site }) => {
  await game.open("#vs=best&moves=a1");
  await page.click("#hint");
  expect([await game.count(), page.workers(), engineFiles(site)]).toEqual([2, [], []]);
  await game.open("#board=4x4&vs=best&you=o");
  expect(engineFiles(site)).toEqual(["engine-simd.wasm", "worker.js"]);
});

test("a browser without SIMD gets the plain engine", async ({ game, page, site }) => {
  await page.addInitScript("WebAssembly.validate = () => false");
  await game.open(`${STRONGEST}&moves=h8`);
  expect([await game.count(), engineFiles(site)]).toEqual([2, ["engine-plain.wasm", "worker.js"]]);
  await expect(game.notice).toBeEmpty();
});

for (const megabytes of [32, 8]) {
  test(`the engine plays with memory capped at ${megabytes} MB, before and after a reload`, async ({
    site,
  }) => {
    const browser = await chromium.launch({
      ...LAUNCH,
      args: [...LAUNCH.args, `--js-flags=--wasm-max-mem-pages=${megabytes * 16}`],
    });
    const game = new GamePage(await browser.newPage(), site.url);
    for (const board of ["4x4", "15x15", "8x8&line=6", "5x5"]) {
      await game.open(`#board=${board}&vs=best&you=o`);
      await game.reload();
      expect([await game.count(), await game.notice.textContent()]).toEqual([1, ""]);
    }
    // Each rule has a network of its own, which the worker keeps.
    for (const rules of ["exact", "renju", "caro"]) {
      await game.open(`#rules=${rules}&vs=best&strength=5&you=o&moves=h8i9j8g7`);
      expect([await game.count(), await game.notice.textContent()]).toEqual([5, ""]);
    }
    const overCap = () => new WebAssembly.Memory({ initial: 513 });
    await expect(game.page.evaluate(overCap)).rejects.toThrow();
    await browser.close();
  });
}

test("a worker that ends without a word is started again", async ({ game, page }) => {
  await game.open(`${STRONGEST}&moves=h8`);
  await page.workers()[0].evaluate(() => setTimeout(close));
  await game.click("a1");
  await game.ready();
  expect([await game.count(), await game.notice.textContent()]).toEqual([4, ""]);
});

for (const [fault, answer] of Object.entries({
  fails: (response) => response.writeHead(503).end(),
  stalls: () => true,
})) {
  test(`when the engine's first load ${fault}, the second gives full strength`, async ({
    game,
    page,
    site,
  }) => {
    let loads = 0;
    site.intercept = (path, response) => path.includes("engine-") && loads++ === 0 && answer(response);
    await game.open(`${STRONGEST}&moves=h8`);
    expect([await game.count(), await game.notice.textContent(), loads]).toEqual([2, "", 2]);
    await expect.poll(() => page.workers().length).toBe(1);
  });
}

test("a review is the same with one worker as with several, which then leave", async ({ browser, site }) => {
  const review = async (cores) => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const [game, started] = [new GamePage(page, site.url), []];
    page.on("worker", (worker) => started.push(worker));
    await page.addInitScript(`Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`);
    await game.open("#board=9x9&vs=friend&moves=e5d4f5d5d6f4e4e6g5c4f7c5h5b5i5");
    await page.click("#review");
    await page.waitForSelector("#moves[aria-busy=false]");
    await expect.poll(() => page.workers().length).toBe(1);
    const moves = await page.locator("#moves").innerHTML();
    await page.close();
    return { moves, workers: started.length };
  };
  const [alone, shared] = [await review(1), await review(3)];
  expect([shared.moves, shared.workers >= 3]).toEqual([alone.moves, true]);
});

test("a worker that never gets ready is started again", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => (Worker.prototype.postMessage = postMessage);
  });
  await game.open(`${STRONGEST}&moves=h8`);
  expect([await game.count(), await game.notice.textContent()]).toEqual([2, ""]);
});

test("playing weaker without a worker is announced", async ({ game, page }) => {
  await page.addInitScript("window.Worker = undefined");
  await game.open(`${STRONGEST}&moves=h8`);
  await expect(game.notice).toContainText("plays weaker");
});

test("when the engine cannot run at all, the game says so, and 3×3 still plays", async ({
  game,
  page,
  site,
}) => {
  site.intercept = (path, response) => path.includes("engine-") && response.writeHead(404).end();
  await page.goto(`${game.url}${STRONGEST}&moves=h8`);
  await expect(game.notice).toContainText("cannot start");
  await expect(game.status).toHaveText("The computer cannot move");
  await expectAccessible(page);

  await game.chooseGame("classic", "3x3");
  await game.click("b2");
  expect([await game.count(), await game.notice.textContent()]).toEqual([2, ""]);

  site.intercept = () => false;
  await page.click("#undo", { clickCount: 2 });
  await page.click("#remedy");
  await game.ready();
  expect([await game.count(), await game.notice.textContent()]).toEqual([2, ""]);
});
