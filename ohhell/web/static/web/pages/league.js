import { areClubsOpen, get, getAll, me } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { inviteEveryone } from "../league/invitations.js";
import { newResults, openDisputes } from "../league/notices.js";
import { clubNote, leagueLinks, pathOf, startGroupLink } from "../league/parts.js";
import { headToHeadPanel, ratingsPanel, standingsPanel } from "../league/rankings.js";
import { resultsPanel } from "../league/results.js";
import { nextTables } from "../league/tables.js";
import { countButton, tournamentsPanel } from "../league/tournaments.js";
import { gamesUnderWay } from "../league/under_way.js";
import { preload } from "../loading.js";
import { button, field, select } from "../parts/controls.js";
import { go, loginPath, setTitle } from "../router.js";

export async function leaguesPage({ root, signal }) {
  setTitle(gettext("My groups"));
  const leagues = me() ? await getAll("leagues/", signal) : [];
  if (leagues.length === 1) return go(pathOf(leagues[0]), { replace: true });
  const hasAccount = me() && !me().guest;
  const none = hasAccount
    ? gettext("You are in no group yet. An organiser can send you a link to join theirs.")
    : gettext("Log in to see your groups.");
  fill(
    root,
    h(
      ".narrow.panel",
      h("h1", gettext("My groups")),
      leagues.length ? leagueLinks(leagues) : h("p", none),
      h(
        ".row",
        !hasAccount && h("a.button", { href: loginPath() }, gettext("Log in")),
        areClubsOpen() && startGroupLink(),
      ),
    ),
  );
}

function shownSeason({ seasons, current_season }, asked) {
  const today = new Date().toISOString().slice(0, 10);
  return (
    seasons.find(({ id }) => id === asked) ??
    seasons.find(({ id }) => id === current_season) ??
    seasons.find(({ starts_on }) => starts_on <= today) ??
    seasons[0]
  );
}

function actions(league) {
  const canAdd = league.can_add_games && league.current_season;
  return [
    h(
      ".row.snug",
      canAdd && [
        h("a.button.primary", { href: `/score/?league=${league.id}` }, gettext("Keep score")),
        h("a.button", { href: `/new/?league=${league.id}` }, gettext("Play online")),
        league.is_organiser &&
          h(
            "a.button",
            { href: `/tournaments/new/?season=${league.current_season}` },
            gettext("Start a tournament"),
          ),
      ],
      league.is_organiser && button("", gettext("Invite"), () => inviteEveryone(league)),
    ),
    league.can_add_games &&
      !canAdd &&
      h("p.note", gettext("No season is running, so new games cannot count.")),
  ];
}

/** Above the standings, because a page with a season's games is many screens long. */
function groupPages(league) {
  const link = (href, text) => h("a", { href }, text);
  return h(
    ".row.links",
    league.member_id && link(pathOf(league, "members/"), gettext("Members")),
    league.is_organiser && [
      link(pathOf(league, "settings/"), gettext("Settings")),
      link(`/import/?league=${league.id}`, gettext("Import a spreadsheet")),
    ],
  );
}

function furtherPages(league, season, redraw) {
  const link = (href, text) => h("a.button", { href }, text);
  return h(
    "nav.row.snug",
    { "aria-label": gettext("More of this group") },
    league.can_add_games && link(pathOf(league, "add/"), gettext("Add an earlier game")),
    league.is_organiser && season && !season.closed && countButton(season, redraw),
    link(`/leagues/${league.id}/${season ? `seasons/${season.id}/` : ""}`, gettext("Print or download")),
    league.member_id && areClubsOpen() && link("/league/new/", gettext("Start another group")),
  );
}

export async function leaguePage({ root, signal, params: [id], query }) {
  async function draw() {
    const league = await get(`leagues/${id}/`, signal);
    const season = shownSeason(league, query.get("season"));
    const standings = season ? (await get(`seasons/${season.id}/standings/`, signal)).standings : [];
    const [ratings, headToHead, results, ...news] = await Promise.all([
      ratingsPanel(league, signal),
      headToHeadPanel(league, standings, signal),
      season && resultsPanel(league, season, signal, draw),
      league.is_organiser && openDisputes({ signal, clubId: league.club.id, onVoid: draw }),
      league.member_id && nextTables(signal, league),
      league.member_id && gamesUnderWay(league, signal, draw),
      league.member_id && tournamentsPanel(league, season, signal, draw),
      league.member_id && newResults({ signal }),
    ]);
    const notices = news.pop();
    setTitle(league.name);
    const choose = select(
      { onchange: (event) => go(`/league/${id}/?season=${event.target.value}`) },
      league.seasons.map((each) => [each.id, each.name]),
      season?.id,
    );
    fill(
      root,
      h(
        ".wide.stack.group-page",
        h(
          ".row",
          h(".grows", h("h1", league.name), clubNote(league)),
          league.seasons.length > 1 && field(gettext("Season"), choose),
        ),
        league.member_id && actions(league),
        (league.member_id || league.is_organiser) && groupPages(league),
        news,
        h(
          ".columns",
          h(".stack", season && standingsPanel(league, season, standings), notices, results),
          h(".stack", ratings, headToHead),
        ),
        furtherPages(league, season, draw),
      ),
    );
  }
  await draw();
  if (me()) (await preload("paper/kit.js"))?.packForOffline();
}
