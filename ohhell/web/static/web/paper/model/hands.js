// The hands that are still to be dealt: a new sheet's, more of them, and smaller ones.
import { range } from "../../dom.js";
import { atTheTable, playing, roundsScored, rulesOf } from "./sheet.js";

/** `people` are `{ name, id }`. With `totals`, the game has no rounds. */
export function newSheet({ plan, people, decks, first_dealer, played_on, totals }) {
  const sheet = {
    plan,
    seats: people.map(({ name, id }, at) => ({
      name,
      player_id: id ?? null,
      absent: false,
      total: totals?.[at] ?? null,
    })),
    seating: range(people.length),
    first_dealer,
    hand_sizes: totals ? [] : plan.rounds.hand_sizes.slice(0, plan.rounds.ends[0]),
    decks,
    rounds: [],
    adjustments: [],
    played_on,
    ending: "",
  };
  keepOpenEndedGameGoing(sheet);
  return sheet;
}

export const playersOfRound = (sheet, at) =>
  (sheet.rounds[at] ? playing(sheet.rounds[at]) : atTheTable(sheet)).length;

/** Make each hand that is still to be scored fit the decks, with a card left if one is turned up. */
export function shrinkComingHands(sheet) {
  const [cards, scored] = [sheet.decks * sheet.plan.rounds.deck, roundsScored(sheet)];
  const toDeal = cards - rulesOf(sheet).trumps.includes("turned");
  sheet.hand_sizes = sheet.hand_sizes.map((hand, at) => {
    const players = playersOfRound(sheet, at);
    return at >= scored && hand * players > cards ? Math.max(1, Math.floor(toDeal / players)) : hand;
  });
}

/** Go on to the next end of the sequence: the plan's, or else the sheet's own. */
export function addRounds(sheet) {
  const [{ hand_sizes: planned, ends }, own] = [sheet.plan.rounds, sheet.hand_sizes];
  // A sequence that ends where it began does not repeat that hand.
  const ownAgain = own.map((hand) => hand ?? 1);
  if (own.length > 1 && ownAgain[0] === ownAgain.at(-1)) ownAgain.shift();
  const followsPlan = own.every((hand, at) => hand === planned[at]);
  const more = followsPlan
    ? planned.slice(
        own.length,
        ends.find((end) => end > own.length),
      )
    : ownAgain;
  sheet.hand_sizes = [...own, ...more].slice(0, planned.length);
  shrinkComingHands(sheet);
}

export function keepOpenEndedGameGoing(sheet) {
  if (rulesOf(sheet).open_ended && roundsScored(sheet) === sheet.hand_sizes.length - 1) addRounds(sheet);
}
