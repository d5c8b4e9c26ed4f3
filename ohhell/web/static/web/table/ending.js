// A game that is over: its result, and what can be done next.
import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { button } from "../parts/controls.js";
import { finalResult, scorecard, totalsChart } from "../parts/scorecard.js";
import { go } from "../router.js";
import { follow } from "../stream.js";
import { scorecardOf } from "./state.js";

function rematchButton(view, signal) {
  const element = button(".primary", gettext("Rematch"), async () =>
    go(`/games/${(await post(`games/${view.id}/rematch/`, undefined, signal)).id}/`),
  );
  const announceRematch = ({ results }) => {
    if (results.some((game) => game.rematch_of === view.id))
      fill(element, gettext("The rematch has begun. Join it"));
  };
  // Errors are ignored, because this only changes the label. The button works without it.
  const ignore = () => {};
  const checkForRematch = () => get("games/?status=playing", signal).then(announceRematch, ignore);
  follow(
    "me/stream/",
    null,
    signal,
    ({ type }) => type === "game_started" && checkForRematch(),
    checkForRematch,
  ).finished.catch(ignore);
  return element;
}

function cancellation({ voided, seats }) {
  const everyoneLeft = seats.every((seat) => seat.absent || !seat.player_id);
  const why = everyoneLeft ? gettext("Everyone left the game.") : gettext("An organiser has voided it.");
  return h("div", h("h1", gettext("This game was cancelled")), voided && h("p.soft", why));
}

export function endingScreen({ view, scored }, signal) {
  const card = scorecardOf(view, scored);
  const finished = view.status === "finished";
  const actions = h(
    ".row.snug",
    finished && view.me && !view.imported && rematchButton(view, signal),
    finished &&
      h(
        "a.button",
        { href: `/games/${view.id}/replay/` },
        view.me ? pgettext("button", "Review") : pgettext("button", "Replay"),
      ),
    h("a.button", { href: "/" }, gettext("Home")),
  );
  return h(
    ".wide.columns",
    h(
      "section.panel.stack",
      finished ? finalResult(view) : cancellation(view),
      actions,
      totalsChart(view, card),
    ),
    scored.length > 0 && h("section.panel", h("h2", gettext("Scorecard")), scorecard(view, card)),
  );
}
