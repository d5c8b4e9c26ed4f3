// After cells were written: what follows from them, and whether the sheet is still possible. The server
// checks the same and has the last word. This is so that a slip is pointed out at once, also offline.
import { gettext, ngettext } from "../../i18n.js";
import { keepOpenEndedGameGoing, playersOfRound, shrinkComingHands } from "./hands.js";
import {
  atTheTable,
  blankRound,
  cardsIn,
  emptyEntry,
  hookedBid,
  playing,
  roundsScored,
  scoresOf,
  sum,
} from "./sheet.js";

/** A change that the sheet cannot take. `code` is the one that the server would give. */
export class Fault extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

// Objects from the server, from storage and from a form may have their keys in another order.
const inOrder = (_, value) => (value?.constructor === Object ? Object.entries(value).toSorted() : value);
export const same = (one, other) => JSON.stringify(one, inOrder) === JSON.stringify(other, inOrder);

export function settle(sheet, before, hookBroken) {
  dropBlankRound(sheet);
  requirePlan(sheet, before);
  if (atTheTable(sheet).length > atTheTable(before).length) shrinkComingHands(sheet);
  sheet.rounds.forEach((round, at) => {
    const [now, was] = [sheet, before].map((each) => withCards(each, at + 1, sheet.seats.length));
    if (!same(now, was)) settleRound(sheet, at + 1, was, hookBroken);
  });
  if (!same([sheet.hand_sizes, sheet.decks], [before.hand_sizes, before.decks]))
    sheet.hand_sizes.forEach((_, at) => requireEnoughCards(sheet, at + 1));
  if (sheet.ending === "stopped") {
    const scored = roundsScored(sheet);
    if (scored === sheet.hand_sizes.length) sheet.ending = "";
    else if (!scored)
      throw new Fault("nothing_scored", gettext("No round has been scored. Cancel the game instead."));
  } else if (!sheet.ending) keepOpenEndedGameGoing(sheet);
}

function withCards(sheet, number, seats) {
  const round = sheet.rounds[number - 1];
  const entries = Array.from({ length: seats }, (_, seat) => round?.entries[seat] ?? emptyEntry(false));
  return { flags: [], ...round, entries, cards: round ? cardsIn(sheet, number) : null };
}

/** A round in which nothing is written any more is not begun, so the one before can reopen. */
function dropBlankRound(sheet) {
  const isBlank = (number) => same({ ...sheet.rounds[number - 1], flags: [] }, blankRound(sheet, number));
  while (sheet.rounds.length && isBlank(sheet.rounds.length)) sheet.rounds.pop();
}

function requirePlan({ hand_sizes, seats, rounds }, before) {
  const hasTotals = seats.map(({ total }) => total !== null);
  const fault = (message) => new Fault("invalid", message);
  if (!before.hand_sizes.length) {
    if (hand_sizes.length || hasTotals.includes(false)) throw fault(gettext("Give everyone a total."));
  } else if (hasTotals.includes(true)) throw fault(gettext("These totals follow from the rounds."));
  else if (hand_sizes.length < Math.max(rounds.length, 1))
    throw fault(
      gettext("Round %(round)s has begun, so it cannot be dropped.", { round: rounds.length || 1 }),
    );
  else if (!same(hand_sizes, before.hand_sizes) && hand_sizes.slice(rounds.length).includes(null))
    throw fault(gettext("Give the cards of each round."));
}

function requireEnoughCards(sheet, number) {
  const [cards, players] = [cardsIn(sheet, number), playersOfRound(sheet, number - 1)];
  if (cards * players > sheet.decks * sheet.plan.rounds.deck)
    throw new Fault(
      "incompatible_options",
      gettext(
        "Round %(round)s: there are not enough cards to give %(players)s players %(cards)s each. Deal fewer, or add a deck.",
        { round: number, players, cards },
      ),
    );
}

function settleRound(sheet, number, was, hookBroken) {
  const round = sheet.rounds[number - 1];
  const players = round.entries
    .map((entry, seat) => ({ entry, ...sheet.seats[seat] }))
    .filter(({ entry }) => entry.plays);
  if (players.length < 2) throw new Fault("invalid", gettext("A round has at least two players."));
  for (const { entry, name } of players) {
    if (entry.bid !== null && entry.tricks !== null) entry.made = null;
    if (entry.bid === null && entry.score === null && (entry.tricks ?? entry.made) !== null)
      throw new Fault("bids_first", gettext("%(name)s has not bid yet.", { name }));
  }
  requireEnoughCards(sheet, number);
  const now = withCards(sheet, number, sheet.seats.length);
  const column = ({ cards, entries }, fields) => [
    cards,
    entries.map((entry) => fields.map((name) => entry[name])),
  ];
  const isSameIn = (...fields) => same(column(now, fields), column(was, fields));
  if (!isSameIn("plays", "bid", "tricks", "made")) {
    const confirmed = hookBroken || (was.flags.includes("hook_broken") && isSameIn("bid"));
    round.flags = [];
    if (now.cards !== null) requirePossible(sheet, number, players, confirmed);
  }
  if (scoresOf(sheet, number)) return;
  if (number < sheet.rounds.length) throw unscored(number);
  const away = players.find(({ absent }) => absent);
  if (away) throw new Fault("seat_away", gettext("%(name)s is not at the table.", away));
}

export const unscored = (round) =>
  new Fault(
    "scores_needed",
    gettext("That would leave round %(round)s without a score. Fill in everyone who played it.", { round }),
  );

function requirePossible(sheet, number, players, hookConfirmed) {
  const [round, cards] = [sheet.rounds[number - 1], cardsIn(sheet, number)];
  for (const { entry, name } of players) {
    const values = { name, cards, ...entry };
    if (entry.bid > cards)
      throw new Fault(
        "bid_out_of_range",
        gettext("%(name)s cannot bid %(bid)s in a %(cards)s-card round.", values),
      );
    if (entry.tricks > cards)
      throw new Fault(
        "tricks_out_of_range",
        gettext("%(name)s cannot win %(tricks)s tricks in a %(cards)s-card round.", values),
      );
  }
  const entries = playing(round);
  requireAllTricks(
    number,
    cards,
    entries.map(({ tricks }) => tricks),
  );
  const bids = entries.map(({ bid }) => bid);
  if (!bids.includes(null) && hookedBid(sheet, cards, sum(bids)) === 0) {
    if (!hookConfirmed)
      throw new Fault("hook", gettext("The bids add up to %(cards)s, which the hook forbids.", { cards }));
    round.flags = ["hook_broken"];
  }
  if (entries.some(({ made }) => made))
    requireAllTricks(
      number,
      cards,
      entries.map(({ bid, tricks, made }) => tricks ?? (made ? bid : null)),
    );
}

function requireAllTricks(round, cards, counts) {
  const tricks = sum(counts);
  if (tricks > cards || (tricks < cards && !counts.includes(null)))
    throw new Fault(
      "tricks_do_not_add_up",
      ngettext(
        "Round %(round)s: the tricks add up to %(tricks)s, but %(count)s was played.",
        "Round %(round)s: the tricks add up to %(tricks)s, but %(count)s were played.",
        cards,
        { round, tricks },
      ),
    );
}
