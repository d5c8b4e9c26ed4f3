// Keeps one release of the client's files, so that it opens without a connection. It never answers for
// the API, and never touches the queued changes, which are in the pages' own storage.
const RELEASE = {{ release|safe }};
const CACHE = `ohhell-${RELEASE.version}`;
const PAGE = new RegExp(RELEASE.pages);

async function keepFiles() {
  const cache = await caches.open(CACHE);
  // Past the browser's own cache, which may hold a file of the release before.
  await cache.addAll(["/", ...RELEASE.files].map((path) => new Request(path, { cache: "reload" })));
}

async function dropEarlierReleases() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith("ohhell-") && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => {
  // A request that wakes this worker just as it stops for its successor makes Chromium put the new
  // release off for up to five minutes. The API's requests come at any moment, so they pass it by.
  event.addRoutes?.({ condition: { urlPattern: "/api/*" }, source: "network" });
  event.waitUntil(keepFiles());
});
addEventListener("activate", (event) => event.waitUntil(dropEarlierReleases()));
// A page asks once it has loaded all of its modules, so that it never gets those of two releases.
addEventListener("message", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  const isPage = request.mode === "navigate" && PAGE.test(pathname);
  if (!isPage && !RELEASE.files.includes(pathname)) return;
  const kept = caches.match(isPage ? "/" : pathname, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
