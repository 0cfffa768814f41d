// How long each frame takes while a game is won.

import { inNewBrowser, median, report, SETTLE } from "./harness.js";

const SCATTERED = "a1o1a15o15d1l1d15l15a4o4a12o12d4l4d12l12a8o8h1h15f6j6f10j10c8m6h3h13";
const GAMES = {
  "3×3": ["#moves=a1a2b1b2", "c1"],
  "15×15": [`#board=15x15&vs=friend&moves=${SCATTERED}h8h9i8i9j8j9k8k9`, "l8"],
};
const SCREENS = { phone: { width: 360, height: 640 }, desktop: { width: 1280, height: 720 } };

/** Runs in the page. For each frame, `work` runs until the browser has drawn it, and `gap` since the one before. */
function watchFrames() {
  const frames = [];
  const request = requestAnimationFrame;
  const drawn = new MessageChannel();
  drawn.port1.onmessage = ({ data }) => frames.push({ ...data, work: performance.now() - data.start });
  let last;
  window.requestAnimationFrame = (paint) =>
    request((time) => {
      drawn.port2.postMessage({ start: performance.now(), gap: time - (last ?? time) });
      last = time;
      paint(time);
    });
  window.takeFrames = () => {
    last = undefined;
    return frames.splice(0);
  };
}

export async function endings(site) {
  for (const [screen, viewport] of Object.entries(SCREENS)) {
    for (const [board, [link, move]] of Object.entries(GAMES)) {
      const frames = await inNewBrowser(site, async (game) => {
        await game.page.setViewportSize(viewport);
        await game.page.addInitScript(watchFrames);
        const all = [];
        for (let run = 0; run < 3; run++) {
          await game.open(link);
          await game.page.waitForTimeout(SETTLE);
          await game.page.evaluate("takeFrames()");
          await game.click(move);
          await game.page.waitForTimeout(2000);
          all.push(...(await game.page.evaluate("takeFrames()")));
        }
        return all;
      });
      const work = frames.map((frame) => frame.work);
      report(
        `${screen}, ${board}: ${frames.length} frames`,
        `median ${median(work).toFixed(1)} ms, worst ${Math.max(...work).toFixed(1)} ms, ` +
          `${work.filter((time) => time > 16).length} over 16 ms, ${frames.filter((frame) => frame.gap > 25).length} late`,
      );
    }
  }
}
