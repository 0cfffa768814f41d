import { expect, expectAccessible, expectPixel, LIGHT, test } from "./fixtures.js";

test("the reply is on the board at once, but is drawn after your mark", async ({ game, page }) => {
  await page.clock.install({ time: 0 });
  await game.open("#vs=best");
  await page.clock.pauseAt(1e6);
  await game.click("a1");
  expect([await game.picture(), await game.pixel("b2")]).toEqual(["x...o....", LIGHT.free]);
  await page.clock.runFor(500);
  expect([await game.pixel("a1"), await game.pixel("b2")]).toEqual([LIGHT.x, LIGHT.o]);
});

test("no frame is drawn while nothing moves", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.drawn = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      window.drawn++;
      clearRect.apply(this, area);
    };
  });
  const framesInASecond = async () => {
    await page.evaluate("window.drawn = 0");
    await page.waitForTimeout(1000);
    return page.evaluate("window.drawn");
  };
  await game.open("#moves=a1a2b1b2");
  await game.click("c1");
  expect(await framesInASecond()).toBeGreaterThan(2);
  await framesInASecond();
  expect(await framesInASecond()).toBe(0);
});

test("hovering shows your mark faintly, and leaving takes it away", async ({ game, page }) => {
  await game.open();
  await page.mouse.move(...(await game.point("b2")));
  const [red, , blue] = await game.pixel("b2");
  expect(blue > red && red > 150).toBe(true);
  await page.mouse.move(0, 0);
  await expectPixel(game, "b2", LIGHT.free);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a win, a loss and a tie each give the ${colorScheme} page its own colour`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const colours = new Set();
    for (const link of [
      "moves=a1a2b1b2c1",
      "you=o&moves=a1a2b1b2c3c2",
      "you=o&moves=a1a2b1b2c1",
      "moves=b2a1c1a3a2c2b1b3c3",
    ]) {
      await game.open(`#${link}`);
      colours.add(await page.locator("html").evaluate((root) => getComputedStyle(root).backgroundColor));
      await expectAccessible(page);
    }
    expect(colours.size).toBe(4);
  });
}

test("sound and vibration are off until they are asked for", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { notes: 0, pulses: 0 });
    navigator.vibrate = () => window.pulses++;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  });
  await game.open("#vs=best");
  await game.click("a1");
  await game.inOptions(() => page.check("#sound"));
  expect(await page.evaluate("notes + pulses")).toBe(0);
  await game.click("b1");
  await expect.poll(() => page.evaluate("[notes, pulses]")).toEqual([2, 2]);
});
