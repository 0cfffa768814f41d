// How soon the computer's reply is on the screen, on 3×3. Each game is the first in a new browser.

import { inNewBrowser, reportTimes, SETTLE, timeClicks } from "./harness.js";

/** The timings of each click in a game, and of as many clicks that change nothing. */
function play(site, level, slowdown) {
  return inNewBrowser(site, async (game, session) => {
    await game.open();
    await game.page.selectOption("#opponent", level);
    await game.page.waitForTimeout(SETTLE);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    const [time, moves, idle] = [await timeClicks(game.page), [], []];
    await game.playFor("tie", async (name) => moves.push(await time(() => game.click(name))));
    while (idle.length < moves.length) idle.push(await time(() => game.page.mouse.click(2, 2)));
    return { moves, idle };
  });
}

async function playFive(site, level, slowdown) {
  const games = [];
  while (games.length < 5) games.push(await play(site, level, slowdown));
  return games;
}

const column = (games, clicks, name) => games.flatMap((game) => game[clicks].map((click) => click[name]));

export async function reply(site) {
  const slowed = [];
  for (const level of ["easy", "medium", "hard", "best"]) {
    const games = await playFive(site, level, 4);
    const firsts = games.map((game) => game.moves[0].handler);
    reportTimes(`${level}, CPU slowed 4×: the very first move and its reply`, firsts);
    reportTimes(`${level}, CPU slowed 4×: any move and its reply`, column(games, "moves", "handler"));
    slowed.push(...games);
  }
  for (const [speed, games] of Object.entries({
    "slowed 4×": slowed,
    "at full speed": await playFive(site, "best", 1),
  })) {
    reportTimes(`CPU ${speed}: click to paint`, column(games, "moves", "paint"));
    reportTimes(`CPU ${speed}: the same for a click that changes nothing`, column(games, "idle", "paint"));
  }
}
