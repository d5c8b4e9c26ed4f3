// Under a finished sheet: who is now ahead overall, and what a scorer can do next.
import { areClubsOpen, get, me } from "../api.js";
import { fill, h } from "../dom.js";
import { points } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { button, dialog, showError, table } from "../parts/controls.js";
import { titleOf, tournamentPath } from "../tournament/words.js";
import { labelledName, placeOf } from "../words.js";
import { keptGroups } from "./kit.js";
import { nameQuestions, pickMyName } from "./names.js";
import { scorecardButtons } from "./scorecard_files.js";
import { sync } from "./sync.js";

// Of a long table of standings, these many at the top are shown, besides this game's players.
const LEADERS = 3;

export function countsFor({ context: { league }, voided, status }) {
  if (!league) return null;
  const group = h("a", { href: `/league/${league.id}/` }, league.name);
  return h(
    "p.soft",
    voided || status === "cancelled"
      ? gettext("Does not count for %(group)s.", { group })
      : gettext("Counts for %(group)s.", { group }),
  );
}

/** `rows` have a `rank`, a `name` and a `figure`. */
function overall(heading, rows, note) {
  const row = ({ rank, figure, ...player }) =>
    h(
      "tr",
      h("td", rank ?? "–"),
      h("th", { scope: "row" }, labelledName(player)),
      h("td", h("b", points(figure))),
    );
  return [
    h("h2", gettext("Overall")),
    table(gettext("Overall"), ["", "", heading], rows.map(row), ".ranked"),
    note && h("p.soft", note),
  ];
}

async function groupStandings({ context, seats }, signal) {
  const { standings } = await get(`seasons/${context.season_id}/standings/`, signal);
  const shown = standings.filter(
    (row, at) => at < LEADERS || seats.some((seat) => seat.player_id === row.player_id),
  );
  return (
    shown.length > 0 &&
    overall(
      gettext("Points"),
      shown.map((row) => ({ ...row, figure: row.points })),
    )
  );
}

/** Without a group, the wins in the reader's latest games with exactly these people. */
async function winsAmongThem({ seats }, signal) {
  const playersOf = (game) => `${game.seats.map((seat) => seat.player_id).toSorted()}`;
  const { results } = await get(
    `games/?status=finished&kind=paper&seats=${seats.length}&page_size=100`,
    signal,
  );
  const games = results.filter((game) => !game.voided && playersOf(game) === playersOf({ seats }));
  if (games.length < 2) return null;
  const winners = games.flatMap((game) => game.seats.filter((seat) => placeOf(seat) === 1));
  const rows = seats.map(({ name, player_id }) => ({
    name,
    figure: winners.filter((seat) => seat.player_id === player_id).length,
  }));
  const ranked = rows.map((row) => ({
    ...row,
    rank: 1 + rows.filter(({ figure }) => figure > row.figure).length,
  }));
  const note = ngettext(
    "In %(count)s game with these players.",
    "In %(count)s games with these players.",
    games.length,
  );
  return overall(
    gettext("Wins"),
    ranked.toSorted((a, b) => a.rank - b.rank),
    note,
  );
}

function countIt(view, leagues) {
  const label = gettext("Count it for a group");
  const link = ({ id }, text) => h("a.button", { href: `/league/${id}/add/?game=${view.id}` }, text);
  if (leagues.length === 1) return link(leagues[0], label);
  return button("", label, () =>
    dialog(
      label,
      leagues.map((league) => link(league, league.name)),
    ),
  );
}

async function groupOffers(view, signal) {
  const leagues = await keptGroups(signal);
  return [
    leagues.length > 0 && countIt(view, leagues),
    areClubsOpen() &&
      h("a.button", { href: `/league/new/?game=${view.id}` }, gettext("Start a group with these players")),
  ];
}

function whoIsWho(view, signal) {
  const questions = nameQuestions(signal, () => sync(view.id));
  const pick = () => pickMyName(view, () => Promise.all([sync(view.id), questions.reload()]));
  return [questions, !view.me && button("", gettext("I played in this game"), pick)];
}

function fromTournament(tournament) {
  const title = titleOf(tournament);
  const name = tournament.can_open ? h("a", { href: tournamentPath(tournament.id) }, title) : title;
  return h("p", gettext("These are the members' totals in a tournament: %(name)s.", { name }));
}

/** An element that is filled when `parts` arrive. */
function later(parts) {
  const element = h(".stack.tight");
  parts.then((each) => fill(element, each), showError);
  return element;
}

export const againPath = ({ id, context: { league } }) =>
  `/score/?${new URLSearchParams({ again: id, ...(league && { league: league.id }) })}`;

/** What needs the server waits until the game `isSaved`. */
export function afterTheGame(view, isSaved, signal) {
  const { context, canEdit } = view;
  return [
    context.tournament
      ? fromTournament(context.tournament)
      : canEdit && h("a.button.primary", { href: againPath(view) }, gettext("Play again")),
    context.league &&
      (isSaved
        ? later(groupStandings(view, signal))
        : h("p.soft", gettext("The standings follow when this game is saved."))),
    !context.club_id && isSaved && me() && canEdit && later(winsAmongThem(view, signal)),
    scorecardButtons(view, isSaved),
    !context.club_id && isSaved && canEdit && [whoIsWho(view, signal), later(groupOffers(view, signal))],
  ];
}
