// Files that the player saves and opens.

/** @param {string} text */
export function download(text) {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: `tic-tac-toe-${today}.txt` }).click();
  // Safari asks the player before it fetches the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The first bytes of the file that has been chosen. The same file can then be chosen again.
 * @param {HTMLInputElement} input
 * @param {number} most
 */
export async function readFile(input, most) {
  const [file] = input.files ?? [];
  input.value = "";
  return new Uint8Array(await file.slice(0, most).arrayBuffer());
}
