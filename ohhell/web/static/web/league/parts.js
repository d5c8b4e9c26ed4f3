// What several of a group's pages have in common.
import { Refusal, get, getAll } from "../api.js";
import { h } from "../dom.js";
import { commaList, points } from "../formats.js";
import { gettext } from "../i18n.js";
import { button, dialog, field } from "../parts/controls.js";
import { setTitle } from "../router.js";
import { labelledName } from "../words.js";

export const pathOf = (league, page = "") => `/league/${league.id}/${page}`;
export const clubPath = (league, route = "") => `clubs/${league.club.id}/${route}`;
export const allMembers = (league, signal) => getAll(clubPath(league, "members/?page_size=200"), signal);

/** As in "Ana 31, Bart 20". */
export const totalsOf = (players) =>
  commaList(
    players.map((each) =>
      gettext("%(name)s %(points)s", { name: labelledName(each), points: points(each.total) }),
    ),
  );

/** A row's "More" button. `choices` are pairs of a label and what it does. */
export function menuButton(key, title, text, choices) {
  const open = () => {
    const choose = ([label, act]) =>
      button("", label, () => {
        box.close();
        return act();
      });
    const box = dialog(title, h("p", text), choices.map(choose));
  };
  return button(".quiet", "⋯", open, { "aria-label": gettext("More"), "data-key": key });
}

/** A group's league has the name of its club, which need not be said twice. */
export const clubNote = ({ name, club }) => club.name !== name && h("small", club.name);

export const leagueLinks = (leagues) =>
  h(
    "ul.games",
    leagues.map((league) =>
      h("li", h("a", { href: pathOf(league) }, h("span.grows", h("b", league.name), clubNote(league)))),
    ),
  );

export const startGroupLink = () => h("a.button.primary", { href: "/league/new/" }, gettext("Start a group"));

/** The heading of one of a group's pages, with the way back. */
export function heading(league, title) {
  setTitle(title);
  return h("div", h("a", { href: pathOf(league) }, "‹ ", league.name), h("h1", title));
}

export async function organisedLeague(id, signal) {
  const league = await get(`leagues/${id}/`, signal);
  if (league.is_organiser) return league;
  throw new Refusal(403, [{ detail: gettext("Only the group's organisers can change this.") }]);
}

/** The values that differ from `before`. Sending only those cannot undo a change from another device. */
export const changed = (values, before) =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== before[name]));

export const nameBox = (name, value) =>
  h("input", { name, value, required: true, maxlength: 64, autocomplete: "off" });

export const namesField = (label, name, text = "") =>
  field(
    label,
    h("textarea", { name, rows: 4, autocapitalize: "words", autocomplete: "off" }, text),
    gettext("One on each line, or with commas between them. They need no account."),
  );

export const splitNames = (text) =>
  text
    .split(/[\n,;]/)
    .map((name) => name.trim())
    .filter(Boolean);
