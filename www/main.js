// Starts the game, and says so if it cannot run. All else is in Rust.

/**
 * Shows one of the messages in `#boot` in place of the game.
 * @param {"failed" | "crashed"} state
 * @param {unknown} cause
 */
function stop(state, cause) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  element("game").hidden = true;
  element("boot").hidden = false;
  element(`boot-${state}`).hidden = false;
  element("boot-cause").textContent = String(cause);
  element("reload").hidden = false;
  element("reload").focus();
}

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

element("boot-idle").hidden = true;
element("reload").addEventListener("click", () => location.reload());
// A Rust panic ends in a wasm trap, and the game cannot go on after one.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stop("crashed", ""));

try {
  // A dynamic import, so that a failure to fetch the glue is caught too. The HTML has already asked for it.
  const game = await import("./tictac.js");
  await game.default();
  game.start(new URL("worker.js", import.meta.url).href);
  // Without a service worker, all that is lost is playing offline.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
} catch (error) {
  stop("failed", error);
}
