// Files that the player saves and opens, and text that is pasted.

/** One more than the most that a record may have, which is enough to refuse it by. */
const RECORD_BYTES = 1_000_001;

/**
 * @param {string} text
 * @param {string} extension
 */
export function download(text, extension) {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: `tic-tac-toe-${today}.${extension}` }).click();
  // Safari asks the player before it fetches the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Blob} blob
 * @param {number} most
 */
const firstBytes = async (blob, most) => new Uint8Array(await blob.slice(0, most).arrayBuffer());

/**
 * The first bytes of the file that has been chosen. The same file can then be chosen again.
 * @param {HTMLInputElement} input
 * @param {number} most
 */
export function readFile(input, most) {
  const [file] = input.files ?? [];
  input.value = "";
  return firstBytes(file, most);
}

/**
 * Calls `open` with whatever is pasted or dropped anywhere, or chosen as a record.
 * @param {(bytes?: Uint8Array) => void} open
 */
export function watchForRecords(open) {
  const input = /** @type {HTMLInputElement} */ (document.getElementById("record-file"));
  const chosen = () => input.files?.length && readFile(input, RECORD_BYTES).then(open, () => open());
  /** @param {DataTransfer | null} data */
  const receive = (data) => {
    const blob = data?.files[0] ?? new Blob([data?.getData("text") ?? ""]);
    if (data?.files.length || blob.size) firstBytes(blob, RECORD_BYTES).then(open, () => open());
  };
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!(target instanceof Element && target.matches("[type=number]"))) receive(clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  input.addEventListener("change", chosen);
  chosen();
}
