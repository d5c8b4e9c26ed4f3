// A tournament's table that has ended. It leads to the standings and the comparison, and has no rematch.
import { h, refill } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { accuracyPanel } from "../parts/accuracy.js";
import { scorecard, totalsChart } from "../parts/scorecard.js";
import { scorecardOf } from "../table/state.js";
import { tableLabel } from "./at_table.js";
import { awaitsPar, getTournament, keepFresh } from "./loading.js";
import { hasResult, resultActions, resultTiles, unfinishedNote } from "./result.js";
import {
  ENTRANT_SEAT,
  aboutPar,
  comparisonPath,
  pointsLabel,
  titleOf,
  tournamentPath,
  unfinishedCost,
} from "./words.js";

function heading(view) {
  if (view.voided) return h("h1", gettext("This table does not count"));
  if (view.status === "finished") return h("h1", view.me ? gettext("Your result") : tableLabel(view));
  const why = {
    tournament_closed: gettext("The tournament closed before this table was finished."),
    abandoned: gettext("The entry was given up."),
  }[view.cancel_reason];
  return [h("h1", view.me ? gettext("Not finished") : tableLabel(view)), why && h("p", why)];
}

function drawForWatcher({ status, seats, tournament_id }) {
  const { total, player_id } = seats[ENTRANT_SEAT];
  return {
    result: [
      status === "finished" ? h("p", h("b", pointsLabel(total))) : h("p.soft", unfinishedCost()),
      !player_id && aboutPar(),
    ],
    actions: h("a.button", { href: comparisonPath(tournament_id, player_id) }, pgettext("button", "Compare")),
  };
}

function drawForEntrant(view, tournament) {
  if (view.voided && tournament?.entry)
    return {
      result: h(
        "p",
        gettext("You entered both as a guest and with your account, and only one entry counts."),
      ),
      actions: h(
        "a.button",
        { href: `/games/${tournament.entry.game_id}/` },
        gettext("The table that counts"),
      ),
    };
  if (!tournament || !hasResult(tournament)) return {};
  return {
    result: [resultTiles(tournament), unfinishedNote(tournament)],
    actions: resultActions(tournament),
  };
}

export function tournamentEnding({ view, scored, nextGame }, signal) {
  const { id, tournament_id, status } = view;
  const [title, body] = [h("p.soft", gettext("Tournament")), h(".stack")];
  const draw = (tournament) => {
    const { result, actions } = view.me ? drawForEntrant(view, tournament) : drawForWatcher(view);
    const replay = view.me ? pgettext("button", "Review") : pgettext("button", "Replay");
    return [
      result,
      h(
        ".row.snug",
        h(
          "a.button.primary",
          { href: tournamentPath(tournament_id), "data-key": "standings" },
          gettext("Standings"),
        ),
        actions,
        status === "finished" &&
          h("a.button", { href: `/games/${id}/replay/`, "data-key": "replay" }, replay),
      ),
    ];
  };
  async function load() {
    const tournament = await getTournament(tournament_id, "", signal);
    title.textContent = titleOf(tournament);
    refill(body, view.me && tournament, () => draw(tournament));
    return { tournament, isWaiting: awaitsPar(tournament) };
  }
  refill(body, null, () => draw(null));
  // Without the tournament, the table's own result and the way to the standings are still there.
  (view.me ? keepFresh(load, signal) : load()).catch(() => {});
  const card = scorecardOf(view, scored);
  return h(
    ".wide.columns.tournament-ending",
    h(
      ".stack",
      h("section.panel.stack", h("div", title, heading(view)), body, nextGame, totalsChart(view, card)),
      status === "finished" && accuracyPanel(view, signal),
    ),
    scored.length > 0 && h("section.panel", h("h2", gettext("Scorecard")), scorecard(view, card)),
  );
}
