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
    return { time, bytes, shift: await page.evaluate(() => window.shift) };
  });
}

export async function load(site) {
  const folder = join(DIST, "../target/blank");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), '<!doctype html><title>Blank</title><p id="board" data-state>.');
  const blank = await serve(folder);
  const [games, blanks] = [[], []];
  for (let run = 0; run < 5; run++) {
    games.push(await visit(site));
    blanks.push(await visit(blank));
  }
  await blank.stop();

  const times = (visits) => visits.map((each) => each.time);
  reportTimes("until playable", times(games));
  reportTimes("a blank page", times(blanks));
  report("gzipped bytes sent on a first visit, offline copy included", games[0].bytes);
  games.push(await visit(site, "#board=15x9&moves=h5"), await visit(site, "#moves=a1a1"));
  report("layout shift, with and without a link", Math.max(...games.map((each) => each.shift)));
}
