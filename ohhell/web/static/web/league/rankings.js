// Who is ahead: a season's standings, the ratings, and head to head.
import { get, me } from "../api.js";
import { fill, h, pause } from "../dom.js";
import { day, points, sentences, tenths } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { lineChart } from "../parts/chart.js";
import { dialog, field, select, showError, table } from "../parts/controls.js";
import { figures, headToHead } from "../parts/figures.js";
import { labelledName } from "../words.js";

// Milliseconds between looks at ratings that a worker is still working out.
const RATING_POLL_INTERVAL = 2000;

const recordOf = (league, memberId, signal) => get(`leagues/${league.id}/members/${memberId}/`, signal);

async function showMember(league, member) {
  const { rating_history: history, statistics } = await recordOf(league, member.member_id);
  const line = { values: history.map((game) => game.rating), spread: history.map((game) => game.deviation) };
  const ends = [history[0], history.at(-1)].map((game) => day(game?.played_on));
  dialog(
    labelledName(member),
    history.length > 1 &&
      lineChart(gettext("The rating after each game, with its uncertainty"), [line], ends),
    figures(statistics),
  );
}

function ranking(league, label, headings, members, cells) {
  const row = (member) =>
    h(
      "tr",
      { class: { own: member.player_id === me()?.id } },
      h("td", member.rank ?? "–"),
      h(
        "th",
        { scope: "row" },
        h(
          "button.link",
          { onclick: () => showMember(league, member).catch(showError) },
          labelledName(member),
        ),
      ),
      cells(member).map((cell) => h("td", cell)),
    );
  return members.length
    ? table(
        label,
        [pgettext("heading of the rank column", "#"), "", ...headings],
        members.map(row),
        ".ranked",
      )
    : h("p.soft", gettext("No game counts yet."));
}

function formula({ formula: name, best_results, minimum_games }) {
  return sentences(
    name === "total_score" ? gettext("By total score.") : gettext("By points for places."),
    best_results &&
      ngettext("The best %(count)s result counts.", "The best %(count)s results count.", best_results),
    minimum_games > 1 &&
      ngettext("A rank takes %(count)s game.", "A rank takes %(count)s games.", minimum_games),
  );
}

export function standingsPanel(league, season, standings) {
  const write = standings.every((each) => Number.isInteger(each.points)) ? points : tenths;
  return h(
    "section.panel",
    h("h2", gettext("Standings: %(season)s", { season: season.name })),
    ranking(
      league,
      gettext("Standings"),
      [gettext("Points"), gettext("Games"), pgettext("narrow column heading, of at most 5 letters", "Wins")],
      standings,
      (each) => [h("b", write(each.points)), each.games, each.wins],
    ),
    h("p.soft", formula(season)),
  );
}

export async function ratingsPanel(league, signal) {
  const element = h("section.panel");
  const cells = (each) => [
    [h("b", Math.round(each.rating)), h("small", ` ±${Math.round(each.deviation)}`)],
    each.games,
  ];
  async function load() {
    const { ratings, updating } = await get(`leagues/${league.id}/ratings/`, signal);
    fill(
      element,
      h("h2", gettext("Ratings")),
      ranking(league, gettext("Ratings"), [gettext("Rating"), gettext("Games")], ratings, cells),
      h(
        "p.soft",
        sentences(
          gettext("± is the uncertainty. A rating without a rank is provisional."),
          updating && gettext("The latest results are not in yet."),
        ),
      ),
    );
    if (updating)
      pause(RATING_POLL_INTERVAL, signal)
        .then(() => element.isConnected && load())
        .catch(showError);
  }
  await load();
  return element;
}

/** One member against each of the others, over all seasons. At first it is the reader, or the leader. */
export async function headToHeadPanel(league, standings, signal) {
  if (!standings.length) return null;
  const shown = h("div");
  const load = async () => {
    const asked = who.value;
    const { statistics } = await recordOf(league, asked, signal);
    if (asked === who.value) fill(shown, headToHead(statistics.head_to_head));
  };
  const who = select(
    { onchange: () => load().catch(showError) },
    standings.map((each) => [each.member_id, labelledName(each)]),
    league.member_id,
  );
  await load();
  return h(
    "section.panel",
    h("h2", gettext("Head to head")),
    field(gettext("Player"), who, gettext("How often they finished ahead of each of the others.")),
    shown,
  );
}
