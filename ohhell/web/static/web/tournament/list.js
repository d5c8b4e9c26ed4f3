// The tournaments that the reader started or entered, and their clubs'.
import { get, me } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { button } from "../parts/controls.js";
import { loginPath, setTitle } from "../router.js";
import {
  DAILY_PATH,
  closingLabel,
  entrantsLabel,
  pointsLabel,
  rankLabel,
  titleOf,
  tournamentPath,
} from "./words.js";

function badge(tournament) {
  const { entry, can_enter } = tournament;
  if (!entry) return can_enter && h("span.badge.gold", gettext("Yours to play"));
  if (entry.status === "playing") return h("span.badge.gold", gettext("Under way"));
  if (entry.status === "unfinished") return h("span.badge.bad", gettext("Not finished"));
  return h("span.badge", rankLabel(tournament, me()));
}

function line(tournament) {
  const { id, day, entry, status } = tournament;
  const details = [
    entry?.status === "finished" ? pointsLabel(entry.total) : entrantsLabel(tournament),
    (!day || status !== "closed") && closingLabel(tournament),
  ];
  const text = h("span.grows", h("b", titleOf(tournament)), h("small", details.filter(Boolean).join(" · ")));
  return h("li", h("a", { href: tournamentPath(id), "data-key": id }, text, badge(tournament)));
}

async function pagedList(query, otherwise, signal) {
  const element = h(".stack.tight");
  const shown = [];
  async function load(path) {
    const { results, next } = await get(path, signal);
    shown.push(...results);
    fill(
      element,
      shown.length ? h("ul.games", shown.map(line)) : h("p.soft", otherwise),
      next && button("", gettext("Show more"), () => load(next)),
    );
  }
  await load(`tournaments/?${query}`);
  return element;
}

export async function tournamentsPage({ root, signal }) {
  setTitle(gettext("Tournaments"));
  const logIn = gettext("<link>Log in</link> to see yours.", {
    link: (text) => h("a", { href: loginPath() }, text),
  });
  const [own, dailies] = me()
    ? await Promise.all([
        pagedList("daily=false&page_size=20", gettext("None yet. Start one, and send its link."), signal),
        pagedList("daily=true&page_size=7", gettext("You have not played one yet."), signal),
      ])
    : [h("p.soft", logIn), null];
  const panel = (title, href, label, list) =>
    h("section.panel.stack", h("h2", title), h(".row", h("a.button.primary", { href }, label)), list);
  fill(
    root,
    h(
      ".wide.stack",
      h(
        "div",
        h("h1", gettext("Tournaments")),
        h("p.soft", gettext("Everyone plays the same cards against the same bots, in their own time.")),
      ),
      h(
        ".columns",
        panel(gettext("With friends and groups"), "/tournaments/new/", gettext("Start a tournament"), own),
        panel(gettext("Daily tournaments"), DAILY_PATH, gettext("Today's tournament"), dailies),
      ),
    ),
  );
}
