// What happened since the player's last look, on this device or another.
import { getAll, me as player, request } from "../api.js";
import { fill, h } from "../dom.js";
import { commaList, signed } from "../formats.js";
import { gettext } from "../i18n.js";
import { cardText } from "../parts/cards.js";
import { button, dialog } from "../parts/controls.js";
import { shortName } from "../words.js";
import { hasCompany, isLive } from "./state.js";

// About two of the longest rounds. The scorecard tells the rest.
const MOST_EVENTS = 250;
const SAVE_DELAY = 1000;
const SAVE_INTERVAL = 15_000;

function describe(view, event) {
  const isOwn = (event.seat ?? event.winner) === view.me.seat;
  const seat = view.seats[event.seat ?? event.winner];
  const name = seat && shortName(seat);
  const forMe = isOwn && event.made_by !== "player" && event.made_by !== "server";
  return {
    bid_made: () =>
      forMe
        ? gettext("A bot bid %(bid)s for you.", { bid: event.bid })
        : !isOwn && gettext("%(name)s bid %(bid)s.", { name, bid: event.bid }),
    card_played() {
      const card = cardText(event.card);
      if (forMe) return gettext("A bot played %(card)s for you.", { card });
      return isOwn
        ? gettext("You played %(card)s.", { card })
        : gettext("%(name)s played %(card)s.", { name, card });
    },
    trick_won: () =>
      h("b", isOwn ? gettext("You won the trick.") : gettext("%(name)s won the trick.", { name })),
    round_finished: () => {
      const each = (score, at) =>
        gettext("%(name)s %(score)s", { name: shortName(view.seats[at]), score: signed(score) });
      const scores = commaList(event.scores.map(each));
      return h("b", gettext("Round %(round)s: %(scores)s.", { round: event.round, scores }));
    },
    player_absent: () =>
      isOwn ? gettext("A bot took over your seat.") : gettext("A bot took over from %(name)s.", { name }),
    player_returned: () => !isOwn && gettext("%(name)s is back.", { name }),
  }[event.type]?.();
}

/** A line for each trick, and for each round's bids and scores. */
function inLines(view, events) {
  const lines = [[]];
  for (const event of events) {
    const words = describe(view, event);
    if (words) lines.at(-1).push(h("span", words, " "));
    if (["trick_won", "round_finished"].includes(event.type)) lines.push([]);
  }
  return lines.filter((line) => line.length);
}

/** Returns `element`, `noteEvent` for each event as it is applied to the view, and `clear`. */
export async function catchUp(view, signal) {
  const element = h("div");
  const path = `games/${view.id}/`;
  const viewer = player()?.id;
  let unseen = [];
  let saved = view.me?.last_seen;
  let seen = saved;
  let timer = null;
  let savedAt = -Infinity;

  function save() {
    clearTimeout(timer);
    timer = null;
    if (!hasCompany(view) || view.status !== "playing" || seen <= saved || player()?.id !== viewer) return;
    [saved, savedAt] = [seen, performance.now()];
    // If this is lost, the next look only tells some things again.
    request(`${path}seen/`, { method: "PUT", body: { seq: seen }, keepalive: true }).catch(() => {});
  }

  function look() {
    seen = view.last_event;
    // A live table would send a request for every move, so it saves only when the player looks away.
    const wait = Math.max(SAVE_DELAY, savedAt + SAVE_INTERVAL - performance.now());
    if (!isLive(view)) timer ??= setTimeout(save, wait);
  }

  function clear() {
    unseen = [];
    fill(element);
  }

  function show() {
    look();
    const lines = hasCompany(view) ? inLines(view, unseen.slice(-MOST_EVENTS)) : [];
    unseen = [];
    if (!lines.length) return;
    const label = gettext("Since your last look");
    const paragraphs = () =>
      lines.map((line) =>
        h(
          "p",
          line.map((part) => part.cloneNode(true)),
        ),
      );
    // The table has room for the latest lines only.
    const showAll = () => dialog(label, paragraphs());
    fill(
      element,
      h(
        "section.votes.catch-up",
        { "aria-label": label },
        h(".grows", h("h2", h("button.link", { onclick: showAll }, label)), paragraphs().slice(-2)),
        button(".quiet", "✕", clear, { "aria-label": gettext("Hide this notice") }),
      ),
    );
  }

  function noteEvent(event, { isSkipped = false } = {}) {
    if (document.hidden || isSkipped) unseen.push(event);
    else if (unseen.length) {
      unseen.push(event);
      show();
    } else look();
  }

  if (view.status === "playing" && hasCompany(view) && saved < view.last_event) {
    const after = Math.max(saved, view.last_event - MOST_EVENTS);
    const events = await getAll(`${path}events/?after=${after}`, signal);
    unseen = events.filter(({ seq }) => seq <= view.last_event);
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? save() : show()), { signal });
  addEventListener("pagehide", save, { signal });
  signal.addEventListener("abort", save);
  if (!document.hidden) show();
  return { element, noteEvent, clear };
}
