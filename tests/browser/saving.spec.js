import { readFileSync } from "node:fs";
import { GamePage } from "../support/game.js";
import { expect, expectAccessible, test, X_WINS } from "./fixtures.js";

const KEY = "tictac:/tic-tac-toe/:1";
const plant = (page, text) => page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);

test("the game, its history, the score and the options survive a closed tab", async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await game.twoPlayers();
  await game.choose("#marks", "colours");
  await game.click(X_WINS);
  await page.click("#restart");
  await game.click("c3 b2");
  await page.click("#undo");
  await page.close();

  const again = new GamePage(await context.newPage(), `${game.url}index.html`);
  await again.open();
  expect([await again.picture(), await again.score()]).toEqual(["........x", [1, 0, 0]]);
  await expect(again.page.locator("#marks")).toHaveValue("colours");
  await again.page.click("#redo");
  expect(await again.picture()).toBe("....o...x");
  await again.page.click("#undo", { clickCount: 3 });
  expect(await again.picture()).toBe("xxxoo....");
});

test("the sample save opens", async ({ game, page }) => {
  await game.open();
  await plant(page, readFileSync(new URL("../fixtures/save-v1.txt", import.meta.url), "utf8"));
  await game.reload();
  await expect(game.square("s7")).toHaveAttribute("data-mark", "x");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  expect(await game.score()).toEqual([0, 0, 1]);
});

for (const [fault, script] of Object.entries({
  "cannot be touched":
    'Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } })',
  "is full": 'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }',
})) {
  test(`when storage ${fault}, play goes on and the notice says so once`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.open();
    await game.twoPlayers();
    await expect(game.notice).toContainText("cannot be saved");
    await expectAccessible(page);
    await page.click("#dismiss");
    await game.click(X_WINS);
    expect(await game.score()).toEqual([1, 0, 0]);
    await expect(game.notice).toBeEmpty();
  });
}

for (const [text, cause] of [
  ["tictac 1\noptions bo", "damaged"],
  ["tictac 2\nthe future", "newer version"],
]) {
  test(`a save that is ${cause} is set aside`, async ({ game, page }) => {
    await game.open();
    await plant(page, text);
    await game.reload();
    await expect(game.notice).toContainText(cause);
    await game.click("b2");
    await game.reload();
    expect(await game.count()).toBe(2);
    expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(text);
  });
}

test("two tabs share a score, and two copies of the site do not", async ({ game, context }) => {
  const tab = new GamePage(await context.newPage(), game.url);
  const copy = new GamePage(await context.newPage(), new URL("/another-copy/", game.url).href);
  for (const each of [game, tab, copy]) await each.open("#vs=friend");
  for (const each of [game, tab, copy]) await each.click(X_WINS);
  await expect.poll(() => game.score()).toEqual([2, 0, 0]);
  for (const each of [tab, copy]) await each.reload();
  expect([await tab.score(), await copy.score()]).toEqual([
    [2, 0, 0],
    [1, 0, 0],
  ]);
});
