// Labels for the API's values, and sentences that several screens share.
import { duration, list, ordinal, signed } from "./formats.js";
import { gettext, ngettext, pgettext } from "./i18n.js";

/** The API calls a deleted account by this English name, which may have a number. */
const DELETED = /^Deleted player(?=( \d+)?$)/;
export const isDeletedName = (name) => DELETED.test(name);
export const shownName = (name) => name?.replace(DELETED, () => gettext("Deleted player"));

/** The name of a player, a member or a seat. A bot account's says that it is one. */
export const labelledName = ({ name, bot_account }) =>
  bot_account ? gettext("%(name)s (bot)", { name }) : shownName(name);

/** A seat's name where there is little room. For a built-in bot, it does not say that it is one. */
export const shortName = (seat) => (seat.player_id ? labelledName(seat) : (seat.bot_name ?? seat.name));

export function statusLabel(status) {
  return {
    waiting: pgettext("a game's status", "Waiting"),
    playing: pgettext("a game's status", "Playing"),
    finished: pgettext("a game's status", "Finished"),
    cancelled: pgettext("a game's status", "Cancelled"),
  }[status];
}

/** The place that counts: a seat that a bot mostly played ranks last, whatever its total. */
export const placeOf = (seat) => seat.earned_place ?? seat.place;

/** How a game that is over ended for the reader. `game` is a line of a list of games. */
export function outcomeLabel({ status, voided, seats, my_seat }) {
  if (status !== "finished") return statusLabel(status);
  if (voided) return pgettext("a game that does not count", "Voided");
  return my_seat === null ? statusLabel(status) : ordinal(placeOf(seats[my_seat]));
}

/** Of a finished game, or a line of a list of games. */
export function winnersLabel({ seats }) {
  const names = seats.filter((seat) => placeOf(seat) === 1).map(shortName);
  return ngettext("%(names)s won", "%(names)s won", names.length, { names: list(names) });
}

export const adjustmentLabel = (name, { points, reason }) =>
  gettext("%(name)s: %(points)s, %(reason)s", { name, points: signed(points), reason });

export function botLevelLabel(level) {
  return {
    easy: pgettext("bot level", "Easy"),
    normal: pgettext("bot level", "Normal"),
    strong: pgettext("bot level", "Strong"),
    expert: pgettext("bot level", "Expert"),
  }[level];
}

export function botLabel(level) {
  return {
    easy: gettext("Easy bot"),
    normal: gettext("Normal bot"),
    strong: gettext("Strong bot"),
    expert: gettext("Expert bot"),
  }[level];
}

/** `book` is the answer of `rules/`. */
export const presetLabel = (book, rules) => book.presets.find(({ name }) => name === rules.preset).label;

export const roundLabel = (round) => gettext("Round %(round)s", { round });

/**
 * An open-ended game always has a round in hand, so its end is known only once the table has agreed
 * to stop. `game` is a view, or a line of a list of games.
 */
export function hasKnownEnd(game) {
  const [round, rounds] = [
    game.round_number ?? game.round?.number,
    game.round_count ?? game.hand_sizes.length,
  ];
  return !game.rules.open_ended || game.status === "finished" || round === rounds;
}

export function progressLabel(game) {
  const [round, rounds] = [
    game.round_number ?? game.round.number,
    game.round_count ?? game.hand_sizes.length,
  ];
  const progress = hasKnownEnd(game)
    ? gettext("Round %(round)s of %(rounds)s", { round, rounds })
    : roundLabel(round);
  return game.voided ? gettext("%(progress)s (voided: it does not count)", { progress }) : progress;
}

/** How the bids so far compare with the tricks that there are. */
export function bidBalance({ bids, cards, phase }) {
  const total = bids.reduce((sum, bid) => sum + (bid ?? 0), 0);
  if (phase === "bidding" || cards === null)
    return gettext("%(total)s of %(cards)s bid", { total, cards: cards ?? "?" });
  if (total > cards) return gettext("Overbid by %(tricks)s", { tricks: total - cards });
  if (total < cards) return gettext("Underbid by %(tricks)s", { tricks: cards - total });
  return gettext("Bids add up");
}

export const hookReason = ({ hooked_bid, cards }) =>
  gettext("The hook forbids %(bid)s: the bids would add up to %(cards)s.", { bid: hooked_bid, cards });

export const lowestCardLabel = (rank) =>
  rank === "2" ? gettext("The full deck") : gettext("No cards below the %(rank)s", { rank });

/** Who leads the first trick, or nothing if that is the dealer's left as usual. */
export function firstLeadLabel({ first_lead }) {
  return {
    dealer: gettext("The dealer leads first"),
    highest_bidder: gettext("The highest bidder leads first"),
  }[first_lead];
}

/** Of a game's view, or of a line of a list of games. */
export function describeGame({ rules, hand_sizes, round_count = hand_sizes.length, turn_seconds }, book) {
  const preset = presetLabel(book, rules);
  if (rules.open_ended)
    return turn_seconds
      ? gettext("%(preset)s, until the table stops, %(duration)s a turn.", {
          preset,
          duration: duration(turn_seconds),
        })
      : gettext("%(preset)s, until the table stops, no clock.", { preset });
  if (!turn_seconds)
    return ngettext(
      "%(preset)s, %(count)s round, no clock.",
      "%(preset)s, %(count)s rounds, no clock.",
      round_count,
      { preset },
    );
  return ngettext(
    "%(preset)s, %(count)s round, %(duration)s a turn.",
    "%(preset)s, %(count)s rounds, %(duration)s a turn.",
    round_count,
    { preset, duration: duration(turn_seconds) },
  );
}
