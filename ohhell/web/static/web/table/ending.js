// A game that is over: its result, and what can be done next.
import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { accuracyPanel } from "../parts/accuracy.js";
import { button } from "../parts/controls.js";
import { inviterOf } from "../parts/invitations.js";
import { finalResult, scorecard, totalsChart } from "../parts/scorecard.js";
import { go } from "../router.js";
import { follow } from "../stream.js";
import { labelledName } from "../words.js";
import { scorecardOf } from "./state.js";

function rematchButton(view, signal) {
  const element = button(".primary", gettext("Rematch"), async () =>
    go(`/games/${(await post(`games/${view.id}/rematch/`, { offer: true }, signal)).id}/`),
  );
  const isRematch = (game) => game.rematch_of === view.id;
  const announceRematch = ([own, offered]) => {
    const offer = offered.results.find(({ game }) => game && isRematch(game));
    if (own.results.some(isRematch)) fill(element, gettext("Go to the rematch"));
    else if (offer)
      fill(element, gettext("Accept a rematch with %(name)s", { name: labelledName(inviterOf(offer)) }));
  };
  // Errors are ignored, because this only changes the label. The button works without it.
  const ignore = () => {};
  const lists = ["games/?status=waiting&status=playing", "me/invitations/"];
  const checkForRematch = () =>
    Promise.all(lists.map((path) => get(path, signal))).then(announceRematch, ignore);
  follow(
    "me/stream/",
    null,
    signal,
    ({ type }) => ["game_started", "invitation"].includes(type) && checkForRematch(),
    checkForRematch,
  ).finished.catch(ignore);
  return element;
}

function cancellation({ cancel_reason }) {
  const why = {
    host: gettext("The host called it off."),
    expired: gettext("The table did not fill in time."),
    lapsed: gettext("Everyone was away, and nobody came back in time."),
    abandoned: gettext("Everyone left the game."),
    voided: gettext("An organiser has voided it."),
  }[cancel_reason];
  return h("div", h("h1", gettext("This game was cancelled")), why && h("p.soft", why));
}

// By the page's signal, so that redrawing the screen does not start the panel's requests again.
const accuracyPanels = new WeakMap();

function accuracyOf(view, signal) {
  if (!accuracyPanels.has(signal)) accuracyPanels.set(signal, accuracyPanel(view, signal));
  return accuracyPanels.get(signal);
}

export function endingScreen({ view, scored, talk, nextGame }, signal) {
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
    talk.button,
    h("a.button", { href: "/" }, gettext("Home")),
  );
  return h(
    ".wide.columns",
    h(
      ".stack",
      h(
        "section.panel.stack",
        finished ? finalResult(view) : cancellation(view),
        actions,
        nextGame,
        totalsChart(view, card),
      ),
      finished && accuracyOf(view, signal),
    ),
    scored.length > 0 && h("section.panel", h("h2", gettext("Scorecard")), scorecard(view, card)),
  );
}
