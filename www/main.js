// Starts the game, and says so if it cannot run. All else is in Rust.

import { EngineHost } from "./engine-host.js";
import { download, readFile, watchForRecords } from "./files.js";
import { followUpdates, keepOffline } from "./offline.js";
import { playNote } from "./sound.js";

const embedded = document.documentElement.hasAttribute("data-embed");

/** Marks a reload that follows a crash. Unlike storage, the history's state is this tab's own and never blocked. */
const CRASHED = "crashed";
const recovering = history.state === CRASHED;
let touched = false;

/** A Rust panic ends in a wasm trap, and the game cannot go on after one. */
function crash() {
  if (touched || recovering) return boot.stop("crashed", "");
  // The player has done nothing, so the same saved game or link would crash every reload.
  history.replaceState(CRASHED, "", location.pathname + location.search);
  location.reload();
}

/** @type {Promise<unknown> | undefined} */
let joining;

let languageRequests = 0;
let language = boot.language();

/**
 * A language's files. The second is needed once the second part of the module has been asked for.
 * @param {Language} which
 */
const files = (which) => Promise.all(joining ? [which.first(), which.later()] : [which.first()]);

/** Writes the fixed labels in the language in use, and returns its texts. */
async function translate() {
  const [{ tag }, loaded] = [language, await files(language)];
  for (const { labels } of loaded) boot.translate(tag, labels);
  return { tag, text: (/** @type {number} */ index) => loaded[1]?.texts[index] || loaded[0].texts[index] };
}

/**
 * Changes the language, once it has been fetched. Of two requests that overlap, only the later ends.
 * @param {string[]} tags
 */
async function useLanguage(...tags) {
  const [request, chosen] = [++languageRequests, boot.language(...tags)];
  await files(chosen);
  if (request !== languageRequests) await new Promise(() => {});
  language = chosen;
  return translate();
}

/**
 * Joins the second part of the module to the first, once, with the styles of what it shows. After a failure, it tries afresh.
 * @param {WebAssembly.Exports} first
 */
function join(first) {
  const link = async () => {
    const [module] = await Promise.all([
      boot.later().then((response) => response.arrayBuffer()),
      boot.laterStyles(),
      language.later().catch(() => {}),
    ]);
    await WebAssembly.instantiate(module, { first });
  };
  joining ??= link();
  joining.catch(() => (joining = undefined));
  return joining;
}

async function start() {
  // A dynamic import, so that a failure to fetch the glue is caught too. The HTML has already asked for it.
  const game = await import("./tictac.js");
  const first = /** @type {WebAssembly.Exports} */ (
    /** @type {unknown} */ (await game.default({ module_or_path: boot.module }))
  );
  const host = {
    useLanguage,
    joinLater: () => join(first).then(translate),
    download,
    readFile,
    playNote,
    fetchPuzzles: boot.puzzles,
    engine: new EngineHost(),
  };
  const launch = new game.Launch(embedded);
  const whole = launch.needsLater();
  // A visit that begins with a puzzle must not show a game first. If the pack fails, the game says so.
  const puzzles = /puzzle=/i.test(location.href + history.state) && boot.puzzles().catch(() => {});
  if (whole) await Promise.all([join(first), puzzles]);
  const opened = launch.open(whole);
  const words = await useLanguage(opened.language() ?? "").catch(() => useLanguage("en"));

  delete document.body.dataset.boot;
  if (recovering) history.replaceState(null, "");
  opened.show(host, words, recovering);
  return game;
}

for (const input of ["click", "keydown", "change"]) addEventListener(input, () => (touched = true), true);
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash());

try {
  const started = start();
  followUpdates(async () => embedded || (await started).offerNewBuild());
  if (!embedded) watchForRecords(async (bytes) => (await started).openRecord(bytes));
  const game = await started;
  // None of this may compete with the first frame.
  setTimeout(game.warmUp, 100);
  if (!embedded) setTimeout(keepOffline, 100);
  setTimeout(game.loadLater, 1000);
  setInterval(game.tidy, 10_000);
  for (const input of ["pointerdown", "keydown"]) addEventListener(input, game.loadLater, { once: true });
} catch (error) {
  if (error instanceof WebAssembly.RuntimeError) crash();
  else boot.stop("failed", error);
}
