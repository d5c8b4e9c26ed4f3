// The service worker that keeps the client's files. Browsers offer one only on HTTPS and on localhost.
const SCRIPT = "/service-worker.js";

let isOutdated = false;

/** Whether a newer release is ready, which the next page should load. */
export const hasNewerRelease = () => isOutdated;

const workers = navigator.serviceWorker;
let current = workers?.controller;
workers?.addEventListener("controllerchange", () => {
  isOutdated ||= current !== null;
  current = workers.controller;
});

export const isClientKept = () => Boolean(workers?.controller);

let registering = null;

/** The worker downloads the whole client, so nothing on the way to a table calls this for the first time. */
export function keepTheClient() {
  // Without a service worker the client works, but does not open offline.
  if (workers) registering ??= register().catch(() => (registering = null));
}

let policy;

async function register() {
  // The content security policy takes a script's address only from a policy like this.
  policy ??= globalThis.trustedTypes?.createPolicy("service-worker", { createScriptURL: () => SCRIPT });
  const registration = await workers.register(policy?.createScriptURL(SCRIPT) ?? SCRIPT);
  if (!registration) return;
  const takeOver = () => registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", takeOver);
  registration.addEventListener("updatefound", watch);
  watch();
  takeOver();
  // An installed client may stay open for weeks, and a browser looks for a release only when it loads.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
}
