// Loads the engine's module: the build with SIMD if the browser has that, and otherwise the plain one.

import init, { TimedEngine } from "./tictac_worker.js";

/** A module with one function, which uses a SIMD value: `(func (drop (i8x16.splat (i32.const 0))))`. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11,
];

export async function loadEngine() {
  const file = WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? "engine-simd.wasm" : "engine-plain.wasm";
  const [weights] = await Promise.all([
    fetch(new URL("weights.bin", import.meta.url)).then((response) => response.arrayBuffer()),
    init({ module_or_path: new URL(file, import.meta.url) }),
  ]);
  return new TimedEngine(crypto.getRandomValues(new Uint32Array(1))[0], new Uint8Array(weights));
}
