// Cells in words, for undo, the history and clashes.
import { commaList, day, points } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { suitName } from "../parts/cards.js";
import { adjustmentLabel } from "../words.js";

const nameAt = (seats, seat) => seats[seat]?.name ?? gettext("Player %(number)s", { number: seat + 1 });

export function cellLabel({ field, round, seat }, seats) {
  const values = { round, name: seat !== undefined && nameAt(seats, seat), number: seat + 1 };
  return {
    bid: () => gettext("%(name)s's bid in round %(round)s", values),
    tricks: () => gettext("%(name)s's tricks in round %(round)s", values),
    made: () => gettext("%(name)s made the bid in round %(round)s", values),
    score: () => gettext("%(name)s's score in round %(round)s", values),
    plays: () => gettext("%(name)s plays round %(round)s", values),
    cards: () => gettext("Cards in round %(round)s", values),
    dealer: () => gettext("Dealer of round %(round)s", values),
    trump: () => gettext("Trump in round %(round)s", values),
    name: () => gettext("Player %(number)s", values),
    absent: () => gettext("%(name)s has left", values),
    total: () => gettext("%(name)s's total", values),
    hand_sizes: () => gettext("Cards by round"),
    seating: () => gettext("Seating"),
    decks: () => gettext("Decks"),
    played_on: () => gettext("Date"),
    ending: () => pgettext("whether it goes on, is stopped or is cancelled", "The game"),
    adjustment: () => gettext("Penalty or bonus"),
  }[field]();
}

export const adjustmentText = (adjustment, seats) =>
  adjustmentLabel(nameAt(seats, adjustment.seat), adjustment);

function endingText(ending) {
  if (!ending) return pgettext("of a game", "goes on");
  return ending === "stopped" ? pgettext("of a game", "stopped") : pgettext("of a game", "cancelled");
}

export function valueText(field, value, seats) {
  if (value === null) return pgettext("a cell's value", "empty");
  if (typeof value === "boolean") return value ? gettext("yes") : gettext("no");
  const write = {
    dealer: (seat) => nameAt(seats, seat),
    trump: suitName,
    name: String,
    hand_sizes: (sizes) => sizes.map((cards) => cards ?? "?").join(" "),
    seating: (order) => commaList(order.map((seat) => nameAt(seats, seat))),
    played_on: day,
    ending: endingText,
    adjustment: (each) => adjustmentText(each, seats),
  };
  return (write[field] ?? points)(value);
}

export function describeCell(cell, seats) {
  if (cell.field === "hand_sizes" && cell.was.length !== cell.value.length)
    return gettext("Rounds: %(was)s → %(value)s", { was: cell.was.length, value: cell.value.length });
  const cellName = cellLabel(cell, seats);
  const [was, value] = [cell.was, cell.value].map((each) => valueText(cell.field, each, seats));
  if (cell.field === "name" && cell.was === null) return gettext("%(name)s joins", { name: value });
  if (cell.field === "absent" && cell.value) return cellName;
  return cell.was === null || typeof cell.was === "boolean" || cell.field === "ending"
    ? gettext("%(cell)s: %(value)s", { cell: cellName, value })
    : gettext("%(cell)s: %(was)s → %(value)s", { cell: cellName, was, value });
}

/** In one line. Bids that lapse and hands that shrink come with a change of players, so that is named. */
export function describeChange({ cells }, seats) {
  const main = cells.find(({ field }) => ["name", "absent"].includes(field));
  const first = describeCell(main ?? cells[0], seats);
  if (main || cells.length === 1) return first;
  return ngettext("%(first)s, and %(count)s more", "%(first)s, and %(count)s more", cells.length - 1, {
    first,
  });
}
