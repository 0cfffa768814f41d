// How soon the computer's reply is on the screen, on 3×3 with the CPU slowed 4×.

import { inNewBrowser, reportTimes, SETTLE, timeClicks } from "./harness.js";

export async function reply(site) {
  for (const level of ["easy", "medium", "hard", "best"]) {
    const [first, all] = [[], []];
    for (let run = 0; run < 5; run++) {
      await inNewBrowser(site, async (game, session) => {
        await game.open();
        await game.page.selectOption("#opponent", level);
        await game.page.waitForTimeout(SETTLE);
        await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        const time = await timeClicks(game.page);
        const clicks = [];
        await game.playFor("tie", async (name) => clicks.push(await time(() => game.click(name))));
        first.push(clicks[0].handler);
        all.push(...clicks);
      });
    }
    const column = (name) => all.map((click) => click[name]);
    reportTimes(`${level}: the very first move and its reply, drawn`, first);
    reportTimes(`${level}: any move and its reply, drawn`, column("handler"));
    reportTimes(`${level}: click to paint`, column("paint"));
  }
}
