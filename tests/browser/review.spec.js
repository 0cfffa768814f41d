// Moving about in a review, with the real engine.

import { expect, expectAccessible, test } from "./fixtures.js";

const GIVEN_UP = "#board=15x15&vs=friend&moves=h8h9i8i9j8a1k8";

async function review(game, page, link = GIVEN_UP) {
  await game.open(link);
  await expect(page.locator("#review")).toBeHidden();
  await page.click("#open-options");
  await page.click("#review");
  await expect(page.locator("#moves")).toHaveAttribute("aria-busy", "true");
}

test("a game that was given up is stepped through, by keys and by its graph, while the review is at work", async ({
  game,
  page,
}) => {
  await review(game, page, "#board=15x15&vs=friend&moves=e1h8f1l12g1a8h1");
  for (const [key, count] of [
    ["Home", 0],
    ["ArrowRight", 1],
    ["ArrowRight", 2],
    ["End", 7],
    ["ArrowLeft", 6],
  ]) {
    await page.keyboard.press(key);
    expect(await game.count(), key).toBe(count);
  }
  await expect(game.square("a8")).toHaveText("6");
  await expect(page.locator("#moves")).toHaveAttribute("aria-busy", "false", { timeout: 30_000 });
  await expect(page.locator("#moves [data-mistake]").last().getByRole("button")).toHaveAccessibleName(
    "6 White a8: left an open three?",
  );
  await expect(page.locator("#graph")).toHaveAccessibleName(/Black can force a win/);
  await expectAccessible(page);
  const { width } = await page.locator("#graph").boundingBox();
  await page.click("#graph", { position: { x: (width * 3) / 7, y: 10 } });
  expect(await game.count()).toBe(3);
});

test("other moves are tried and taken back, and the game stays as it was", async ({ game, page }) => {
  await review(game, page);
  await page.locator("#moves li").nth(4).click();
  await game.click("k8 g8 f8");
  await expect(game.square("f8")).toHaveText("3");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#advice")).toContainText(/Trying g8 for Black.*f8/);
  await page.getByRole("button", { name: "Back to game" }).click();
  expect(await game.count()).toBe(5);
  await page.click("#leave");
  await expect(game.square("k8")).toHaveAttribute("data-mark", "x");
  expect(await game.listGames()).toEqual(["h8h9i8i9j8a1k8"]);
});

test("the engine ranks its moves, a line is previewed, entered, shared and played on", async ({
  game,
  page,
}) => {
  await review(game, page);
  await page.locator("#moves li").nth(1).click();
  await page.click("#ponder");
  await expect(page.locator("#effort")).toHaveText(/^Black to move · depth \d+ · [2-9] s/, {
    timeout: 40_000,
  });
  await expect(page.locator("#lines b")).toHaveText([/%$/, /%$/, /%$/]);
  await expect(page.locator("[data-rank]")).toHaveText([/^\d+$/, /^\d+$/, /^\d+$/]);
  await expectAccessible(page);
  const second = page.locator("#lines [data-count='2']").first();
  await second.hover();
  await expect.poll(() => game.count()).toBe(4);
  await page.hover("h1");
  await expect.poll(() => game.count()).toBe(2);
  await second.click();
  await page.hover("h1");
  await game.inOptions(() => page.click("#share"));
  await expect(page.locator("#link")).toHaveValue(/moves=h8h9([a-o]\d+){2}$/);
  await page.click("#play-here");
  await expect(game.status).toHaveText("Your turn");
  await game.click("a1");
  await game.ready();
  expect(await game.count()).toBe(6);
});

test("on a phone the analysis board is in the menu, and the engine's lines are in view", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await review(game, page);
  await expect(page.locator("#ponder")).toBeHidden();
  await expect(page.locator("#moves")).toHaveAttribute("aria-busy", "false", { timeout: 30_000 });
  await game.fromMenu("#analyse");
  await page.keyboard.press("Home");
  await page.click("#ponder");
  await expect(page.locator("#effort")).toHaveText(/[2-9] s$/, { timeout: 40_000 });
  for (const part of ["#lines", "#board", "#graph", "#play-here"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), page.click("#ponder")]);
  await expect(page.locator("[data-rank]")).toHaveCount(0);
});
