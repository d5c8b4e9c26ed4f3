// A kept sheet's queue of changes: laying it over the server's sheet, and rearranging it after a refusal.
import { applied } from "./model/cells.js";
import { Fault, same } from "./model/settling.js";
import { randomId } from "./store.js";

/** The sheet as this phone shows it: the server's, with the first `count` changes of the queue. */
export function replay({ state, plan, queue }) {
  let [sheet, count] = [{ ...state.sheet, plan }, 0];
  try {
    for (; count < queue.length; count++) sheet = applied(sheet, queue[count]);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
  }
  return { sheet, count };
}

/** For a queue of which nothing was saved. A change whose undo follows it need not be asked about. */
export function withoutUndonePairs(queue) {
  const left = [];
  for (const change of queue)
    if (change.reverses && change.reverses === left.at(-1)?.id) left.pop();
    else left.push(change);
  return left;
}

/**
 * For a queue of which nothing was saved. Its first taps in one round become one change, because tricks
 * must add up, and so cannot be decided one at a time.
 */
export function withFirstRoundAsOne(queue) {
  const { round } = queue[0]?.cells[0] ?? {};
  const isOfRound = ({ cells }) =>
    cells.every((cell) => cell.round === round && ["bid", "tricks"].includes(cell.field));
  const taps = queue.slice(
    0,
    [...queue, null].findIndex((change) => !change || !isOfRound(change)),
  );
  if (taps.length < 2) return queue;
  const byPlace = new Map();
  for (const cell of taps.flatMap(({ cells }) => cells)) {
    const place = `${cell.field} ${cell.seat}`;
    byPlace.set(place, { ...cell, was: (byPlace.get(place) ?? cell).was });
  }
  const cells = [...byPlace.values()].filter(({ was, value }) => !same(was, value));
  const whole = { id: randomId(), cells, hook_broken: taps.some((tap) => tap.hook_broken) };
  return [...(cells.length ? [whole] : []), ...queue.slice(taps.length)];
}

/**
 * The change, as if the seats from `first` on had been added after those that `seating`, the server's,
 * has by now. The server shrinks the hands for the table that it has, so this phone's sizes go.
 */
export function afterOtherNewcomers(change, first, seating) {
  const moved = (seat) => (seat !== null && seat >= first ? seat + seating.length - first : seat);
  function withTheirs(order) {
    const all = order.map(moved);
    seating.forEach((seat, at) => seat >= first && all.splice(all.indexOf(seating[at - 1]) + 1, 0, seat));
    return all;
  }
  const convert = {
    dealer: moved,
    seating: withTheirs,
    adjustment: (each) => each && { ...each, seat: moved(each.seat) },
  };
  const seatsSomeone = change.cells.some(({ field, seat }) => field === "name" && seat >= first);
  const cells = change.cells
    .filter(({ field }) => !(seatsSomeone && field === "hand_sizes"))
    .map((cell) => {
      const [was, value] = [cell.was, cell.value].map(convert[cell.field] ?? ((each) => each));
      return { ...cell, seat: moved(cell.seat), was, value };
    });
  return { ...change, cells };
}
