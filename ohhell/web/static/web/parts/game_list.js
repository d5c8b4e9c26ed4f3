// A list of games, each with who plays it and how it stands.
import { h } from "../dom.js";
import { day, duration, list } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { outcomeLabel, presetLabel, progressLabel, shortName, winnersLabel } from "../words.js";
import { countdown } from "./countdown.js";

function statusBadge(game) {
  const empty = game.seats.filter((seat) => seat.name === null).length;
  if (game.my_turn) return h("span.badge.gold", gettext("Your turn"), " ", countdown(game.deadline));
  if (game.status === "waiting")
    return h("span.badge", ngettext("%(count)s seat free", "%(count)s seats free", empty));
  if (game.status === "playing" && game.turn === null) return h("span.badge", gettext("On paper"));
  if (game.status === "playing")
    return h(
      "span.badge",
      h("span", gettext("%(name)s to move", { name: shortName(game.seats[game.turn]) }), " "),
      countdown(game.deadline),
    );
  return h("span.badge", outcomeLabel(game));
}

function describeRules({ rules, round_count }, book) {
  const preset = presetLabel(book, rules);
  if (rules.open_ended) return gettext("%(preset)s, until the table stops", { preset });
  return ngettext("%(preset)s, %(count)s round", "%(preset)s, %(count)s rounds", round_count, { preset });
}

function gameLink(game, book) {
  const others = game.seats.filter((seat) => seat.name !== null && seat.seat !== game.my_seat);
  const details = [
    game.status === "playing" && progressLabel(game),
    game.status === "waiting" && describeRules(game, book),
    game.status === "finished" && !game.voided && winnersLabel(game),
    ["finished", "cancelled"].includes(game.status) && day(game.played_on),
    game.turn_seconds &&
      game.status !== "finished" &&
      gettext("%(duration)s a turn", { duration: duration(game.turn_seconds) }),
  ];
  const people = others.filter((seat) => !seat.bot || seat.absent).map((seat) => seat.name);
  const bots = others.length - people.length;
  const names =
    list(bots ? [...people, ngettext("%(count)s bot", "%(count)s bots", bots)] : people) ||
    gettext("Only you so far");
  const text = h("span.grows", h("b", names), h("small", details.filter(Boolean).join(" · ")));
  return h("li", h("a", { href: `/games/${game.id}/`, "data-key": game.id }, text, statusBadge(game)));
}

/** `games` are the API's summaries. */
export const gameList = (games, book) =>
  h(
    "ul.games",
    games.map((game) => gameLink(game, book)),
  );
