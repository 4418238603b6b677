// The service worker: keeps one version of the site, so that the game starts with no network.
// It never sees the games, which are not in any cache. scripts/web fills in the capitals.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Another copy of the site may share the origin, from another folder.
const FAMILY = `glass2048 ${worker.registration.scope} `;
const CACHE = `${FAMILY}@VERSION@`;
const BACKEND = new URL(worker.location.href).searchParams.get("backend");
// The other backend and the engine's own weights are kept only once they have been asked for.
const NEEDED = ["./", ..."@FILES@".split(" "), `@PAGE@/${BACKEND}/game.js`, `@PAGE@/${BACKEND}/game_bg.wasm`];

worker.addEventListener("install", (event) => event.waitUntil(Promise.all([install(), stepAside(event)])));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event));
  }
});

/** If any file fails to come, the version before stays in force. */
async function install() {
  const [isNew, cache] = [!(await caches.has(CACHE)), await caches.open(CACHE)];
  try {
    await Promise.all(NEEDED.map((path) => keep(cache, path)));
  } catch (error) {
    // It would later be taken for the version before.
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/**
 * Where it can, the browser then takes the page's files from the cache itself, which is quicker than asking us.
 * @param {ExtendableEvent & { addRoutes?: (rules: object[]) => Promise<void> }} event
 */
async function stepAside(event) {
  const folders = ["@PAGE@", `@PAGE@/${BACKEND}`];
  const rules = folders.map((folder) => ({ condition: { urlPattern: `${folder}/:file` }, source: "cache" }));
  await event.addRoutes?.(rules).catch(() => {});
}

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function keep(cache, path) {
  const kept = isLasting(path) ? await caches.match(path) : undefined;
  if (kept) await cache.put(path, kept);
  else await cache.add(new Request(path, { cache: isLasting(path) ? "default" : "reload" }));
}

/** A tab of the version before may still be open, so that one's files stay until the next. */
async function activate() {
  const cache = await caches.open(CACHE);
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  for (const path of "@ENGINE@".split(" ")) {
    const weights = await caches.match(path);
    if (weights) await cache.put(path, weights);
  }
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answer(event) {
  const [cache, { request }] = [await caches.open(CACHE), event];
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  const kept = isLasting(path) ? await caches.match(path) : await cache.match(path);
  if (kept) return kept;
  const response = await fetch(request);
  // A cache that is full only means fetching it again.
  if (response.ok && isLasting(path)) event.waitUntil(cache.put(path, response.clone()).catch(() => {}));
  return response;
}

/**
 * Whether its folder is named for what it holds, so that it can never change.
 * @param {string} path
 * @returns {boolean}
 */
function isLasting(path) {
  return /(^|\/)(page|coach)-[0-9a-f]{12}\//.test(path);
}
