// What a scorer does to a kept sheet: a change, its undo and redo, and deciding on one that was refused.
import { applied, cellsFor, inverseOf } from "./model/cells.js";
import { newSheet } from "./model/hands.js";
import { Fault } from "./model/settling.js";
import { rulesOf } from "./model/sheet.js";
import { afterOtherNewcomers, replay } from "./queue.js";
import { currentOwner, forgetSheet, keepSheet, keptSheet, randomId, updateSheet } from "./store.js";
import { sync } from "./sync.js";

const MOST_UNDOS = 100;
const MOST_NAMES_AT_START = 12;
const MOST_DECKS = 8;

/** Store first, and only then send. */
function changeAndSend(id, edit) {
  updateSheet(id, edit);
  sync(id).catch(() => {});
}

/** Throws a `Fault` for a slip. A change that clashes is queued even so, and the server's answer asks. */
function enqueue(kept, fields) {
  const [change, { sheet, count }, clashes] = [{ ...fields, id: randomId() }, replay(kept), []];
  try {
    applied(sheet, change, clashes);
  } catch (error) {
    if (!(error instanceof Fault && clashes.length)) throw error;
  }
  // It goes before any change that the sheet cannot take now, and may be what mends that.
  kept.queue.splice(count, 0, change);
  return change;
}

/** With `agreed`, the other phone has entered the same already. Only undo then needs to know of it. */
export function enter(id, cells, { hook_broken, agreed } = {}) {
  if (!cells.length) return;
  changeAndSend(id, (kept) => {
    const change = agreed ? { cells, agreed } : enqueue(kept, { cells, hook_broken });
    kept.done = [...kept.done, change].slice(-MOST_UNDOS);
    kept.undone = [];
  });
}

/** Both go back to a sheet that was accepted before, so a broken hook needs no confirming again. */
function reverseLast(id, from, to) {
  changeAndSend(id, (kept) => {
    const last = kept[from].at(-1);
    if (!last || last.agreed) return void kept[from].pop();
    const cells = inverseOf(last.cells);
    kept[to].push(enqueue(kept, { cells, hook_broken: true, undo: from === "done", reverses: last.id }));
    kept[from].pop();
  });
}

export const undo = (id) => reverseLast(id, "done", "undone");
export const redo = (id) => reverseLast(id, "undone", "done");

/** Replace fields of the refused change by those that `mend` returns. Without cells, it is dropped. */
export function mendRefused(id, changeId, mend) {
  changeAndSend(id, (kept) => {
    const mended = (change) => (change.id === changeId ? { ...change, ...mend(change) } : change);
    if (kept.problem?.change !== changeId) return;
    for (const list of ["queue", "done", "undone"])
      kept[list] = kept[list].map(mended).filter(({ cells }) => cells.length);
    kept.problem = null;
  });
}

/** Both phones have given the next column to someone new, and they are two people. */
export function seatBoth(id, seat) {
  changeAndSend(id, (kept) => {
    if (!kept.problem) return;
    const { seating } = kept.state.sheet;
    kept.queue = kept.queue.map((change) => afterOtherNewcomers(change, seat, seating));
    Object.assign(kept, { problem: null, done: [], undone: [] });
  });
}

export const tryAgain = (id) =>
  changeAndSend(id, (kept) => Object.assign(kept, { problem: null, owner: currentOwner() ?? kept.owner }));

export function discardUnsaved(id) {
  if (keptSheet(id).start) forgetSheet(id);
  else changeAndSend(id, (kept) => Object.assign(kept, { queue: [], problem: null, done: [], undone: [] }));
}

/** Keep a game that the server has yet to hear of. `start` is the request that creates it. */
export function keepNewSheet({ plan, ...sheet }, start, context = {}, queue = []) {
  const id = randomId();
  const game = { id, last_event: 0, voided: false, public: false, paper: { can_edit: true } };
  const state = {
    game,
    sheet,
    context: { club_id: null, league: null, is_keeper: true, names: {}, ...context },
  };
  keepSheet({ id, state, plan, start: { ...start, id }, queue });
  // Without this, a browser that is short of space may clear the storage.
  navigator.storage?.persist?.();
  return id;
}

function everyCell({ seats, seating, hand_sizes, rounds, adjustments, decks, ending }) {
  const ofSeats = (field) => seats.map((each, seat) => ({ field, seat, value: each[field] }));
  const ofRound = ({ entries, dealer, trump }, at) =>
    [
      { field: "dealer", value: dealer },
      { field: "trump", value: trump },
      ...["plays", "bid", "tricks", "made", "score"].flatMap((field) =>
        entries.map((entry, seat) => ({ field, seat, value: entry[field] })),
      ),
    ].map((cell) => ({ ...cell, round: at + 1 }));
  return [
    ...ofSeats("name"),
    ...ofSeats("total"),
    ...Object.entries({ seating, hand_sizes, decks }).map(([field, value]) => ({ field, value })),
    ...rounds.flatMap(ofRound),
    ...adjustments.map((value) => ({ field: "adjustment", value })),
    ...ofSeats("absent"),
    { field: "ending", value: ending },
  ];
}

/** The way out if the server will never take the changes: a new game, with all that this phone has. */
export function saveAsOwnGame(id) {
  const kept = keptSheet(id);
  const { sheet, count } = kept.ownVersion
    ? { sheet: { ...kept.ownVersion, plan: kept.plan }, count: kept.queue.length }
    : replay(kept);
  const first = sheet.seats.slice(0, MOST_NAMES_AT_START);
  // People may have come and gone, so the rules are held to no table or deck until the rounds are in.
  const details = { decks: MOST_DECKS, first_dealer: 0, played_on: sheet.played_on };
  if (!sheet.hand_sizes.length) details.totals = first.map(({ total }) => total);
  const rules = { ...rulesOf(sheet), strip_deck: false, turn_per_player: false };
  const blank = newSheet({ ...details, plan: sheet.plan, people: first.map(({ name }) => ({ name })) });
  const whole = { cells: cellsFor(blank, everyCell(sheet)), hook_broken: true };
  const queue = [whole, ...kept.queue.slice(count)].map((change) => ({ ...change, id: randomId() }));
  const start = { ...details, rules, names: first.map(({ name }) => name) };
  const copy = keepNewSheet(
    blank,
    start,
    {},
    queue.filter(({ cells }) => cells.length),
  );
  forgetSheet(id);
  return copy;
}
