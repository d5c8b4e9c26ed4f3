// A list of games, each with who plays it and how it stands.
import { h } from "../dom.js";
import { day, duration, list } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { pointsLabel, titleOf } from "../tournament/words.js";
import { labelledName, outcomeLabel, presetLabel, progressLabel, shortName, winnersLabel } from "../words.js";
import { countdown, isPaused } from "./countdown.js";

function statusBadge(game) {
  const empty = game.seats.filter((seat) => seat.name === null).length;
  const clock = !isPaused(game) && countdown(game.deadline);
  if (game.my_turn) return h("span.badge.gold", gettext("Your turn"), " ", clock);
  if (game.lapses_at && game.my_seat !== null)
    return h("span.badge.gold", gettext("Waits for you"), " ", countdown(game.lapses_at));
  if (game.status === "playing" && game.turn !== null && game.seats[game.my_seat]?.absent)
    return h("span.badge.bad", gettext("A bot has your seat"));
  if (game.status === "waiting")
    return h("span.badge", ngettext("%(count)s seat free", "%(count)s seats free", empty));
  if (game.status === "playing" && game.turn === null) return h("span.badge", gettext("On paper"));
  if (isPaused(game))
    return h("span.badge", gettext("%(name)s is away", { name: shortName(game.seats[game.turn]) }));
  if (game.status === "playing")
    return h(
      "span.badge",
      h("span", gettext("%(name)s to move", { name: shortName(game.seats[game.turn]) }), " "),
      clock,
    );
  return h("span.badge", outcomeLabel(game));
}

function describeRules({ rules, round_count }, book) {
  const preset = presetLabel(book, rules);
  if (rules.open_ended) return gettext("%(preset)s, until the table stops", { preset });
  return ngettext("%(preset)s, %(count)s round", "%(preset)s, %(count)s rounds", round_count, { preset });
}

/** A place among its bots means nothing in a tournament, so this gives the total. */
function tournamentLink(game) {
  const { id, status, seats, my_seat, played_on } = game;
  const title = titleOf({ name: game.tournament_name, day: game.tournament_day });
  const detail = status === "playing" ? progressLabel(game) : day(played_on);
  const text = h("span.grows", h("b", title), h("small", detail));
  const badge =
    status === "finished" && !game.voided
      ? h("span.badge", pointsLabel(seats[my_seat ?? 0].total))
      : statusBadge(game);
  return h("li", h("a", { href: `/games/${id}/`, "data-key": id }, text, badge));
}

function gameLink(game, book) {
  if (game.tournament_id) return tournamentLink(game);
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
  const people = others.filter((seat) => !seat.bot || seat.absent).map(labelledName);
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
