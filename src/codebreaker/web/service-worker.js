// Keeps one whole build for offline play, and moves to a new one only once it has all of it.
//
// A build's files sit in a folder named after their hash, so two builds can never mix. The cached
// page says which build is current, and it is written last.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches belong to the whole origin, which may host other copies of the game.
const PREFIX = `codebreaker ${SCOPE} `;
const PAGE_CACHE = `${PREFIX}page`;
const PATIENCE = 3000;

/** @param {Response | undefined} page */
async function buildOf(page) {
  return (await page?.clone().text())?.match(/<meta name="build" content="(\w+)"/)?.[1];
}

const cachedPage = () => caches.match(SCOPE, { cacheName: PAGE_CACHE });

/** The host's page, with all of its build cached. Fails if any part is missing. */
async function update() {
  const page = await fetch(SCOPE, { cache: "no-cache" });
  const [build, previous] = [await buildOf(page), await buildOf(await cachedPage())];
  if (!page.ok || !build) throw new Error(`No game at ${SCOPE}`);
  const list = `assets/${build}/files.json`;
  const cache = await caches.open(PREFIX + build);
  if (!(await cache.match(list))) {
    /** @type {string[]} */
    const files = await (await fetch(list)).json();
    await cache.addAll([...files, list]);
  }
  // A copy, since a page that was reached by a redirect cannot answer a navigation.
  const whole = new Response(await page.blob(), { headers: page.headers });
  await (await caches.open(PAGE_CACHE)).put(SCOPE, whole.clone());
  if (build !== previous) {
    // The previous build stays: a tab that still runs it may yet ask for its worker.
    const kept = [PAGE_CACHE, PREFIX + build, PREFIX + previous];
    const stale = (await caches.keys()).filter((n) => n.startsWith(PREFIX) && !kept.includes(n));
    await Promise.all(stale.map((name) => caches.delete(name)));
  }
  return whole;
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const cached = await cachedPage();
  const fresh = update().catch(() => cached ?? fetch(event.request));
  event.waitUntil(fresh);
  if (!cached) return fresh;
  // On a slow network the cached build opens, and the new one is there for the next visit.
  return Promise.race([fresh, new Promise((done) => setTimeout(done, PATIENCE, cached))]);
}

/** @param {Request} request */
async function openFile(request) {
  const build = request.url.match(/\/assets\/(\w+)\//)?.[1] ?? (await buildOf(await cachedPage()));
  const options = { cacheName: PREFIX + build, ignoreVary: true };
  return (await caches.match(request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(update().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !path.startsWith(SCOPE)) return;
  const isPage = request.mode === "navigate" && [SCOPE, `${SCOPE}index.html`].includes(path);
  event.respondWith(isPage ? openPage(event) : openFile(request));
});
