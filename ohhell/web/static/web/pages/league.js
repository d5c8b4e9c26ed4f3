import { get, getAll, me } from "../api.js";
import { fill, h } from "../dom.js";
import { commaList, day, list, points, sentences, signed, tenths } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { lineChart } from "../parts/chart.js";
import { dialog, field, showError, select, table } from "../parts/controls.js";
import { figures } from "../parts/figures.js";
import { go, setTitle } from "../router.js";

export async function nextTables(signal, leagueId) {
  const tables = (await getAll("me/tables/", signal)).filter(
    (each) => each.game?.status !== "finished" && (!leagueId || each.league.id === leagueId),
  );
  const draw = ({ league, held_on, table: number, players, game }) =>
    h(
      ".row",
      h(
        "p.grows",
        h("b", gettext("Table %(number)s, %(date)s", { number, date: day(held_on, { dateStyle: "full" }) })),
        h(
          "small",
          gettext("%(league)s, with %(names)s", {
            league: league.name,
            names: list(players.filter((each) => each.player_id !== me().id).map((each) => each.name)),
          }),
        ),
      ),
      game && h("a.button.primary", { href: `/games/${game.id}/` }, gettext("Go to the table")),
    );
  return tables.length > 0 && h("section.panel", h("h2", gettext("My next table")), tables.map(draw));
}

export async function leaguesPage({ root, signal }) {
  setTitle(gettext("Leagues"));
  const leagues = await getAll("leagues/", signal);
  if (leagues.length === 1) return go(`/league/${leagues[0].id}/`, { replace: true });
  const link = ({ id, name, club }) =>
    h("li", h("a", { href: `/league/${id}/` }, h("span.grows", h("b", name), h("small", club.name))));
  const none = h(
    "p",
    gettext("You are in no league yet. A club's organiser can send you a link to join theirs."),
  );
  fill(
    root,
    h(".narrow.panel", h("h1", gettext("Leagues")), leagues.length ? h("ul.games", leagues.map(link)) : none),
  );
}

async function showMember(league, member) {
  const { rating_history: history, statistics } = await get(
    `leagues/${league.id}/members/${member.member_id}/`,
  );
  const line = { values: history.map((game) => game.rating), spread: history.map((game) => game.deviation) };
  const ends = [history[0], history.at(-1)].map((game) => day(game?.played_on));
  dialog(
    member.name,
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
        h("button.link", { onclick: () => showMember(league, member).catch(showError) }, member.name),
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

function resultLine(result) {
  const own = result.players.find((player) => player.player_id === me()?.id);
  const names = commaList(
    result.players.map(({ name, total }) => gettext("%(name)s %(points)s", { name, points: points(total) })),
  );
  const date = day(result.played_on);
  const text = h(
    "span.grows",
    h("b", names),
    h("small", result.voided ? gettext("%(date)s, voided", { date }) : date),
  );
  const change = own?.rating_change != null && h("span.badge", signed(Math.round(own.rating_change)));
  return h("li", h("a", { href: `/games/${result.game_id}/` }, text, change));
}

export async function leaguePage({ root, signal, params: [id], query }) {
  const league = await get(`leagues/${id}/`, signal);
  const today = new Date().toISOString().slice(0, 10);
  const { seasons } = league;
  const season =
    seasons.find((each) => each.id === query.get("season")) ??
    seasons.find((each) => each.starts_on <= today) ??
    seasons[0];
  const [{ ratings, updating }, standings, results, tables] = await Promise.all([
    get(`leagues/${id}/ratings/`, signal),
    season && get(`seasons/${season.id}/standings/`, signal),
    season && get(`seasons/${season.id}/results/?page_size=10`, signal),
    me() && nextTables(signal, league.id),
  ]);
  setTitle(league.name);
  const choose = select(
    { onchange: (event) => go(`/league/${id}/?season=${event.target.value}`) },
    seasons.map((each) => [each.id, each.name]),
    season?.id,
  );
  const whole = standings?.standings.every((each) => Number.isInteger(each.points));
  const rating = (each) => [
    [h("b", Math.round(each.rating)), h("small", ` ±${Math.round(each.deviation)}`)],
    each.games,
  ];
  fill(
    root,
    h(
      ".wide.stack",
      h(
        ".row",
        h(".grows", h("h1", league.name), h("small", league.club.name)),
        seasons.length > 1 && field(gettext("Season"), choose),
      ),
      tables,
      h(
        ".columns",
        season &&
          h(
            "section.panel",
            h("h2", gettext("Standings: %(season)s", { season: season.name })),
            ranking(
              league,
              gettext("Standings"),
              [gettext("Points"), gettext("Games"), gettext("Wins")],
              standings.standings,
              (each) => [h("b", (whole ? points : tenths)(each.points)), each.games, each.wins],
            ),
            h("p.soft", formula(season)),
          ),
        h(
          "section.panel",
          h("h2", gettext("Ratings")),
          ranking(league, gettext("Ratings"), [gettext("Rating"), gettext("Games")], ratings, rating),
          h(
            "p.soft",
            sentences(
              gettext("± is the uncertainty. A rating without a rank is provisional."),
              updating && gettext("The latest results are not in yet."),
            ),
          ),
        ),
      ),
      results?.results.length > 0 &&
        h("section.panel", h("h2", gettext("Latest games")), h("ul.games", results.results.map(resultLine))),
    ),
  );
}
