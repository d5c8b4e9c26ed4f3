// A page is a function of { root, signal, query, params }. Its signal aborts when it is left.
import { Refusal, assumeLastLogin, isLoginKnown, loadLogin } from "./api.js";
import { fill, h } from "./dom.js";
import { gettext } from "./i18n.js";
import { hasNewerRelease } from "./installing.js";
import { NeedsReload, load } from "./loading.js";
import { whenOffline } from "./offline.js";
import { button } from "./parts/controls.js";
import { messageOf } from "./refusals.js";
import { recall } from "./stored.js";

let routes = [];
let current = new AbortController();

/** Resolves once a page has taken the place of "Loading…". */
export const firstScreen = new Promise((resolve) => {
  const root = document.getElementById("page");
  const observer = new MutationObserver(() => {
    if (root.querySelector(":scope > .loading")) return;
    observer.disconnect();
    resolve();
  });
  observer.observe(root, { childList: true });
});

/** Each route is a pattern, the module of its page, and the page's name there. */
export function startRouter(table) {
  routes = table;
  addEventListener("popstate", () => show());
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='/']");
    if (!link || event.metaKey || event.ctrlKey || event.shiftKey || !find(link.pathname)) return;
    event.preventDefault();
    go(link.getAttribute("href"));
  });
  show({ first: true });
}

const find = (path) => routes.find(([pattern]) => pattern.test(path));

/** Mend an address that is in capitals, lacks its last slash, or took a full stop along from a message. */
function mendAddress() {
  const mended = location.pathname.toLowerCase().replace(/[\/.,;:!)]*$/, "/");
  if (!find(location.pathname) && find(mended))
    history.replaceState(null, "", mended + location.search + location.hash);
}

export function go(path, { replace = false } = {}) {
  // The admin and the league pages come from the server, and a newer release needs its modules loaded.
  if (hasNewerRelease() || !find(new URL(path, location.href).pathname))
    return location[replace ? "replace" : "assign"](path);
  history[replace ? "replaceState" : "pushState"](null, "", path);
  scrollTo(0, 0);
  show();
}

/** The query that makes a login page lead back here, or on to where this login page leads. */
function wayBack() {
  if (location.pathname.startsWith("/login/")) return location.search;
  return location.pathname === "/" ? "" : `?next=${encodeURIComponent(location.pathname + location.search)}`;
}

export const loginPath = () => `/login/${wayBack()}`;
export const signUpPath = () => `/login/new/${wayBack()}`;

export function setTitle(text) {
  document.title = text ? gettext("%(page)s · Oh Hell", { page: text }) : gettext("Oh Hell");
}

let loadingLogin = null;

/** A browser that has been here before does not wait for a server that it cannot reach. */
async function findLogin(signal) {
  loadingLogin ??= loadLogin().finally(() => (loadingLogin = null));
  await Promise.race([loadingLogin, ...(recall("session") ? [whenOffline(signal)] : [])]);
  if (!isLoginKnown() && !signal.aborted) assumeLastLogin();
}

export async function show({ first = false } = {}) {
  current.abort();
  mendAddress();
  const { signal } = (current = new AbortController());
  const root = document.getElementById("page");
  for (const open of document.querySelectorAll("dialog")) open.remove();
  fill(root, h("p.loading", gettext("Loading…")));
  setTitle("");
  dispatchEvent(new Event("page-changed"));
  if (!first) root.focus({ preventScroll: true });
  try {
    const [pattern, file, page] = find(location.pathname) ?? [];
    const [module] = await Promise.all([file && load(file, signal), isLoginKnown() || findLogin(signal)]);
    signal.throwIfAborted();
    if (!page) throw new Refusal(404, [{ detail: gettext("There is no such page.") }]);
    const params = location.pathname.match(pattern).slice(1);
    await module[page]({ root, signal, params, query: new URLSearchParams(location.search) });
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal || error instanceof NeedsReload)) console.error(error);
    current.abort();
    fill(root, h(".narrow.panel", explain(error)));
  }
}

function explain(error) {
  if (error.status !== 401 && error.code !== "guest")
    return [
      h("h1", gettext("That did not work")),
      h("p", messageOf(error)),
      h(
        ".row",
        error instanceof NeedsReload && button(".primary", gettext("Reload"), () => location.reload()),
        h("a.button", { href: "/" }, gettext("Home")),
      ),
    ];
  const isGuest = error.code === "guest";
  return [
    h("h1", isGuest ? gettext("This page needs an account") : gettext("Log in to see this page")),
    h("p", isGuest ? gettext("Your games so far come along.") : gettext("You come back here afterwards.")),
    h(
      ".row",
      h("a.button.primary", { href: loginPath() }, gettext("Log in")),
      h("a.button", { href: signUpPath() }, gettext("Create an account")),
    ),
  ];
}
