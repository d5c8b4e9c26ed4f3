// A season's latest games, and what a member or an organiser can do about each.
import { get, me, post } from "../api.js";
import { fill, h } from "../dom.js";
import { day, signed } from "../formats.js";
import { gettext } from "../i18n.js";
import { button } from "../parts/controls.js";
import { go } from "../router.js";
import { titleOf } from "../tournament/words.js";
import { disputeDialog, voidDialog } from "./notices.js";
import { menuButton, totalsOf } from "./parts.js";
import { takeBack, voidTournament } from "./tournaments.js";

const LEADERS = 3;

function describe({ played_on, tournament, voided, void_reason: reason }) {
  const date = tournament ? gettext("Tournament of %(date)s", { date: day(played_on) }) : day(played_on);
  if (!voided) return date;
  return reason
    ? gettext("%(date)s, voided: %(reason)s", { date, reason })
    : gettext("%(date)s, voided", { date });
}

/** Pairs of a label and what it does. */
function actions(league, result, isOwn, redraw) {
  const { game_id: id, tournament, voided } = result;
  const voidIt = () => (tournament ? voidTournament(tournament.id, redraw) : voidDialog(id, redraw));
  // Everyone is absent only if everyone forfeited, and such a game cannot be restored.
  const wasPlayed = result.status === "finished" && result.players.some(({ absent }) => !absent);
  return [
    isOwn && league.member_id && !voided && [gettext("Dispute"), () => disputeDialog(id, redraw)],
    league.is_organiser && !voided && [gettext("Void"), voidIt],
    league.is_organiser &&
      voided &&
      wasPlayed && [gettext("Let it count again"), () => post(`results/${id}/restore/`).then(redraw)],
    league.is_organiser &&
      tournament && [gettext("Take it out of the season"), () => takeBack(tournament.id, redraw)],
    tournament && result.can_open && [gettext("See the totals that count"), () => go(`/games/${id}/`)],
  ].filter(Boolean);
}

/** A tournament may have the whole club in it, so only its leaders are named. */
function summary({ tournament, players }) {
  if (!tournament) return totalsOf(players);
  const values = { name: titleOf(tournament), totals: totalsOf(players.slice(0, LEADERS)) };
  return players.length > LEADERS
    ? gettext("%(name)s: %(totals)s, …", values)
    : gettext("%(name)s: %(totals)s", values);
}

function linkOf({ tournament, can_open, game_id }) {
  if (tournament) return tournament.can_open && `/tournaments/${tournament.id}/`;
  return can_open && `/games/${game_id}/`;
}

function resultLine(league, season, result, redraw) {
  const own = result.players.find((player) => player.player_id === me()?.id);
  const rating =
    own?.rating_change != null &&
    h("span.badge", gettext("Rating %(change)s", { change: signed(Math.round(own.rating_change)) }));
  const parts = h("span.grows", h("b", summary(result)), h("small", describe(result), " ", rating));
  const href = linkOf(result);
  const choices = season.closed ? [] : actions(league, result, Boolean(own), redraw);
  return h(
    "li",
    { class: { voided: result.voided } },
    href ? h("a", { href }, parts) : h(".line", parts),
    choices.length > 0 &&
      menuButton(result.game_id, day(result.played_on), totalsOf(result.players), choices),
  );
}

export async function resultsPanel(league, season, signal, redraw) {
  const element = h("section.panel");
  const results = [];
  async function load(path) {
    const { results: page, next } = await get(path, signal);
    results.push(...page.filter(({ status, voided }) => status === "finished" || voided));
    element.hidden = !results.length && !next;
    fill(
      element,
      h("h2", gettext("Latest games")),
      h(
        "ul.games",
        results.map((result) => resultLine(league, season, result, redraw)),
      ),
      next && button("", gettext("Show more"), () => load(next)),
    );
  }
  await load(`seasons/${season.id}/results/?page_size=10`);
  return element.hidden ? null : element;
}
