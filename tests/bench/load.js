// A first visit on a slow connection, beside a blank page.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, serve } from "../support/server.js";
import { inNewBrowser, report, reportTimes, SETTLE } from "./harness.js";

/** Lighthouse's slow 4G. Throughput is in bytes a second. */
const SLOW = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

function observe() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) window.shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });
  window.shown = new Promise((resolve) => {
    const frame = () =>
      document.querySelector("#board[data-state]")
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(frame);
    requestAnimationFrame(frame);
  });
}

function visit(site, fragment = "") {
  return inNewBrowser(site, async ({ page }, session) => {
    await page.addInitScript(observe);
    await page.waitForTimeout(SETTLE);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    site.sent = [];
    await page.goto(site.url + fragment);
    const time = await page.evaluate(() => window.shown);
    await page.waitForTimeout(SETTLE);
    const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
    const painted = await page.evaluate(
      () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
    );
    return { time, painted, bytes, shift: await page.evaluate(() => window.shift) };
  });
}

export async function load(site, baseline) {
  const folder = join(DIST, "../target/blank");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), '<!doctype html><title>Blank</title><p id="board" data-state>.');
  const blank = await serve(folder);
  const [games, blanks, earlier] = [[], [], []];
  for (let run = 0; run < 9; run++) {
    games.push(await visit(site));
    blanks.push(await visit(blank));
    if (baseline) earlier.push(await visit(baseline));
  }
  await blank.stop();

  const column = (visits, name) => visits.map((each) => each[name]);
  reportTimes("first paint: the heading and an empty board", column(games, "painted"));
  reportTimes("first paint of a blank page", column(blanks, "painted"));
  reportTimes("until playable", column(games, "time"));
  if (baseline) reportTimes("the baseline until playable", column(earlier, "time"));
  report("gzipped bytes sent on a first visit, offline copy included", games[0].bytes);
  games.push(await visit(site, "#board=15x9&moves=h5"), await visit(site, "#moves=a1a1"));
  report("layout shift, with and without a link", Math.max(...games.map((each) => each.shift)));
}
