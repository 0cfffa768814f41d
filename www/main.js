// Starts the game, and says so if it cannot run. All else is in Rust.

/**
 * Shows one of the messages in `#boot` in place of the game.
 * @param {"failed"} state
 * @param {unknown} cause
 */
function stop(state, cause) {
  element("game").hidden = true;
  element("boot").hidden = false;
  element(`boot-${state}`).hidden = false;
  element("boot-cause").textContent = String(cause);
  element("reload").hidden = false;
}

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

element("boot-idle").hidden = true;
element("reload").addEventListener("click", () => location.reload());

try {
  // A dynamic import, so that a failure to fetch the glue is caught too. The HTML has already asked for it.
  const game = await import("./tictac.js");
  await game.default();
  game.start();
} catch (error) {
  stop("failed", error);
}
