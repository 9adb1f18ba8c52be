// Keeps one whole version of the site for offline use. browser/offline.py is its other half.

// The build fills these in. FILES maps each address to the SHA-256 of its content.
const VERSION = "";
const FILES = {};

const PAGE = "./";
const SCOPE = self.registration.scope;
// Other sites, and other copies of this one, may share the origin and its caches.
const PREFIX = `terning:${new URL(SCOPE).pathname}:`;
const CACHE = PREFIX + VERSION;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function isSound(address, response) {
  if (!response?.ok) return false;
  // Some hosts add to HTML, so the page is known by the version that it names.
  if (address === PAGE) return (await response.clone().text()).includes(VERSION);
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === FILES[address];
}

// From an earlier version if it is unchanged, else from the HTTP cache, else from the server.
async function obtain(address) {
  for (const cacheName of await ourCaches()) {
    const kept = await caches.match(address, { cacheName, ignoreVary: true });
    if (await isSound(address, kept)) return kept;
  }
  for (const cache of ["default", "reload"]) {
    const fetched = await fetch(address, { cache });
    if (await isSound(address, fetched)) return fetched;
  }
  throw new Error(`${address} is missing or belongs to another version`);
}

// If this fails the version is not installed. What has arrived stays for the next attempt.
async function fill() {
  const cache = await caches.open(CACHE);
  for (const address of [...Object.keys(FILES), PAGE]) {
    const kept = await cache.match(address, { ignoreVary: true });
    if (!kept) await cache.put(address, await obtain(address));
  }
}

// Caches are listed oldest first. One that is newer than ours holds an update, or the part of one
// that arrived, and stays. Another tab may still be playing on an older one.
async function dropOlderVersions() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(SCOPE)).length > 1) return;
  const names = await ourCaches();
  // An update's cache is the older if ours was made again. Firefox tells of updates only from 133.
  if (self.registration.installing || self.registration.waiting) return;
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

// The browser, or another site on this origin, may have emptied the cache since it was filled.
async function report(tab, itsVersion) {
  const whole = await fill().then(() => true, () => false);
  if (whole && itsVersion === VERSION) await dropOlderVersions();
  tab.postMessage({ version: VERSION, whole });
}

async function answer(request, address) {
  // An address under assets/ means the same content in every version.
  const where = address.startsWith("assets/") ? {} : { cacheName: CACHE };
  const kept = await caches.match(address, { ...where, ignoreVary: true }).catch(() => null);
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  else event.waitUntil(report(event.source, event.data));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(answer(event.request, PAGE));
  else if (Object.hasOwn(FILES, path) || path.startsWith("assets/")) {
    event.respondWith(answer(event.request, path));
  }
});
