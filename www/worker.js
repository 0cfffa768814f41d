// Runs the engine away from the page. Its first message says that it is ready.

import init, { work } from "./tictac.js";

addEventListener("message", ({ data }) => postMessage(work(data)));
init().then(() => postMessage("ready"), reportError);
