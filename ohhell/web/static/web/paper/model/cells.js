// Changing a sheet by its cells, as the server does. A cell is `{ field, round?, seat?, was, value }`.
import { gettext } from "../../i18n.js";
import { sameName } from "./same_name.js";
import { Fault, same, settle } from "./settling.js";
import {
  atTheTable,
  blankRound,
  cardsIn,
  clockwiseFrom,
  copyOf,
  emptyEntry,
  isEmpty,
  roundsScored,
  statusOf,
} from "./sheet.js";

const ENTRY_FIELDS = ["bid", "tricks", "made", "score", "plays"];
const MOST_PLAYERS = 20;
const MOST_ADJUSTMENTS = 200;

const gameIsOver = () => new Fault("game_not_playing", gettext("The game is over."));

/**
 * The sheet with the change, even where a cell held something other than its `was`. The indexes of those
 * cells are added to `clashes`. It throws a `Fault` if the sheet cannot take the change.
 */
export function applied(before, { cells, hook_broken }, clashes = []) {
  if (before.ending === "cancelled" && !cells.some(({ field }) => field === "ending")) throw gameIsOver();
  const sheet = copyOf(before);
  cells.forEach((cell, index) => {
    const current = read(sheet, cell);
    if (isDone(cell, current)) return;
    const areNames = cell.field === "name" && current && cell.was;
    if (!(areNames ? sameName : same)(current, cell.was)) clashes.push(index);
    write(sheet, cell);
  });
  settle(sheet, before, hook_broken);
  return sheet;
}

function isDone({ field, was, value, player_id }, current) {
  if (field !== "name" || !current || !value) return same(current, value);
  return was === null ? sameName(current, value) : current === value && !player_id;
}

/** Turn `edits`, which are cells without `was`, into the cells that differ from the sheet. */
export function cellsFor(before, edits) {
  const sheet = copyOf(before);
  return edits.flatMap((edit) => {
    const cell = { was: edit.field === "adjustment" ? null : structuredClone(read(sheet, edit)), ...edit };
    if (isDone(cell, cell.was)) return [];
    write(sheet, cell);
    return [cell];
  });
}

/** The cells that take these back. `was_player_id` is the phone's own note of whom a name replaced. */
export const inverseOf = (cells) =>
  cells.toReversed().map(({ was, value, player_id, was_player_id, ...place }) => ({
    ...place,
    was: value,
    value: was,
    player_id: was_player_id,
    was_player_id: player_id,
  }));

function seatOf(sheet, number) {
  if (!sheet.seats[number]) throw new Fault("invalid", gettext("That player is not on the sheet."));
  return sheet.seats[number];
}

function begunRound(sheet, number) {
  if (number <= sheet.rounds.length) return sheet.rounds[number - 1];
  if (number > sheet.hand_sizes.length)
    throw new Fault("not_found", gettext("This game has no round %(round)s.", { round: number }));
  if (sheet.ending) throw gameIsOver();
  const round = roundsScored(sheet) + 1;
  if (number > round)
    throw new Fault("round_not_reached", gettext("Round %(round)s has to be scored first.", { round }));
  sheet.rounds.push(blankRound(sheet, number));
  return sheet.rounds.at(-1);
}

function read(sheet, { field, round, seat, was, value }) {
  if (ENTRY_FIELDS.includes(field))
    return seatOf(sheet, seat) && begunRound(sheet, round).entries[seat][field];
  if (round) {
    const written = begunRound(sheet, round);
    return field === "cards" ? cardsIn(sheet, round) : written[field];
  }
  if (field === "name" && seat === sheet.seats.length) return null;
  if (seat !== undefined) return seatOf(sheet, seat)[field];
  if (field !== "adjustment") return sheet[field];
  return (was && [was, value].find((wanted) => sheet.adjustments.some((each) => same(each, wanted)))) ?? null;
}

