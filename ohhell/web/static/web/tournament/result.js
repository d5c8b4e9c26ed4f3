// The reader's result in a tournament, once their table has ended.
import { me } from "../api.js";
import { h } from "../dom.js";
import { ordinal, points, sentences, signed } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { shareButton } from "./share.js";
import { comparisonPath, unfinishedCost } from "./words.js";

export const hasResult = ({ entry }) => Boolean(entry) && entry.status !== "playing";

const tile = (value, label) => h("li.tile", h("b", value), " ", h("small", label));

export function resultTiles({ entry, par, ranked, streak }) {
  return h(
    "ul.own-result",
    { "aria-label": gettext("Your result") },
    tile(points(entry.total), ngettext("point", "points", Math.abs(entry.total))),
    par === null
      ? tile("…", gettext("par is playing"))
      : tile(signed(entry.total - par), gettext("against par")),
    tile(
      ordinal(entry.rank),
      me().bot_account ? gettext("among bots") : gettext("of %(entrants)s", { entrants: ranked }),
    ),
    streak > 0 && tile(streak, ngettext("day in a row", "days in a row", streak)),
  );
}

export function unfinishedNote({ entry, can_compare }) {
  if (entry.status !== "unfinished") return null;
  const hidden = !can_compare && gettext("You see the deals once the tournament has closed.");
  return h("p.soft", sentences(gettext("You did not finish."), unfinishedCost(), hidden));
}

export const compareLink = ({ id, can_compare, entered, par }) =>
  can_compare &&
  (entered > 0 || par !== null) &&
  h("a.button", { href: comparisonPath(id), "data-key": "compare" }, pgettext("button", "Compare"));

export const resultActions = (tournament) => [
  compareLink(tournament),
  tournament.entry.status === "finished" && shareButton(tournament),
];
