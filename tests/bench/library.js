// What a full list of games adds to a start-up and to a move.

import { inNewBrowser, median, report, SETTLE } from "./harness.js";

/** Stores so many gomoku games of 60 moves, in which nobody has five in a row. */
function plant(count) {
  const moves = Array.from(
    { length: 60 },
    (_, n) => `${"abcdefghijklmno"[n % 15]}${1 + 3 * Math.floor(n / 15)}`,
  );
  for (let game = 0; game < count; game++) {
    const record = `${1e12 + game} 15x15:5:classic:friend x played 0 60 ${moves.join(" ")}.`;
    localStorage.setItem(`tictac:${location.pathname}:2:game:bench${game}`, record);
  }
}

function watchStart() {
  new MutationObserver((_, observer) => {
    window.started = performance.now();
    observer.disconnect();
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
}

/** The mean time of a move over twenty new games, in the click's own listener. */
function timeMoves() {
  let total = 0;
  for (let game = 0; game < 20; game++) {
    document.querySelector("#restart").click();
    const start = performance.now();
    for (const name of ["h8", "h9", "i8", "i9", "j8"])
      document.querySelector(`[data-square=${name}]`).click();
    total += performance.now() - start;
  }
  for (const key of Object.keys(localStorage)) if (/:game:(?!bench)/.test(key)) localStorage.removeItem(key);
  return total / 100;
}

function measure(site, games) {
  return inNewBrowser(site, async (game) => {
    await game.page.addInitScript(watchStart);
    await game.open("#board=15x15&vs=friend");
    await game.page.evaluate(plant, games);
    await game.page.waitForTimeout(SETTLE);
    const [starts, moves] = [[], []];
    for (let run = 0; run < 7; run++) {
      await game.page.click("#restart");
      await game.reload();
      await game.page.waitForTimeout(400);
      starts.push(await game.page.evaluate(() => window.started));
      moves.push(await game.page.evaluate(timeMoves));
    }
    await game.page.click("#open-options");
    const list = await game.page.evaluate(() => {
      const start = performance.now();
      document.querySelector("#open-games").click();
      return [performance.now() - start, document.querySelectorAll("[data-game]").length];
    });
    return { starts, moves, list };
  });
}

export async function library(site) {
  const [empty, full] = [[], []];
  for (let run = 0; run < 3; run++) {
    empty.push(await measure(site, 0));
    full.push(await measure(site, 200));
  }
  for (const [name, column] of Object.entries({ "a start-up": "starts", "a move": "moves" })) {
    const [none, all] = [empty, full].map((runs) => median(runs.flatMap((run) => run[column])));
    report(
      `${name}, with no games and with 200`,
      `${none.toFixed(2)} and ${all.toFixed(2)} ms, ratio ${(all / none).toFixed(2)}`,
    );
  }
  report(`opening the list of ${full[0].list[1]}`, `${median(full.map((run) => run.list[0])).toFixed(0)} ms`);
}
