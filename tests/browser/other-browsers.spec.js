import { By, Key, until } from "selenium-webdriver";
import { BROWSERS } from "../support/drivers.js";
import { expect, LIGHT, test, X_WINS } from "./fixtures.js";

for (const { name, present, start } of BROWSERS) {
  test(`${name} plays by pointer and keyboard, reloads and opens links`, async ({ site }) => {
    test.skip(!present, `${name} is not installed`);
    const { driver, stop } = await start();
    const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), 20_000);
    const picture = () =>
      driver.executeScript(() =>
        [...document.querySelectorAll("[data-square]")].map((cell) => cell.dataset.mark || ".").join(""),
      );
    const corner = () =>
      driver.executeScript(() => {
        const canvas = document.querySelector("#board");
        return [...canvas.getContext("2d").getImageData(canvas.width / 20, canvas.height / 4, 1, 1).data];
      });
    async function click(square) {
      const cell = await find(`[data-square=${square}]`);
      const box = await driver.executeScript((element) => element.getBoundingClientRect().toJSON(), cell);
      const point = {
        x: Math.round(box.x + box.width / 2),
        y: Math.round(box.y + box.height / 2),
        duration: 0,
      };
      await driver.actions().move(point).click().perform();
    }

    try {
      await driver.get(`${site.url}#vs=friend`);
      await find("#board[data-state=playing]");
      expect(site.sent.filter(({ path }) => path.endsWith("tictac_bg.wasm"))).toHaveLength(1);
      for (const square of X_WINS.split(" ")) await click(square);
      await find("#board[data-state=x-won]");
      await expect.poll(corner).toEqual(LIGHT.x);

      await driver.navigate().refresh();
      await find("#board[data-state=x-won]");
      expect(await picture()).toBe("xxxoo....");
      expect(await (await find("#score-x")).getText()).toBe("1");

      await (await find("#restart")).click();
      const { ENTER, SPACE, ARROW_DOWN: DOWN, ARROW_RIGHT: RIGHT, HOME, END } = Key;
      await (await find("[data-square=a1]")).sendKeys(ENTER);
      const keys = [RIGHT, SPACE, DOWN, ENTER, HOME, ENTER, DOWN, END, ENTER];
      await driver
        .actions()
        .sendKeys(...keys)
        .perform();
      await expect.poll(picture).toBe("xo.ox...x");

      await driver.get(`${site.url}#vs=best&moves=a1`);
      await expect.poll(picture).toBe("x...o....");

      await driver.get(`${site.url}#board=5x4&vs=best&moves=a1b1a2c4a3`);
      await find("[data-square=a4][data-mark=o]");
    } finally {
      await stop();
    }
  });
}
