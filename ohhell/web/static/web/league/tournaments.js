// A club's tournaments, and an organiser's say in whether they count.
import { Refusal, get, getAll, post, send } from "../api.js";
import { h } from "../dom.js";
import { dayAndTime, sentences } from "../formats.js";
import { gettext } from "../i18n.js";
import { button, confirmed, dialog, field, form } from "../parts/controls.js";
import { titleOf } from "../tournament/words.js";
import { ask, textBox } from "./notices.js";
import { menuButton } from "./parts.js";

const CLOSED_SHOWN = 10;
const LINK = /\/tournaments\/([0-9a-f-]{36})\/?(?:\?code=([\w-]+))?/;

export async function takeBack(id, redraw) {
  const detail = gettext(
    "Its result in the season is deleted, with any corrections and disputes. The tournament and its own standings stay.",
  );
  if (!(await confirmed(gettext("Take it out of the season?"), detail, gettext("Take it out")))) return;
  await send("DELETE", `tournaments/${id}/season/`).finally(redraw);
}

export const voidTournament = (id, redraw) =>
  ask(
    gettext("Void this tournament"),
    gettext("Void"),
    field(
      gettext("Reason"),
      textBox("reason", { required: true }),
      gettext("The tournament then counts for nothing in the standings. The members can read why."),
    ),
    (values) => post(`tournaments/${id}/void/`, values).finally(redraw),
  );

function countDialog(season, redraw) {
  const count = async ({ link }) => {
    const [, id, code = ""] = link.match(LINK) ?? [];
    if (!id)
      throw new Refusal(400, [
        { attr: "link", detail: gettext("That is not the link of a tournament that a member started.") },
      ]);
    await post(`seasons/${season.id}/tournaments/`, { tournament_id: id, code });
    box.close();
    await redraw();
  };
  const help = gettext(
    "A tournament that a member started. It becomes the group's, and from now on only members can enter. Entrants who are not members keep their places in its own standings, and are left out of the season.",
  );
  const box = dialog(
    gettext("Count a tournament"),
    form(
      gettext("Count it"),
      count,
      field(gettext("Its link"), textBox("link", { required: true, maxlength: 500 }), help),
    ),
  );
}

export const countButton = (season, redraw) =>
  button("", gettext("Count a tournament"), () => countDialog(season, redraw));

function howItCounts(league, { season }) {
  if (!season) return gettext("It counts in no season.");
  if (season.voided) return gettext("Voided: %(reason)s", { reason: season.void_reason });
  if (season.too_few_players) return gettext("It does not count: fewer than two members played.");
  return season.league.id === league.id
    ? gettext("It counts when it closes.")
    : gettext("It counts for %(league)s.", { league: season.league.name });
}

function timeLeft({ status, closes_at }) {
  if (status === "open") return gettext("Open until %(time)s.", { time: dayAndTime(closes_at) });
  return status === "closing" && gettext("Its last tables are being played.");
}

function ownPart({ can_enter, entry }) {
  if (can_enter) return gettext("Play");
  return entry?.status === "playing" && gettext("Go on");
}

/** Pairs of a label and what it does. */
function actions(shown, { id, season }, redraw) {
  if (!shown || shown.closed) return [];
  const count = () => post(`seasons/${shown.id}/tournaments/`, { tournament_id: id }).then(redraw);
  if (!season) return [[gettext("Count it in %(season)s", { season: shown.name }), count]];
  return [
    season.voided
      ? [gettext("Let it count again"), () => post(`tournaments/${id}/restore/`).then(redraw)]
      : [gettext("Void"), () => voidTournament(id, redraw)],
    [gettext("Take it out of the season"), () => takeBack(id, redraw)],
  ];
}

function row(league, season, tournament, redraw) {
  const [name, part] = [titleOf(tournament), ownPart(tournament)];
  const state = sentences(timeLeft(tournament), howItCounts(league, tournament));
  const choices = league.is_organiser ? actions(season, tournament, redraw) : [];
  return h(
    "li",
    h(
      "a",
      { href: `/tournaments/${tournament.id}/` },
      h("span.grows", h("b", name), h("small", state)),
      part && h("span.badge", part),
    ),
    choices.length > 0 && menuButton(tournament.id, name, state, choices),
  );
}

/** Those that are open, and the latest that closed without a result in `season`. */
export async function tournamentsPanel(league, season, signal, redraw) {
  const path = `tournaments/?club=${league.club.id}`;
  const [open, { results: closed }] = await Promise.all([
    getAll(`${path}&closed=false`, signal),
    get(`${path}&closed=true&page_size=${CLOSED_SHOWN}`, signal),
  ]);
  const uncounted = closed.filter((each) => season && each.season?.id === season.id && !each.season.game_id);
  const rows = [...open, ...uncounted].map((each) => row(league, season, each, redraw));
  return rows.length > 0 && h("section.panel", h("h2", gettext("Tournaments")), h("ul.games", rows));
}
