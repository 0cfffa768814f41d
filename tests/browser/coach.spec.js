import { expect, expectAccessible, expectPixel, LIGHT, PHONE, test } from "./fixtures.js";

const GOMOKU = "#board=15x15&vs=friend&moves=";
const advice = (page) => page.locator("#advice");

test("a first visit shows no more than the plain game", async ({ game, page }) => {
  await game.open();
  const controls = await page
    .locator("button:visible, select:visible, input:visible")
    .evaluateAll((all) => all.map((each) => each.id));
  expect(controls).toEqual(["open-learn", "open-options", "opponent", "size", "undo", "restart", "hint"]);
  await expect(advice(page)).toBeEmpty();
});

for (const [board, link, idea, square, name = square] of [
  ["3×3", "#moves=a1b2c3b1", "O is about to win.", "b3", "the bottom side"],
  ["15×15", `${GOMOKU}h8g8i8a1j8a3k8`, "Black is about to win.", "l8"],
]) {
  test(`on ${board}, a hint draws the idea and then shows the square`, async ({ game, page }) => {
    await game.open(link);
    const middle = await game.pixel(square, [0.5, 0.5]);
    await page.locator("#hint").press("Enter");
    await expect(advice(page)).toHaveText(idea);
    expect(await game.pixel(square, [0.5, 0.5])).not.toEqual(middle);
    const plain = await game.pixel(square, [0.3, 0.2]);
    await page.keyboard.press("Enter");
    await expect(advice(page).locator("*")).toHaveText([`Play ${name}.`, idea]);
    expect(await game.pixel(square, [0.3, 0.2])).not.toEqual(plain);
    await expectAccessible(page);
    await game.click(square);
    await expect(advice(page)).toBeEmpty();
  });
}

test("on 3×3, every free square has its value, and the choice is saved", async ({ game, page }) => {
  await game.open("#vs=friend&moves=a1a2b1b2");
  await game.inOptions(() => page.check("#values"));
  await game.reload();
  const values = await page.$$eval("[data-square]", (cells) => cells.map((cell) => cell.dataset.value ?? ""));
  expect(values).toEqual(["", "", "win:1", "", "", "tie", "lose:1", "lose:1", "lose:1"]);
  await expect(game.square("c1")).toHaveText("Win in 1");
  await expect(game.square("a3")).toHaveAccessibleName("a3, empty, Lose in 1");
  await expectAccessible(page);
  await game.inOptions(() => page.uncheck("#values"));
  await expect(page.locator("[data-value]")).toHaveCount(0);
});

test("on 15×15, a few squares have values, and only proven ones carry the hook", async ({ game, page }) => {
  await game.open(`${GOMOKU}h8i9`);
  await game.inOptions(() => page.check("#values"));
  await expect(page.locator("[data-square]:not(:empty)")).toHaveCount(6);
  await expect(page.locator("[data-square]:not(:empty)").first()).toHaveText(/\?/);
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await expectAccessible(page);
  await game.open(`${GOMOKU}h8a1i8a3j8o15`);
  await expect(game.square("g8")).toHaveAttribute("data-value", "win:2");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a lost 3×3 game is explained, played out and tried again", async ({ game, page }) => {
    await game.open("#vs=best&you=o&moves=a1b2c3c1a3");
    await game.tap("a2");
    expect(await game.score()).toEqual([1, 0, 0]);
    await page.tap("#review");
    await expect(page.getByRole("heading")).toHaveText("Why you lost");
    await expect(advice(page).locator("b")).toHaveText("This move let X make a fork");
    await expect(page.locator("#actions button:visible")).toHaveText(["Show me", "Try again"]);
    await expect(page.getByRole("status")).toHaveText("The computer wins");
    await expect(page.locator("#moves li")).toHaveCount(7);
    await expect(page.locator("#moves [data-mistake] button")).toHaveAccessibleName(
      "4 O top right: allowed a fork",
    );
    await expectPixel(game, "a2", LIGHT.x, [0.5, 0.5]);
    await expectPixel(game, "b3", LIGHT.x, [0.5, 0.5]);
    for (const part of ["#board", "#advice", "#retry"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await page.tap("#watch");
    await expectPixel(game, "b3", LIGHT.x, [1, 0.5]);
    await game.fromMenu("#answer");
    await expect(advice(page)).toContainText("The best move was the top side");
    await page.tap("#previous");
    expect(await game.picture()).toBe("x...o...x");
    await page.locator("#moves li").nth(3).tap();
    expect([await game.state(), await game.score()]).toEqual(["x-won", [1, 0, 0]]);

    await page.tap("#retry");
    expect([await game.state(), await game.picture()]).toEqual(["playing", "x...o...x"]);
    await expectPixel(game, "b1", LIGHT.free);
    await expect(page.locator("#moves li")).toHaveCount(0);
    await page.tap("#leave");
    expect([await game.state(), await game.score()]).toEqual(["x-won", [1, 0, 0]]);
  });
});

test("a 15×15 game is reviewed by keyboard, and a guess is called a guess", async ({ game, page }) => {
  await game.open(`${GOMOKU}e1h8f1l12g1a8h1d1i1`);
  await page.locator("#review").press("Enter");
  await expect(page.locator("#progress")).toBeVisible();
  await expect(page.locator("#progress")).toBeHidden({ timeout: 30_000 });
  await expect(advice(page)).toContainText(
    /a8 left an open three, and Black can make an open four at (d15|h15)/,
  );
  await game.fromMenu("#answer");
  await expect(advice(page)).toContainText("My best guess");
  await expectAccessible(page);
  await page.locator("#watch").press("Enter");
  await expect(advice(page)).toContainText("and Black wins.");
  await page.locator("#retry").press("Enter");
  expect([await game.state(), await game.count()]).toEqual(["playing", 5]);
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);
});

test("a review can be stopped", async ({ game, page }) => {
  const scattered = "a1o1a15o15d1l1d15l15a4o4a12o12d4l4d12l12a8o8h1h15";
  await game.open(`${GOMOKU}${scattered}h8h9i8i9j8b2k8g8l8`);
  await page.click("#review");
  await page.click("#stop");
  await expect(page.locator("#progress")).toBeHidden();
  await page.locator("#moves li").first().click();
  await page.waitForTimeout(1000);
  await expect(advice(page)).toHaveText("a15 has not been checked yet.");
});

test.describe("in Chinese and the dark theme", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the coach speaks Chinese", async ({ game, page }) => {
    await game.open("#vs=friend&moves=a1b2c3c1a3a2b3");
    await page.click("#review");
    await expect(page.locator("#spoken")).toContainText("下在右上角，让 X 可以下在左下角");
    expect(await page.locator("#game").innerText()).not.toMatch(/[a-z]{2}/i);
    await expectAccessible(page);
  });
});

test("the coach is read aloud only by a voice on the device", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { said: [], voices: [{ lang: "en-GB", localService: false }] });
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = ({ text, voice }) => window.said.push([text, voice.localService]);
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
  });
  await game.open("#moves=a1b2c3b1");
  await game.inOptions(() => page.check("#speech"));
  await page.click("#hint");
  await expect(game.notice).toContainText("no voice of its own");
  await page.evaluate(() => window.voices.push({ lang: "en-US", localService: true }));
  await game.press("#hint");
  await expect
    .poll(() => page.evaluate("said"))
    .toEqual([["Play the bottom side. O is about to win.", true]]);
});
