// Keeps whole releases for use offline. The build fills in this release's folder and its files.
//
// It never skips waiting: an open tab may still need the workers of the release that it runs.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "RELEASE";
/** The path of each file of this release, with its SHA-256 in hexadecimal. */
const FILES = new Map("FILE_LIST".split(" ").map((entry) => /** @type {[string, string]} */ (entry.split("="))));
/** The files without which a release's page can neither start nor say why. */
const FIRST_FILES = ["boot.js", "styles.css", "app.js", "parts.js", "app_bg.wasm"];
const NETWORK_TIMEOUT_MS = 3000;

const home = worker.registration.scope;
// Other copies of the page may share the origin, and with it the caches.
const cachePrefix = `queens-and-knights ${home} `;
const ownCache = cachePrefix + FOLDER;

/**
 * Returns the names of the caches that hold this page's releases, the oldest first.
 * @returns {Promise<string[]>}
 */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/**
 * Fetches a file, and fails unless the host gives the very file that was built.
 * @param {[string, string]} file
 * @returns {Promise<Response>}
 */
async function verified([path, sha256]) {
  const bytes = (sha256.match(/../g) ?? []).map((digits) => parseInt(digits, 16));
  const integrity = `sha256-${btoa(String.fromCharCode(...bytes))}`;
  // The browser's own cache may hold a bad answer from earlier.
  const answer = await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
  // A copy forgets the host's redirects, which a stored page must not have.
  return new Response(await answer.blob(), answer);
}

/**
 * Fetches this whole release into a cache of its own, or fails if the host lacks any of it.
 * @returns {Promise<void>}
 */
async function store() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const markup = await page.text();
  if (!markup.includes(FOLDER) || !markup.includes("</html>")) throw new Error("The host lacks this release's page.");
  const [paths, answers] = [[...FILES.keys()], await Promise.all([...FILES].map(verified))];
  // A release that comes back must count as the newest.
  await caches.delete(ownCache);
  const cache = await caches.open(ownCache);
  await Promise.all(answers.map((answer, index) => cache.put(paths[index], answer)));
  // The page goes in last, so a cache that has it is complete.
  await cache.put(home, new Response(markup, page));
}

/**
 * Deletes the caches of older releases, and takes control of the open tabs.
 * @returns {Promise<void>}
 */
async function takeOver() {
  const names = await releases();
  await Promise.all(names.slice(0, Math.max(names.indexOf(ownCache), 0)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Returns the stored copy of a file from the newest release that has it.
 * @param {string} path
 * @returns {Promise<Response | undefined>}
 */
async function stored(path) {
  const url = new URL(path, home);
  const copies = await Promise.all((await releases()).map((cacheName) => caches.match(url, { cacheName, ignoreVary: true })));
  return copies.findLast(Boolean);
}

/**
 * Tells whether this page can start. It cannot while an upload has brought a release's page, and not yet its folder.
 * @param {Response} page
 * @returns {Promise<boolean>}
 */
async function canStart(page) {
  const folder = /src="(release-\w+)\/boot\.js"/.exec(await page.clone().text())?.[1];
  // Without such a folder it is no page of ours, and none of our business.
  if (!folder || (await stored(`${folder}/boot.js`))) return true;
  const answers = await Promise.all(FIRST_FILES.map((name) => fetch(`${folder}/${name}`, { method: "HEAD", cache: "no-store" })));
  // Some hosts answer every unknown address with their front page.
  return answers.every((answer) => answer.ok && !answer.headers.get("content-type")?.includes("html"));
}

/**
 * Returns the host's answer, be it a refusal or another app. The stored copy stands in only if the host is down or
 * silent, or its page cannot start.
 * @param {Request} request
 * @param {string} path empty for the page
 * @returns {Promise<Response>}
 */
async function hostedOrStored(request, path) {
  const hosted = fetch(request, { cache: "no-cache" });
  const isUsable = hosted.then((answer) => answer.status < 500 && (path !== "" || canStart(answer))).catch(() => false);
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, false));
  return (await Promise.race([isUsable, timeout])) ? hosted : ((await stored(path)) ?? hosted);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(home, "").split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(hostedOrStored(request, ""));
  } else if (path.startsWith("release-")) {
    // Such a folder is named after its content, so a stored copy is never out of date.
    event.respondWith(stored(path).then((copy) => copy ?? fetch(request)));
  } else if (FILES.has(path)) {
    event.respondWith(hostedOrStored(request, path));
  }
});
