// A page is a function of { root, signal, query, params }. Its signal aborts when it is left.
import { Refusal, me } from "./api.js";
import { fill, h } from "./dom.js";
import { gettext } from "./i18n.js";

let routes = [];
let current = new AbortController();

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

export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  scrollTo(0, 0);
  show();
}

export const loginPath = () => `/login/?next=${encodeURIComponent(location.pathname + location.search)}`;

export function setTitle(text) {
  document.title = text ? gettext("%(page)s · Oh Hell", { page: text }) : gettext("Oh Hell");
}

export async function show({ first = false } = {}) {
  current.abort();
  const { signal } = (current = new AbortController());
  const root = document.getElementById("page");
  for (const open of document.querySelectorAll("dialog")) open.remove();
  fill(root, h("p.loading", gettext("Loading…")));
  setTitle("");
  dispatchEvent(new Event("page-changed"));
  if (!first) root.focus({ preventScroll: true });
  try {
    const [pattern, page] = find(location.pathname) ?? [];
    if (!page) throw new Refusal(404, [{ detail: gettext("There is no such page.") }]);
    const params = location.pathname.match(pattern).slice(1);
    await page({ root, signal, params, query: new URLSearchParams(location.search) });
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) console.error(error);
    current.abort();
    const login =
      !me() && error.status === 401 && h("a.button.primary", { href: loginPath() }, gettext("Log in"));
    const home = h("a.button", { href: "/" }, gettext("Home"));
    fill(
      root,
      h(
        ".narrow.panel",
        h("h1", gettext("That did not work")),
        h("p", error.message),
        h(".row", login, home),
      ),
    );
  }
}
