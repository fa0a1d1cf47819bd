// Has the service worker store this page for offline use, and learns of new versions from it.

import { attempt } from "../support/attempt.js";
import { offerNewVersion } from "../ui/update.js";

/** @typedef {"saving" | "saved" | "failed" | "unsupported"} State */

const RETRY_MS = [5_000, 30_000, 120_000];
const FIRST_PLAY_MS = 3000;

/** A page may replace the two handlers. The state is also in `<html data-offline>`. */
export const offline = {
  /** @type {(state: State) => void} */
  onChange() {},
  onNewVersion: offerNewVersion,
  get hasWorker() {
    return Boolean(attempt(() => navigator.serviceWorker.controller));
  },
};

/** @type {Promise<State> | null} */
let saving = null;
let isWatching = false;
let failures = 0;
let retry = 0;

/**
 * Stores the page, the files that it names and those that it has loaded. Call it once the page
 * is ready, so that it does not compete with the start. Everything works without it, online.
 * @returns {Promise<State>}
 */
export function keepOffline() {
  saving ??= save()
    .catch(() => /** @type {State} */ ("failed"))
    .then((state) => {
      saving = null;
      clearTimeout(retry);
      failures = state === "failed" ? failures + 1 : 0;
      if (RETRY_MS[failures - 1]) retry = setTimeout(keepOffline, RETRY_MS[failures - 1]);
      return show(state);
    });
  return saving;
}

/** Has the worker store nothing for a moment, while the browser is still optimising the game. */
export function makeWayForPlay() {
  const wait = () => new Promise((done) => setTimeout(done, FIRST_PLAY_MS));
  navigator.locks?.request("recess-play", { mode: "shared" }, wait).catch(() => {});
}

/** @param {State} state */
function show(state) {
  document.documentElement.dataset.offline = state;
  offline.onChange(state);
  return state;
}

/** @returns {Promise<State>} */
async function save() {
  const container = attempt(() => navigator.serviceWorker);
  if (!container) return "unsupported";
  if (document.documentElement.dataset.offline !== "saved") show("saving");
  watch(container);
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  const registration = await container.register(new URL("sw.js", manifest.href)).catch((error) => {
    // A failed download is a TypeError. The rest are the browser's refusals.
    if (error instanceof TypeError) throw error;
  });
  if (!registration) return "unsupported";
  if (!registration.installing && navigator.onLine) await registration.update().catch(() => {});
  await settled(registration.installing ?? registration.waiting ?? registration.active);
  if (!registration.active) return "failed";
  const { isStored, isCurrent } = await ask(registration.active);
  // Only a version that is stored whole is worth offering.
  if (isStored && !isCurrent) offline.onNewVersion();
  return isStored ? "saved" : "failed";
}

/** @param {ServiceWorker | null} worker */
async function settled(worker) {
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<{isStored: boolean, isCurrent: boolean}>}
 */
function ask(worker) {
  const stamp = document.querySelector("meta[name=recess-version]")?.getAttribute("content");
  const used = performance.getEntriesByType("resource").map(({ name }) => name);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ page: location.href, stamp, used }, [port2]);
  return new Promise((resolve, reject) => {
    // The worker says at once that it has heard. The first release's never does.
    const silence = setTimeout(reject, 10_000);
    worker.addEventListener("statechange", reject, { once: true });
    port1.onmessage = ({ data }) => (data ? resolve(data) : clearTimeout(silence));
  });
}

/**
 * Looks again whenever the answer may have changed.
 * @param {ServiceWorkerContainer} container
 */
function watch(container) {
  if (isWatching) return;
  isWatching = true;
  const again = async () => {
    await saving;
    keepOffline();
  };
  container.addEventListener("controllerchange", again);
  addEventListener("online", again);
  document.addEventListener("visibilitychange", () => document.hidden || again());
  // A download that began before the worker took control went past it.
  new PerformanceObserver((list) => {
    const entries = /** @type {PerformanceResourceTiming[]} */ (list.getEntries());
    if (entries.some(({ workerStart }) => !workerStart)) again();
  }).observe({ type: "resource" });
}
