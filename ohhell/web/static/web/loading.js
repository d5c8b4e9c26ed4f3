// Loading a module when it is needed, with its imports and stylesheets. `ohhell/web/release.py` lists them.
//
// A browser remembers a failed import until the page is reloaded. So the files are first fetched into its
// cache, all at once and as often as it takes, and imported only then.
import { noAnswer, retryDelay, setOffline } from "./api.js";
import { h, pause } from "./dom.js";
import { addMessages, gettext } from "./i18n.js";
import { hasNewerRelease } from "./installing.js";
import { language } from "./languages.js";

const FETCH_TIMEOUT = 20_000;
const { needs, stylesheets } = JSON.parse(document.getElementById("client-files").textContent);
const cascade = Object.values(stylesheets);

/** Trying again in this page is of no use, but a reload may be. */
export class NeedsReload extends Error {
  constructor(options) {
    super(gettext("A part of this page could not be loaded. Reload the page to try again."), options);
  }
}

/** The file belongs to a release that the server has replaced. */
class Outdated extends NeedsReload {}

/** `start` runs once for each name, and again only after a failure. */
function once(start) {
  const [started, failed] = [new Map(), new Set()];
  return (name, priority) => {
    const retryLater = (error) => {
      started.delete(name);
      failed.add(name);
      throw error;
    };
    if (!started.has(name)) started.set(name, start(name, priority, failed.has(name)).catch(retryLater));
    return started.get(name);
  };
}

const catalogue = (part) => `messages/${language}/${part}.js`;
const addressOf = (name) => stylesheets[name] ?? import.meta.resolve(`./${name}`);

function addStylesheet(href) {
  const place = (link) => cascade.indexOf(link.getAttribute("href"));
  return new Promise((onload, reject) => {
    const onerror = () => (link.remove(), reject(noAnswer()));
    const link = h("link", { rel: "stylesheet", href, onload, onerror });
    const earlier = [...document.querySelectorAll("link[rel=stylesheet]")];
    earlier.findLast((each) => place(each) < place(link)).after(link);
  });
}

const fetchFile = once(async (name, priority, isRetry) => {
  const options = {
    priority,
    cache: isRetry ? "reload" : "default",
    signal: AbortSignal.timeout(FETCH_TIMEOUT),
  };
  const response = await fetch(addressOf(name), options).catch(() => null);
  if (response?.status === 410) throw new Outdated();
  // A network's own login page answers every address with HTML.
  const isFile = response?.ok && /javascript|css/.test(response.headers.get("Content-Type"));
  if (!isFile || !(await response.arrayBuffer().catch(() => null)))
    // A newer release's worker has dropped this one's files, but can open the page without a connection.
    throw hasNewerRelease() ? new Outdated() : noAnswer();
  if (name in stylesheets) await addStylesheet(stylesheets[name]);
});

const importModule = once(async (name, priority) => {
  const files = new Set([name]);
  for (const file of files) for (const needed of needs[file] ?? []) files.add(needed);
  // It stands for the second part of the catalogue.
  const messages = files.delete("rest") && language !== "en" && importModule(catalogue("rest"), priority);
  await Promise.all([messages, ...[...files].map((file) => fetchFile(file, priority))]);
  try {
    const module = await import(`./${name}`);
    if (name.startsWith("messages/")) addMessages(module);
    return module;
  } catch (cause) {
    throw new NeedsReload({ cause });
  }
});

/** Only once for a module's address, since a cache on the way may bring the same page back. */
function reloadForNewRelease(name) {
  if (history.state?.outdated === addressOf(name)) throw new NeedsReload();
  history.replaceState({ outdated: addressOf(name) }, "");
  location.reload();
  return new Promise(() => {});
}

/**
 * The module of this `name`, such as "pages/home.js", once its styles apply. With `until`, an AbortSignal,
 * it waits for a connection until that signal aborts. If the server has been upgraded and no longer has the
 * module, the page is reloaded, so call this only where nothing that was typed would be lost.
 */
export async function load(name, until) {
  for (let attempt = 0; ; attempt++) {
    try {
      const module = await importModule(name, "high");
      if (attempt > 0) setOffline(false);
      until?.throwIfAborted();
      return module;
    } catch (error) {
      until?.throwIfAborted();
      if (error instanceof Outdated) return reloadForNewRelease(name);
      if (error.cause) console.error(error.cause);
      if (error instanceof NeedsReload || !until) throw error;
      setOffline(true);
      await pause(retryDelay(attempt), until);
    }
  }
}

/** Load a module in the background, without a word of any trouble. Resolves to null if it cannot be had. */
export async function preload(name) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await importModule(name, "low");
    } catch (error) {
      if (error instanceof NeedsReload) return null;
      await pause(retryDelay(attempt));
    }
  }
}

/** What the first screens say. Call it before drawing anything. */
export const loadMessages = async () =>
  language === "en" || load(catalogue("first"), new AbortController().signal);

/** For a button that leads to a table, whose modules can load while the server answers. */
export const preloadTable = () => ["pages/game.js", "table/page.js"].forEach(preload);
