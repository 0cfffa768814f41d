// How soon the coach answers.

import { inNewBrowser, report, reportTimes, SETTLE, timeClicks } from "./harness.js";

/** A 40-move game in which the engine played both sides. */
const GAME = "b9b4c4e6e9e7d9c9f8e5e8d8f6f7g7h6h8f4g8i8g5g9e10c7e11e12i9j10d6e4e3g4c11d10h4d7b7f5h3c8";

function classic(site) {
  return inNewBrowser(site, async (game) => {
    await game.open("#vs=friend");
    await game.page.waitForTimeout(SETTLE);
    const [time, times] = [await timeClicks(game.page), []];
    const press = async (...buttons) => {
      for (const button of buttons) times.push((await time(() => game.page.click(button))).handler);
    };
    await press("#hint", "#hint");
    await game.inOptions(() => game.page.check("#values"));
    for (const name of "a1 b2 c3 c1 a3 a2 b3".split(" "))
      times.push((await time(() => game.click(name))).handler);
    await press("#review", "#watch", "#answer", "#previous", "#retry");
    reportTimes("3×3: a hint, values after a move, or a step of a review", times);
  });
}

function gomoku(site) {
  return inNewBrowser(site, async (game) => {
    await game.open(`#board=15x15&vs=friend&moves=${GAME}`);
    await game.page.waitForTimeout(SETTLE);
    const [first, all, moves] = await game.page.evaluate(async () => {
      const start = performance.now();
      const until = async (selector) => {
        while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 10));
        return Math.round(performance.now() - start);
      };
      document.querySelector("#review").click();
      return [
        await until("[data-mistake]"),
        await until("#working[hidden]"),
        document.querySelectorAll("#moves li").length,
      ];
    });
    report(`15×15: review of ${moves} moves`, `first mistake after ${first} ms, complete after ${all} ms`);
  });
}

export async function coach(site) {
  await classic(site);
  await gomoku(site);
}
