// `cargo xtask bench` runs them all. Names given as arguments run only those.

import { serve } from "../support/server.js";
import { load } from "./load.js";
import { memory } from "./memory.js";
import { reply } from "./reply.js";

const site = await serve();
const wanted = process.argv.slice(2);
for (const [name, benchmark] of Object.entries({ load, reply, memory })) {
  if (wanted.length && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await benchmark(site);
}
await site.stop();
