{% load static %}// Keeps one release of the client's files, so that it opens without a connection, and shows push messages.
// It never answers for the API, and never touches the queued changes, which are in the pages' own storage.
const RELEASE = {{ release|safe }};
const CACHE = `ohhell-${RELEASE.version}`;
const PAGE = new RegExp(RELEASE.pages);

// A browser has six connections to a host. The open page keeps two, for its stream and its requests.
const DOWNLOADS_AT_ONCE = 4;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  const waiting = ["/", ...RELEASE.files];
  const download = async () => {
    for (let path; (path = waiting.shift()); ) {
      // An address with a query names its content. Any other may be cached from the release before.
      await cache.add(new Request(path, { cache: path.includes("?") ? "default" : "no-cache" }));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, download));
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
// A page asks once it has shown. One of the earlier release stays whole, since addresses name their content.
addEventListener("message", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  const isPage = request.mode === "navigate" && PAGE.test(pathname);
  if (!isPage && !RELEASE.files.includes(pathname + search)) return;
  const kept = caches.match(isPage ? "/" : pathname + search, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});

addEventListener("push", (event) => {
  const { title, body, tag, url } = event.data.json();
  // Without `renotify`, a notification that replaces another makes no sound.
  const options = { body, tag, renotify: true, data: { url }, icon: "{% static 'web/icon-192.png' %}" };
  event.waitUntil(registration.showNotification(title, options));
});

/** A window that shows something else is left alone, since a game may be going on in it. */
async function showPage(path) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const showing = windows.find((each) => new URL(each.url).pathname === path);
  await (showing ? showing.focus() : clients.openWindow(path));
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data.url));
});

async function callAPI(method, path, body) {
  const csrf = await cookieStore.get("csrftoken");
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrf?.value ?? "" };
  const response = await fetch(`/api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}.`);
  return response.status === 204 ? null : response.json();
}

/** If this fails, or the browser gives workers no cookies, the next page that opens does it instead. */
async function replaceSubscription() {
  if (!self.cookieStore) return;
  // Whoever is logged in now may not be the one who asked for notifications.
  const old = (await callAPI("GET", "me/devices/")).results.find((device) => device.current);
  if (!old) return;
  const { public_key } = await callAPI("GET", "me/push/");
  const options = { userVisibleOnly: true, applicationServerKey: public_key };
  const { endpoint, keys } = (await registration.pushManager.subscribe(options)).toJSON();
  const body = { kind: "webpush", endpoint, keys, name: old.name || undefined };
  const device = await callAPI("POST", "me/devices/", body);
  if (device.id !== old.id) await callAPI("DELETE", `me/devices/${old.id}/`);
}

addEventListener("pushsubscriptionchange", (event) => event.waitUntil(replaceSubscription()));
