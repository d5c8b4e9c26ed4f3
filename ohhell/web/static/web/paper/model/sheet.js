// What follows from a sheet: scores, totals and the open round.
//
// A sheet is the API's `Sheet` with its `plan`, the tables that the server's rule book gave. Nothing here
// knows a scoring method or a sequence of hands. tests/web/test_sheet_model.py holds it equal to the server.
import { range } from "../../dom.js";

export const sum = (numbers) => numbers.reduce((total, each) => total + (each ?? 0), 0);
export const emptyEntry = (plays) => ({ plays, bid: null, tricks: null, made: null, score: null });
export const isEmpty = ({ bid, tricks, made, score }) =>
  [bid, tricks, made, score].every((each) => each === null);
export const playing = (round) => round.entries.filter((entry) => entry.plays);
export const rulesOf = (sheet) => sheet.plan.rounds.rules;
export const cardsIn = (sheet, number) => sheet.hand_sizes[number - 1] ?? null;
export const copyOf = ({ plan, ...written }) => ({ ...structuredClone(written), plan });

/** Everyone at the table, from the left of `seat` round to `seat` itself. */
export function clockwiseFrom({ seating, seats }, seat) {
  const start = seating.indexOf(seat) + 1;
  return [...seating.slice(start), ...seating.slice(0, start)].filter((each) => !seats[each].absent);
}

export const atTheTable = (sheet) => clockwiseFrom(sheet, 0);

/** The cards in one deck, when this many people play. */
export const deckFor = ({ plan, decks }, players) =>
  plan.rounds.stripped_decks[decks - 1]?.[players] ?? plan.rounds.deck;

export function plannedTrump(sheet, round, number) {
  const [planned, players] = [sheet.plan.rounds.trumps[number - 1], playing(round).length];
  const noCardLeft = cardsIn(sheet, number) * players === sheet.decks * deckFor(sheet, players);
  return planned === "turned" && noCardLeft ? "none" : planned;
}

function trumpOf(sheet, round, number) {
  const planned = sheet.plan.rounds.trumps[number - 1];
  return round.trump ?? (["turned", "none"].includes(planned) ? null : planned);
}

export const isDoubled = (sheet, round, number) =>
  rulesOf(sheet).double_trumps.includes(round.trump ?? plannedTrump(sheet, round, number));

const outcomeOf = ({ bid, tricks, made }) => (bid !== null && tricks !== null ? bid === tricks : made);

/** The written score, or else the one in the tables, if what is known settles it. */
function scoreOf(sheet, { bid, tricks, made, score }, number, doubled) {
  const [tables, cards] = [sheet.plan.scores, cardsIn(sheet, number)];
  if (score !== null || bid === null || cards === null || !tables) return score;
  const possible = tricks !== null ? [tricks] : range(cards + 1).filter((won) => (won === bid) === made);
  const points = new Set(
    possible.map((won) => (bid || won ? tables.points[bid][won] : tables.made_zero[cards])),
  );
  return points.size === 1 ? [...points][0] * tables.round_factors[number - 1] * (doubled ? 2 : 1) : null;
}

/** A round's scores by seat, or null while any player's is unknown. */
export function scoresOf(sheet, number) {
  const round = sheet.rounds[number - 1];
  const doubled = isDoubled(sheet, round, number);
  const scores = round.entries.map((entry) => (entry.plays ? scoreOf(sheet, entry, number, doubled) : null));
  return round.entries.every((entry, seat) => !entry.plays || scores[seat] !== null) ? scores : null;
}

export function roundsScored(sheet) {
  const count = sheet.rounds.length;
  return count && !scoresOf(sheet, count) ? count - 1 : count;
}

export function statusOf(sheet) {
  if (sheet.ending === "cancelled") return "cancelled";
  return sheet.ending === "stopped" || roundsScored(sheet) === sheet.hand_sizes.length
    ? "finished"
    : "playing";
}

/** Who plays and deals that round, unless something else is written. */
export function blankRound(sheet, number) {
  const before = number === 1 ? sheet.first_dealer : sheet.rounds[number - 2].dealer;
  const staysPut = before === null || (number === 1 && !sheet.seats[before].absent);
  return {
    dealer: staysPut ? before : clockwiseFrom(sheet, before)[0],
    trump: null,
    flags: [],
    entries: sheet.seats.map((seat) => emptyEntry(!seat.absent)),
  };
}

/** A round that has begun, or the next one. */
export const roundOf = (sheet, number) => sheet.rounds[number - 1] ?? blankRound(sheet, number);

/** Everyone who plays the round, from the dealer's left. */
const biddingOrder = (sheet, round) =>
  clockwiseFrom(sheet, round.dealer ?? sheet.seats.length - 1).filter((seat) => round.entries[seat].plays);

/** The bid that the hook forbids, given the sum of everyone else's. */
export function hookedBid(sheet, cards, others) {
  const { hook, hook_from_cards } = rulesOf(sheet);
  return hook && cards !== null && cards >= hook_from_cards && others <= cards ? cards - others : null;
}

/** As the `round` of the API's game view. Null once the game is over. */
export function openRound(sheet) {
  if (statusOf(sheet) !== "playing") return null;
  const number = roundsScored(sheet) + 1;
  const [round, cards] = [roundOf(sheet, number), cardsIn(sheet, number)];
  const [order, bids] = [biddingOrder(sheet, round), round.entries.map(({ bid }) => bid)];
  const waiting = order.filter((seat) => bids[seat] === null);
  return {
    number,
    cards,
    dealer: round.dealer,
    trump: trumpOf(sheet, round, number),
    doubled: isDoubled(sheet, round, number),
    blind: rulesOf(sheet).blind && cards === 1,
    phase: waiting.length ? "bidding" : "playing",
    turn: waiting[0] ?? null,
    hooked_bid: waiting.length === 1 ? hookedBid(sheet, cards, sum(bids)) : null,
    bids,
    tricks_won: round.entries.map(({ tricks }) => tricks),
    bidding_order: order,
    planned_trump: plannedTrump(sheet, round, number),
  };
}

/** As the API's scorecard. */
export function scorecardOf(sheet) {
  const last = sheet.ending === "stopped" ? roundsScored(sheet) : sheet.hand_sizes.length;
  const running = sheet.seats.map(() => 0);
  const totals = sheet.seats.map(({ total }) => total ?? 0);
  const rounds = sheet.rounds.slice(0, last).map((round, at) => {
    const number = at + 1;
    for (const { seat, points, round: from } of sheet.adjustments)
      if (from && Math.min(from, last) === number) running[seat] += points;
    const scores = scoresOf(sheet, number);
    const cells = round.entries.map(({ bid, tricks }, seat) => {
      const score = scores?.[seat] ?? null;
      running[seat] += score;
      totals[seat] += score;
      return { bid, tricks, score, total: score === null ? null : running[seat] };
    });
    return {
      number,
      cards: cardsIn(sheet, number),
      dealer: round.dealer,
      trump: trumpOf(sheet, round, number),
      doubled: isDoubled(sheet, round, number),
      flags: round.flags,
      made: round.entries.map(outcomeOf),
      cells,
    };
  });
  for (const { seat, points } of sheet.adjustments) totals[seat] += points;
  const places = totals.map((total) => 1 + totals.filter((other) => other > total).length);
  return { rounds, adjustments: sheet.adjustments, totals, places };
}
