// A season's latest games, and what a member or an organiser can do about each.
import { get, me, post } from "../api.js";
import { fill, h } from "../dom.js";
import { day, signed } from "../formats.js";
import { gettext } from "../i18n.js";
import { button, dialog } from "../parts/controls.js";
import { disputeDialog, voidDialog } from "./notices.js";
import { totalsOf } from "./parts.js";

function describe({ played_on, voided, void_reason: reason }) {
  const date = day(played_on);
  if (!voided) return date;
  return reason
    ? gettext("%(date)s, voided: %(reason)s", { date, reason })
    : gettext("%(date)s, voided", { date });
}

/** Pairs of a label and what it does. */
function actions(league, result, isOwn, redraw) {
  const { game_id: id, voided } = result;
  // Everyone is absent only if everyone forfeited, and such a game cannot be restored.
  const wasPlayed = result.status === "finished" && result.players.some(({ absent }) => !absent);
  return [
    isOwn && league.member_id && !voided && [gettext("Dispute"), () => disputeDialog(id, redraw)],
    league.is_organiser && !voided && [gettext("Void"), () => voidDialog(id, redraw)],
    league.is_organiser &&
      voided &&
      wasPlayed && [gettext("Let it count again"), () => post(`results/${id}/restore/`).then(redraw)],
  ].filter(Boolean);
}

function menuButton(result, choices) {
  const open = () => {
    const choose = ([label, act]) =>
      button("", label, () => {
        box.close();
        return act();
      });
    const box = dialog(day(result.played_on), h("p", totalsOf(result.players)), choices.map(choose));
  };
  return button(".quiet", "⋯", open, { "aria-label": gettext("More"), "data-key": result.game_id });
}

function resultLine(league, season, result, redraw) {
  const own = result.players.find((player) => player.player_id === me()?.id);
  const parts = [
    h("span.grows", h("b", totalsOf(result.players)), h("small", describe(result))),
    own?.rating_change != null &&
      h("span.badge", gettext("Rating %(change)s", { change: signed(Math.round(own.rating_change)) })),
  ];
  const choices = season.closed ? [] : actions(league, result, Boolean(own), redraw);
  return h(
    "li",
    { class: { voided: result.voided } },
    result.can_open ? h("a", { href: `/games/${result.game_id}/` }, parts) : h(".line", parts),
    choices.length > 0 && menuButton(result, choices),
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
