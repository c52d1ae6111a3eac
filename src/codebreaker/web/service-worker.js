// Keeps one whole build for offline play, and moves to a new one only once it has all of it.
//
// A build's files sit in a folder named after their hash, so two builds can never mix. The cached
// page says which build is current, and it is written last.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PAGES = [SCOPE, `${SCOPE}index.html`]; // Some hosts serve only one of the two.
// Caches belong to the whole origin, which may host other copies of the game.
const PREFIX = `codebreaker ${SCOPE} `;
const PAGE_CACHE = `${PREFIX}page`;
const PATIENCE = 3000;
const START_TIME = 1500; // in which the game has the processor to itself
const sleep = (/** @type {number} */ time) => new Promise((wake) => setTimeout(wake, time));

/** @param {Response | undefined} page The build that it names, if it is whole. */
async function buildOf(page) {
  const text = page?.ok ? await page.clone().text() : "";
  return text.includes("</html>")
    ? text.match(/<meta name="build" content="(\w+)"/)?.[1]
    : undefined;
}

const cachedPage = () => caches.match(SCOPE, { cacheName: PAGE_CACHE });
const digestsOf = (/** @type {string} */ build) => `assets/${build}/digests.json`;

/**
 * A site that has moved redirects to its new address, whose files a page here could never use.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchOwn(path, cache) {
  const response = await fetch(path, { cache });
  if (!response.url.startsWith(SCOPE)) throw new Error(`${path} has moved`);
  return response;
}

/**
 * One that was reached by a redirect cannot answer a navigation, so it is copied. Any other stays
 * itself, since Chromium keeps no compiled script with a copy.
 * @param {Response} response
 */
async function storable(response) {
  if (!response.redirected) return response;
  return new Response(await response.blob(), { headers: response.headers });
}

/**
 * @param {Response | undefined} response
 * @param {string} digest Empty for a file that the game can do without, and a host may rewrite.
 */
async function isWhole(response, digest) {
  if (!response?.ok) return false;
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(digest);
}

/**
 * Has a file in the cache, or fails if the game needs it. The browser's own cache may hold half of it.
 * @param {Cache} cache
 * @param {[string, string]} file its path and digest
 */
async function keep(cache, [path, digest]) {
  if (await isWhole(await cache.match(path, { ignoreVary: true }), digest)) return;
  for (const mode of /** @type {const} */ ([digest ? "default" : "no-cache", "reload"])) {
    const response = await fetchOwn(path, mode).catch(() => undefined);
    if (response && (await isWhole(response, digest)))
      return cache.put(path, await storable(response));
  }
  if (digest) throw new Error(`${path} is not whole`);
}

/** @param {string} build Its list of digests is cached last, to say that it is complete. */
async function keepBuild(build) {
  const cache = await caches.open(PREFIX + build);
  if (await cache.match(digestsOf(build), { ignoreVary: true })) return;
  const list = await fetchOwn(digestsOf(build), "reload");
  await Promise.all(Object.entries(await list.clone().json()).map((file) => keep(cache, file)));
  await cache.put(digestsOf(build), list);
}

/** @param {string[]} kept */
async function dropCaches(kept) {
  const stale = (await caches.keys()).filter((n) => n.startsWith(PREFIX) && !kept.includes(n));
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/**
 * The host's page, with all of its build cached. Fails if any part is missing.
 * @param {string} [opening] the client that has asked for the page
 */
async function update(opening) {
  let page = await fetchOwn(PAGES[0], "no-cache").catch(() => undefined);
  if (!page || !(await buildOf(page))) page = await fetchOwn(PAGES[1], "no-cache");
  const [build, previous] = [await buildOf(page), await buildOf(await cachedPage())];
  if (!build) throw new Error(`No game at ${SCOPE}`);
  await keepBuild(build);
  const text = (await page.text())
    .replace("<html ", "<html data-cached ") // for the stylesheet
    .replace(/<!--ahead-->.*?<!--\/ahead-->/g, "");
  const whole = new Response(text, { headers: page.headers });
  await (await caches.open(PAGE_CACHE)).put(SCOPE, whole.clone());
  // Any other open tab may run an older build, and may yet ask for its parts.
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.every(({ id, url }) => id === opening || !url.startsWith(SCOPE))) {
    await dropCaches([PAGE_CACHE, PREFIX + build, PREFIX + previous]);
  }
  return whole;
}

/** Browsers keep a worker whose script has gone, so it must leave by itself. */
async function hasSteppedAside() {
  const { status } = await fetch(worker.location.href, { cache: "no-store" });
  if (status !== 404 && status !== 410) return false;
  await Promise.all([worker.registration.unregister(), dropCaches([])]);
  return true;
}

/**
 * A visit opens the cached build at once, and fetches a new one for the next visit. A reload is
 * how a player asks for the new one, so it waits a little for that.
 * @param {FetchEvent} event
 */
async function openPage(event) {
  const cached = await cachedPage();
  const isReload = event.request.cache !== "default" && event.request.cache !== "force-cache";
  const start = cached && !isReload ? sleep(START_TIME) : Promise.resolve();
  const fresh = start
    .then(() => update(event.resultingClientId))
    .catch(async () =>
      cached && !(await hasSteppedAside().catch(() => false)) ? cached : fetch(event.request),
    );
  event.waitUntil(fresh);
  if (!cached) return fresh;
  return isReload ? Promise.race([fresh, sleep(PATIENCE).then(() => cached)]) : cached;
}

/** @param {Request} request The page asks to reload a file that it could not use. */
async function openFile(request) {
  const path = request.url.slice(SCOPE.length);
  const build = path.match(/^assets\/(\w+)\//)?.[1] ?? (await buildOf(await cachedPage()));
  const options = { cacheName: PREFIX + build, ignoreVary: true };
  const list = request.cache === "reload" && (await caches.match(digestsOf(`${build}`), options));
  const digest = list && (await list.json())[path];
  if (digest) await keep(await caches.open(options.cacheName), [path, digest]).catch(() => {});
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
  const isPage = request.mode === "navigate" && PAGES.includes(path);
  event.respondWith(isPage ? openPage(event) : openFile(request));
});
