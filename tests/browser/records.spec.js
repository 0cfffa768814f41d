// Games that come from other programs, and go to them.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./fixtures.js";

const SGF = "(;GM[4]SZ[15];B[hh]C[<img src=x onerror=alert(1)>];W[ig];B[jh])";
const moves = (page) => page.locator("#moves li");

const choose = (page, buffer) =>
  page.setInputFiles("#record-file", {
    name: "game.bin",
    mimeType: "image/png",
    buffer: Buffer.from(buffer),
  });

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a record that is pasted anywhere opens in review, and is copied and saved as the same game", async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(() => navigator.clipboard.writeText("1. H8 I9 2. J8"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(moves(page)).toHaveText(["h8", "i9", "j8"]);
  await expect(game.square("i7")).toHaveAttribute("data-mark", "o");
  await expect(game.notice).toBeEmpty();
  await page.keyboard.press("ArrowLeft");
  expect(await game.count()).toBe(2);

  await page.click("#copy-moves");
  await expect(game.notice).toHaveText("Moves copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("h8i9j8");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#save-sgf")]);
  expect(file.suggestedFilename()).toMatch(/\.sgf$/);
  await page.selectOption("#size", "3x3");
  await choose(page, readFileSync(await file.path()));
  await expect(moves(page)).toHaveText(["h8", "i9", "j8"]);
});

test("a file can be dropped, and its text never becomes markup", async ({ game, page }) => {
  await game.open();
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const data = new DataTransfer();
      data.items.add(new File([content], "game.sgf"));
      return data;
    }, text);
    await page.dispatchEvent("h1", "drop", { dataTransfer });
  };
  await drop(SGF + SGF);
  await expect(game.notice).toContainText("several games");
  await drop("(;GM[4]RU[<img src=x>];B[hh])");
  await expect(game.notice).toContainText("“<img src=x>”");
  await expect(moves(page)).toHaveCount(3);
  await expect(page.locator("img")).toHaveCount(0);
});

test("the menu takes a record from someone with no keyboard, and keeps what is refused", async ({
  game,
  page,
}) => {
  await game.open();
  await page.click("#open-options");
  await page.click("#open-record");
  await page.fill("#record-text", "h8 i9 h8");
  await page.click("#record .primary");
  await expect(page.locator("#record-error")).toContainText("Move 3, h8, is already taken");
  await expect(page.locator("#record-text")).toHaveValue("h8 i9 h8");
  await expectAccessible(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#choose-record")]);
  await chooser.setFiles({
    name: "a.psq",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeffPiskvorky 20x20, 0:0, 0\r\n1,1,0\r\n", "utf16le"),
  });
  await expect(moves(page)).toHaveText(["a20"]);
  await expect(page.locator("#advice")).toBeFocused();
});

test("a megabyte of brackets, and more than that, are refused", async ({ game, page }) => {
  await game.open();
  await choose(page, "(;".repeat(500_000));
  await expect(game.notice).toContainText("Its end is missing");
  await choose(page, SGF + " ".repeat(1_000_000));
  await expect(game.notice).toContainText("over 1 MB");
});