function write(sheet, { field, round, seat, was, value, player_id }) {
  if (field === "plays") return writePlays(sheet, round, seat, value);
  if (field === "absent") return writeAbsent(sheet, seat, value);
  if (field === "name")
    return value === null ? removeSeat(sheet, seat) : writeName(sheet, seat, value, player_id);
  if (field === "adjustment") return writeAdjustment(sheet, was, value);
  if (field === "dealer") seatOf(sheet, value ?? 0);
  if (
    field === "seating" &&
    !same(
      value.toSorted((a, b) => a - b),
      [...sheet.seats.keys()],
    )
  )
    throw new Fault("invalid", gettext("The players have changed since this order was made."));
  if (ENTRY_FIELDS.includes(field)) entryOf(sheet, round, seat)[field] = value;
  else if (field === "cards") sheet.hand_sizes[round - 1] = value;
  else if (round) sheet.rounds[round - 1][field] = value;
  else if (field === "total") sheet.seats[seat].total = value;
  else sheet[field] = structuredClone(value);
}

function entryOf(sheet, round, seat) {
  const [entry, { name }] = [sheet.rounds[round - 1].entries[seat], sheet.seats[seat]];
  if (!entry.plays)
    throw new Fault("seat_away", gettext("%(name)s does not play round %(round)s.", { name, round }));
  return entry;
}

function writePlays(sheet, round, seat, plays) {
  const [{ entries }, { name }] = [sheet.rounds[round - 1], sheet.seats[seat]];
  if (!isEmpty(entries[seat]))
    throw new Fault(
      "round_in_progress",
      gettext("%(name)s has a bid or a score in round %(round)s. Finish that round first.", { name, round }),
    );
  entries[seat] = emptyEntry(plays);
}

function writeAbsent(sheet, seat, absent) {
  sheet.seats[seat].absent = absent;
  if (atTheTable(sheet).length < 2)
    throw new Fault("too_few_players", gettext("A game needs two players. Stop it instead."));
  const open = sheet.rounds[roundsScored(sheet)];
  if (!open) return;
  writePlays(sheet, sheet.rounds.length, seat, !absent);
  if (absent && open.dealer === seat) open.dealer = clockwiseFrom(sheet, seat)[0];
}

function writeName(sheet, seat, name, player_id = null) {
  const isNew = seat === sheet.seats.length;
  if (isNew && sheet.hand_sizes.length && statusOf(sheet) !== "playing") throw gameIsOver();
  if (isNew && seat === MOST_PLAYERS)
    throw new Fault("table_full", gettext("The sheet holds no more players."));
  const isThem = (other) =>
    player_id && other.player_id ? player_id === other.player_id : sameName(other.name, name);
  if (sheet.seats.some((other, at) => at !== seat && isThem(other)))
    throw new Fault("duplicate_name", gettext("%(name)s is on the sheet already.", { name }));
  if (!isNew) return void Object.assign(sheet.seats[seat], { name, player_id });
  const scored = roundsScored(sheet);
  sheet.seats.push({ name, player_id, absent: false, total: null });
  sheet.seating.push(seat);
  sheet.rounds.forEach(({ entries }, at) => entries.push(emptyEntry(at >= scored)));
}

function removeSeat(sheet, seat) {
  const isUsed =
    sheet.rounds.some(({ entries }) => !isEmpty(entries[seat])) ||
    sheet.adjustments.some((each) => each.seat === seat);
  if (seat < sheet.seats.length - 1 || isUsed)
    throw new Fault(
      "has_games",
      gettext("%(name)s has played since, and can leave the table instead.", sheet.seats[seat]),
    );
  writeAbsent(sheet, seat, true);
  sheet.seats.pop();
  sheet.seating = sheet.seating.filter((each) => each !== seat);
  sheet.first_dealer %= sheet.seats.length;
  for (const round of sheet.rounds) {
    round.entries.pop();
    if (round.dealer === seat) round.dealer = null;
  }
}

function writeAdjustment(sheet, was, value) {
  const { adjustments } = sheet;
  const at = adjustments.findIndex((each) => same(each, was));
  if (at >= 0) adjustments.splice(at, 1);
  if (!value) return;
  seatOf(sheet, value.seat);
  if (value.round > Math.min(roundsScored(sheet) + 1, sheet.hand_sizes.length))
    throw new Fault("invalid", gettext("The game has not reached round %(round)s.", value));
  if (adjustments.length >= MOST_ADJUSTMENTS)
    throw new Fault("too_many_adjustments", gettext("The sheet holds no more penalties or bonuses."));
  adjustments.splice(at < 0 ? adjustments.length : at, 0, value);
}
