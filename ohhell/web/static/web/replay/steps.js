// The steps of a replay: the position before each move, and after each round its last trick and scores.
import { get } from "../api.js";

/**
 * `starts` has the number of each round's first move. A step is { round, move, isEnd }, where `round`
 * counts from 1. The API has no position for a round's end, because the next deal follows at once.
 */
export function listSteps(starts, moveCount) {
  return starts.flatMap((start, at) => {
    const end = starts[at + 1] ?? moveCount;
    return Array.from({ length: end - start + 1 }, (_, made) => ({
      round: at + 1,
      move: start + made,
      isEnd: start + made === end,
    }));
  });
}

export const queryOf = ({ round, move, isEnd }) => (isEnd ? `?after_round=${round}` : `?move=${move}`);

export const indexOfMove = (steps, move) => steps.findLastIndex((step) => step.move <= Math.max(0, move));

export function indexOfQuery(steps, query) {
  const end = steps.findIndex(({ round, isEnd }) => isEnd && round === Number(query.get("after_round")));
  return end >= 0 ? end : indexOfMove(steps, Number(query.get("move")) || 0);
}

/** A finished game's positions never change, so each is fetched once. */
export function positionsOf(id, signal) {
  const fetched = new Map();
  async function position(move) {
    if (!fetched.has(move)) fetched.set(move, await get(`games/${id}/positions/${move}/`, signal));
    return fetched.get(move);
  }
  return async ({ move, isEnd }) =>
    isEnd ? endOfRound(...(await Promise.all([position(move - 1), position(move)]))) : position(move);
}

/** Like a position, with the last trick still on the table, and `scores` in place of a next move. */
function endOfRound(before, { last_trick, totals }) {
  const tricks_won = before.round.tricks_won.map((won, seat) => won + (seat === last_trick.winner ? 1 : 0));
  return {
    round: { ...before.round, trick: last_trick.cards, tricks_won },
    hands: before.hands.map(() => []),
    scores: totals.map((total, seat) => total - before.totals[seat]),
    next_move: null,
    last_trick,
    totals,
  };
}
