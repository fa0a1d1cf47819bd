// The service worker. docs/architecture.md says how one deployment replaces another.
// Workbox does not fit: it trusts what it has stored, and deletes files that an open game needs.

/// <reference lib="webworker" />

/**
 * @typedef {object} SiteFile
 * @property {string} url
 * @property {string} integrity
 * @property {string | null} stamp A page's version.
 * @property {boolean} isCore Whether every visitor stores it.
 * @property {string[]} needs The files, outside the core, that are stored with it.
 */

/**
 * The build puts SITE above this, and `recess-web serve` adds IS_LOCAL.
 * @type {ServiceWorkerGlobalScope & {SITE: {version: string, files: SiteFile[]}, IS_LOCAL?: true}}
 */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const PREFIX = `recess ${scope} `;
const CACHE = PREFIX + worker.SITE.version;
const FILES = new Map(worker.SITE.files.map((file) => [scope + file.url, file]));
const CORE = [...FILES].filter(([, file]) => file.isCore).map(([url]) => url);
const MAX_WAIT_MS = 4000;
// What changes in an address from one version to the next. A chunk has no name but its hash.
const HASH = /\?v=\w+|[0-9a-f]{12}(?=\/)|(?<!\/chunk)-[A-Z0-9]{8}(?=\.js)/g;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(keepPage(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const isPage = request.mode === "navigate";
  event.respondWith(isPage ? page(request) : asset(event));
  if (isPage) event.waitUntil(forgetOldVersions(event.resultingClientId));
});

/** Stores this version's core whole, or fails and leaves the last version in charge. */
async function install() {
  try {
    await storeAll(CORE);
  } catch (error) {
    // Where two versions do not fit, the old one would otherwise stay for good.
    if (error instanceof Error && error.name === "QuotaExceededError") await deleteOlderCaches();
    throw error;
  }
  await Promise.allSettled((await usedBefore()).map(storeWithNeeds));
  await worker.skipWaiting();
}

/** Lists this version's successors of the pages and optional files that older versions stored. */
async function usedBefore() {
  const nameOf = (/** @type {string} */ url) => url.slice(scope.length).replace(HASH, "");
  const names = new Set();
  for (const cacheName of await ourCaches()) {
    for (const { url } of await (await caches.open(cacheName)).keys()) {
      names.add(nameOf(url));
    }
  }
  return [...FILES.keys()].filter((url) => names.has(nameOf(url)));
}

/**
 * Stores what a page asks for and whatever the browser has thrown away, and says how that went.
 * @param {ExtendableMessageEvent} event
 */
async function keepPage({ data, ports: [port] }) {
  port.postMessage(null);
  const url = pageAddress(data.page);
  const wanted = [url, ...data.used].filter((each) => FILES.has(each));
  const isStored = await storeAll(CORE)
    .then(() => Promise.all(wanted.map(storeWithNeeds)))
    .then(
      () => FILES.has(url),
      () => false,
    );
  port.postMessage({
    isStored,
    isCurrent: worker.IS_LOCAL || FILES.get(url)?.stamp === data.stamp,
  });
}

/**
 * A page goes last, so that a stored one never names a file that is missing.
 * @param {string} url
 */
async function storeWithNeeds(url) {
  await storeAll(FILES.get(url)?.needs.map((each) => scope + each) ?? []);
  await store(url);
}

/**
 * Stores all that it can before it fails, so that another try has less to do. One file at a time
 * leaves a core free for the game, which may already be running.
 * @param {string[]} urls
 */
