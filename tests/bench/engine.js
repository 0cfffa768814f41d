// The engine in its worker: time to a proven move, search speed beside the native build, and memory.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import {
  inNewBrowser,
  median,
  report,
  reportTimes,
  SETTLE,
  timeLink,
  wasmMemory,
  watchMemory,
} from "./harness.js";

/** The engine looks at the clock once for this many positions. */
const INTERVAL = 256;

const name = ([column, row]) => `${"abcdefghijklmnopqrs"[column]}${row + 1}`;

/** A link on which it is the top level's move. */
function link(board, moves) {
  return `#board=${board}&vs=best&you=${moves.length % 2 ? "x" : "o"}&moves=${moves.map(name).join("")}`;
}

/** Every position of up to two marks, with the first in one eighth of the board. */
function openings(side) {
  const squares = Array.from({ length: side * side }, (_, index) => [index % side, Math.floor(index / side)]);
  const firsts = squares.filter(([column, row]) => row <= column && 2 * column < side);
  return [[], ...firsts.flatMap((a) => [[a], ...squares.filter((b) => b !== a).map((b) => [a, b])])];
}

async function firstProof(game, board) {
  await game.open(`#board=${board}&vs=friend`);
  for (let move = 1; ; move++) {
    await game.press("#hint");
    const lead = game.page.locator("#advice b");
    // An idea that can be drawn comes without its square.
    if (!/\d\.$/.test(await lead.textContent())) await game.press("#hint");
    const answer = await lead.filter({ hasText: /\d\.$/ }).textContent();
    const idea = await game.page.locator("#advice span").textContent();
    if (/force a win/.test(idea) && /Play/.test(answer)) return `move ${move}: ${idea}`;
    await game.click(answer.match(/([a-s]\d+)\.$/)[1]);
  }
}

export function solver(site) {
  return inNewBrowser(site, async (game) => {
    await game.open();
    await game.page.waitForTimeout(SETTLE);
    for (const side of [4, 5]) {
      const times = [];
      for (const moves of openings(side)) {
        // A move on another board makes the engine forget this one.
        await timeLink(game.page, link("4x3", []));
        times.push(await timeLink(game.page, link(`${side}x${side}`, moves)));
      }
      reportTimes(`${side}×${side}: from a link to the proven move`, times);
    }
    for (const rules of ["misere", "vanishing"]) {
      const times = [];
      for (const moves of openings(3))
        times.push(await timeLink(game.page, link(`3x3&rules=${rules}`, moves)));
      reportTimes(`${rules}: from a link to the perfect move`, times);
    }
    for (const board of ["6x6&line=4", "7x7&line=5"]) {
      report(`${board}: following the hints, the first that is proven`, await firstProof(game, board));
    }
  });
}

const MIDDLE_GAMES = ["7,7 8,6 9,9", "7,7 7,6 10,7 9,5 4,9", "4,4 6,5 7,3 5,7 9,6"].map((line) =>
  line.split(" ").map((point) => point.split(",").map(Number)),
);

function nativeSpeed(site, moves) {
  const stones = moves.map((point, index) => `${point},${1 + ((moves.length - index) % 2)}`);
  const input = ["START 15", "INFO timeout_turn 1100", "BOARD", ...stones, "DONE", ""].join("\n");
  const [, positions, millis] = String(
    execFileSync(join(site.root, "target/release/examples/pbrain"), { input }),
  ).match(/(\d+) positions in (\d+)/);
  return positions / millis;
}

export async function search(site, baseline) {
  await searchIn(site, "");
  if (baseline) await searchIn(baseline, "the baseline: ");
}

function searchIn(site, prefix) {
  return inNewBrowser(site, async (game) => {
    await watchMemory(game.page);
    // A service worker would hide the worker's script from the hook.
    await game.page.addInitScript("delete Navigator.prototype.serviceWorker");
    // The engine must not think ahead while the native one is timed.
    await game.page.addInitScript('Object.defineProperty(document, "hidden", { value: true })');
    await game.page.waitForTimeout(SETTLE);
    await game.open(link("15x15", []));
    const [worker] = game.page.workers();
    const [wasm, native] = [[], []];
    for (const moves of [...MIDDLE_GAMES, ...MIDDLE_GAMES, ...MIDDLE_GAMES]) {
      await worker.evaluate(() => {
        self.looks = [];
        performance.now = () => self.looks[self.looks.push(Performance.prototype.now.call(performance)) - 1];
      });
      await timeLink(game.page, link("15x15", moves));
      const looks = await worker.evaluate(() => self.looks);
      wasm.push((looks.length * INTERVAL) / (looks.at(-1) - looks[0]));
      native.push(nativeSpeed(site, moves));
    }
    const [a, b] = [median(wasm), median(native)];
    report(
      `${prefix}thousand positions a second`,
      `wasm ${a.toFixed(0)}, native ${b.toFixed(0)}, ratio ${(a / b).toFixed(2)}`,
    );

    for (const board of [
      "5x5",
      "19x19&line=6",
      "8x8",
      "15x15",
      "7x7&line=5",
      "19x19&line=3",
      "8x8&line=6",
      "9x9&rules=ultimate",
      "20x20&rules=exact",
      "15x15&rules=renju",
      "15x15&rules=caro",
      "4x4",
    ]) {
      await timeLink(game.page, link(board, [[2, 2]]));
    }
    report(`${prefix}engine memory after boards of every kind`, `${await wasmMemory(worker)} B`);
  });
}
