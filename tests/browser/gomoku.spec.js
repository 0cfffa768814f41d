// Gomoku's strengths and its rule of exactly five, with the real engine.

import { expect, test } from "./fixtures.js";

test("the top level opens in the centre, and its strength is one step away", async ({ game, page }) => {
  await game.open("#board=15x15&vs=best&you=o");
  await expect(game.square("h8")).toHaveAttribute("data-mark", "x");
  await game.choose("#strength", "2");
  await game.reload();
  await expect(page.locator("#opponent option:checked")).toHaveText("Computer: Strength 2");
  await page.selectOption("#opponent", "hard");
  await game.inOptions(() => expect(page.locator("#strength")).toBeHidden());
});

test("even the weakest strength blocks a four, in the far corner of the largest board", async ({ game }) => {
  await game.open("#board=20x20&vs=best&strength=1&moves=t20a1s20c1r20e1p20");
  await expect(game.square("q20")).toHaveAttribute("data-mark", "o");
});

test("under exact five, six in a row is no win", async ({ game, page }) => {
  await game.open();
  await page.selectOption("#size", { label: "Exact five" });
  await expect(game.board).toHaveAttribute("data-rules", "exact");
  await expect(page.locator("#rule")).toContainText("Exactly five");
  await game.open("#rules=exact&vs=friend&moves=a1a15b1c15c1e15e1g15f1i15");
  await game.click("d1");
  expect([await game.count(), await game.state()]).toEqual([11, "playing"]);
});
