// Keeps one whole build of the site for use offline. The build fills in these two constants.

const BUILD = "{build}";
const FILES = "{files}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin and so its caches.
const PREFIX = `tictac:${HOME}:`;
const CACHE = PREFIX + BUILD;

async function install() {
  // During a deployment, the server can still have the page of another build.
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The page is from another build.");

  const cache = await caches.open(CACHE);
  // Files in the build's own folder never change, so the copies that the page has just loaded will do.
  await cache.addAll(
    FILES.map((file) => new Request(file, { cache: file.startsWith(BUILD) ? "default" : "no-cache" })),
  );
  await cache.put(HOME, page);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The build before this one stays, for pages that are still open on it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const current = await caches.match(url, { cacheName: CACHE });
  return current ?? (request.mode !== "navigate" ? await caches.match(url) : undefined) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  // A site at the root of an origin also has every other site there in its scope.
  const path = event.request.url.slice(HOME.length).replace(/[?#].*/, "");
  const ours = path === "" || path === "index.html" || FILES.includes(path) || /^[\da-f]{10}\//.test(path);
  if (ours && event.request.method === "GET") event.respondWith(answer(event.request));
});
