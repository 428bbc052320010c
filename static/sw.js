// Keeps whole releases for use offline. The build fills in this release's folder and its files.
//
// It never skips waiting: an open tab may still need the workers of the release that it runs.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "RELEASE";
const FILES = "FILE_LIST".split(" ");
const NETWORK_TIMEOUT_MS = 3000;

const home = worker.registration.scope;
// Other copies of the page may share the origin, and with it the caches.
const cachePrefix = `queens-and-knights ${home} `;
const ownCache = cachePrefix + FOLDER;

/** @returns {Promise<string[]>} the oldest first */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/** @returns {Promise<void>} */
async function store() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const markup = await page.text();
  if (!markup.includes(FOLDER)) throw new Error("The host has the page of another release.");
  // A release that comes back must count as the newest.
  await caches.delete(ownCache);
  const cache = await caches.open(ownCache);
  await cache.addAll(FILES);
  // The page goes in last, so a cache that has it is complete.
  await cache.put(home, new Response(markup, page));
}

/** @returns {Promise<void>} */
async function takeOver() {
  const names = await releases();
  await Promise.all(names.slice(0, Math.max(names.indexOf(ownCache), 0)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @returns {Promise<Response | undefined>} */
async function newestStoredPage() {
  const pages = await Promise.all((await releases()).map((cacheName) => caches.match(home, { cacheName })));
  return pages.findLast(Boolean);
}

/**
 * The host's page if it comes in time, so that a new release shows at the next visit.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const hosted = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const answer = await Promise.race([hosted.catch(() => undefined), timeout]);
  return answer && answer.status < 400 ? answer : ((await newestStoredPage()) ?? hosted);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(home, "").split(/[?#]/)[0];
  if (request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(newestPage(request));
  } else if (path.startsWith("release-") || FILES.includes(path)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((stored) => stored ?? fetch(request)));
  }
});
