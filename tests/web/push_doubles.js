// Runs in each page and in the service worker. It stands in for the browser's own push service, which
// no test may reach, and for its notifications, which headless Chromium lacks.
{
  // The cache is a store that pages and the worker share. It is not named like one of the client's.
  const read = async (key) => (await (await caches.open("doubles")).match(`/${key}`))?.json() ?? null;
  const write = async (key, value) => (await caches.open("doubles")).put(`/${key}`, Response.json(value));
  globalThis.doubles = { read, write };

  const wrap = (data) =>
    data && { ...data, toJSON: () => data, unsubscribe: () => write("subscription", null) };
  if (globalThis.PushManager) {
    PushManager.prototype.getSubscription = async () => wrap(await read("subscription"));
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      await write("key", applicationServerKey);
      await write("subscription", (await read("subscription")) ?? (await read("next")));
      return wrap(await read("subscription"));
    };
  }

  const without = async (tag) => ((await read("shown")) ?? []).filter((each) => each.tag !== tag);
  if (globalThis.ServiceWorkerRegistration) {
    ServiceWorkerRegistration.prototype.showNotification = async (title, options) =>
      write("shown", [...(await without(options.tag)), { title, ...options }]);
    ServiceWorkerRegistration.prototype.getNotifications = async () =>
      ((await read("shown")) ?? []).map((each) => ({
        ...each,
        close: async () => write("shown", await without(each.tag)),
      }));
  }

  if (globalThis.document) {
    Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
    Notification.requestPermission = async () => (localStorage.permission = globalThis.answer ?? "granted");
  }

  /** The browser lets a script neither send these events itself, nor act on them without a tap. */
  globalThis.simulate = (type, values) =>
    new Promise((waitUntil) => dispatchEvent(Object.assign(new Event(type), { waitUntil, ...values })));
}
