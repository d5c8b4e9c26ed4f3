// Bots move at once. This shows their moves one by one, slowly enough to follow.
import { serverNow } from "../api.js";
import { pause } from "../dom.js";
import { recall } from "../stored.js";

const PAUSE_BEFORE = { bid_made: 600, card_played: 550, trick_won: 1500 };
const PAUSE_AFTER = { round_finished: 2400, round_started: 300 };
// With more events waiting than this, as after the device has slept, the table skips ahead.
const MOST_QUEUED_EVENTS = 70;
// The pauses may use up at most this share of the time that a player has for a turn.
const SHARE_OF_THE_CLOCK = 0.25;

/**
 * Returns a function that queues an event. `stage` has four functions of an event: `isOwn`, `prepare`
 * (called before the pause), `show` (called after it) and `skip` (applies it without drawing).
 */
export function pacer(stage, signal) {
  const queue = [];
  let running = false;
  let shownAt = 0;

  const before = (event) => (stage.isOwn(event) ? 0 : (PAUSE_BEFORE[event.type] ?? 0));

  function pace() {
    const chosen = Number(recall("pace", 1));
    // A player's clock is already running while they watch what led up to their turn.
    const turn = queue.findLast((event) => event.type === "turn_started" && stage.isOwn(event));
    if (!turn?.deadline) return chosen;
    const spare =
      Date.parse(turn.at) +
      SHARE_OF_THE_CLOCK * (Date.parse(turn.deadline) - Date.parse(turn.at)) -
      serverNow();
    const needed = queue.reduce((sum, event) => sum + before(event) + (PAUSE_AFTER[event.type] ?? 0), 1);
    return Math.max(0, Math.min(chosen, spare / needed));
  }

  async function run() {
    running = true;
    while (queue.length && !signal.aborted) {
      const keep = document.hidden ? 1 : queue.length > MOST_QUEUED_EVENTS ? 8 : queue.length;
      queue.splice(0, queue.length - keep).forEach(stage.skip);
      const [event] = queue;
      stage.prepare(event);
      const wait = before(event) * pace() - (performance.now() - shownAt);
      if (wait > 0 && !document.hidden) await pause(wait, signal);
      if (signal.aborted) return;
      const linger = (PAUSE_AFTER[event.type] ?? 0) * pace();
      stage.show(queue.shift());
      if (event.type in PAUSE_BEFORE) shownAt = performance.now();
      if (linger && !document.hidden) await pause(linger, signal);
    }
    running = false;
  }

  return (event) => {
    queue.push(event);
    // Events that arrive together are queued together, before any is shown.
    if (!running) queueMicrotask(() => running || run());
  };
}