async function storeAll(urls) {
  const errors = [];
  for (const url of urls) {
    try {
      await store(url);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length) throw errors[0];
}

/** @param {string} url */
async function store(url) {
  const cache = await caches.open(CACHE);
  if ((await cache.keys(url, { ignoreVary: true })).length) return;
  await waitForPlay();
  await cache.put(url, (await findStored(url)) ?? (await fetchExactly(url)));
}

/** A page holds this lock for the first seconds of play. One that has hung must not keep it. */
async function waitForPlay() {
  const signal = AbortSignal.timeout(MAX_WAIT_MS);
  await navigator.locks?.request("recess-play", { signal }, () => {}).catch(() => {});
}

/** @param {string} url */
async function fetchExactly(url) {
  const integrity = FILES.get(url)?.integrity;
  const response = await fetch(url, { integrity }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  // A host may redirect index.html to its folder, and a page cannot be answered with a redirect.
  return response.redirected ? new Response(response.body, response) : response;
}

/**
 * Hosts leave `index.html` or `.html` off an address.
 * @param {string} address
 */
function pageAddress(address) {
  const url = address.replace(/[?#].*/, "");
  return [`${url}index.html`, `${url}.html`].find((each) => FILES.has(each)) ?? url;
}

/** @param {Request} request */
async function page(request) {
  const url = pageAddress(request.url);
  if (FILES.has(`${url}/index.html`)) {
    return Response.redirect(`${url}/${new URL(request.url).search}`);
  }
  const stored = FILES.has(url) ? await findStored(url) : undefined;
  // On the local server an edit is never hidden.
  if (stored && !worker.IS_LOCAL) return stored;
  return fetch(request, { cache: "no-cache" }).catch(() => stored ?? offlinePage());
}

async function offlinePage() {
  const stored = await findStored(`${scope}offline.html`);
  if (!stored) return Response.error();
  // It stands in for a page at any depth.
  const html = (await stored.text()).replace("<head>", () => `<head><base href="${scope}">`);
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {FetchEvent} event */
async function asset(event) {
  const { url, cache } = event.request;
  // This is how a page says that the copy which it got was bad.
  if (cache === "reload") {
    return fetchAndStore(event).catch(async () => (await findStored(url)) ?? Response.error());
  }
  if (!url.endsWith(".wasm")) return (await findStored(url)) ?? fetchAndStore(event);
  // Chrome files its compiled code under the HTTP cache's copy, from the very first visit.
  // With our own copy, a return visit's first frame is about 130 ms later.
  const cached = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => {});
  // Hashing these megabytes would slow every start. The page does it when one fails.
  return cached?.ok ? cached : ((await findStored(url, false)) ?? fetchAndStore(event));
}

/** @param {FetchEvent} event */
async function fetchAndStore(event) {
  const { request } = event;
  const response = await fetch(request);
  if (!FILES.has(request.url) || request.url.endsWith(".html")) return response;
  const keep = async (/** @type {Response} */ copy) => {
    if (!(await isExact(request.url, copy))) return;
    await (await caches.open(CACHE)).put(request.url, copy);
    await storeWithNeeds(request.url);
  };
  event.waitUntil(keep(response.clone()).catch(() => {}));
  return response;
}

/**
 * A file that only an older version has cannot be checked, and passes.
 * @param {string} url
 * @param {Response} response
 */
async function isExact(url, response) {
  const file = FILES.get(url);
  if (!file) return true;
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return file.integrity.includes(btoa(String.fromCharCode(...new Uint8Array(hash))));
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * Looks in older versions too, because a game that is still open may be one of them.
 * @param {string} url
 */
async function findStored(url, check = true) {
  try {
    for (const cacheName of (await ourCaches()).reverse()) {
      const stored = await caches.match(url, { cacheName, ignoreVary: true });
      if (!stored) continue;
      if (!check || (await isExact(url, stored).catch(() => false))) return stored;
      if (cacheName === CACHE) await (await caches.open(CACHE)).delete(url, { ignoreVary: true });
    }
  } catch {
    // A browser that has lost its caches can still use the network.
  }
}

/**
 * Waits for a new page of this version, and clears up if it is the only one open.
 * @param {string} pageId
 */
async function forgetOldVersions(pageId) {
  if (!(await worker.clients.get(pageId))) return;
  const others = (await worker.clients.matchAll()).filter((client) => client.id !== pageId);
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting && !others.length) await deleteOlderCaches();
}

async function deleteOlderCaches() {
  const names = await ourCaches();
  // Caches are listed oldest first, so a newer worker's is safe from this one.
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}
