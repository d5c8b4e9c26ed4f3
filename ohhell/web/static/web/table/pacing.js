// Bots move at once. This shows their moves one by one, slowly enough to follow.
import { serverNow } from "../api.js";
import { pause } from "../dom.js";
import { recall } from "../stored.js";

const BEFORE = { bid_made: 600, card_played: 550, trick_won: 1500 };
const AFTER = { round_finished: 2400, round_started: 300 };
// Further behind than this, as after a sleep, the table skips ahead instead.
const MOST_BEHIND = 70;
const SHARE_OF_THE_CLOCK = 0.25;

/** `stage` has `isOwn(event)`, `foreshadow(event)`, `show(event)` and `skip(event)`. */
export function pacer(stage, signal) {
  const queue = [];
  let running = false;
  let shownAt = 0;

  const before = (event) => (stage.isOwn(event) ? 0 : (BEFORE[event.type] ?? 0));

  function pace() {
    const chosen = Number(recall("pace", 1));
    // A player's clock is already running while they watch what led up to their turn.
    const turn = queue.findLast((event) => event.type === "turn_started" && stage.isOwn(event));
    if (!turn?.deadline) return chosen;
    const spare =
      Date.parse(turn.at) +
      SHARE_OF_THE_CLOCK * (Date.parse(turn.deadline) - Date.parse(turn.at)) -
      serverNow();
    const needed = queue.reduce((sum, event) => sum + before(event) + (AFTER[event.type] ?? 0), 1);
    return Math.max(0, Math.min(chosen, spare / needed));
  }

  async function run() {
    running = true;
    while (queue.length && !signal.aborted) {
      const keep = document.hidden ? 1 : queue.length > MOST_BEHIND ? 8 : queue.length;
      queue.splice(0, queue.length - keep).forEach(stage.skip);
      const [event] = queue;
      stage.foreshadow(event);
      const wait = before(event) * pace() - (performance.now() - shownAt);
      if (wait > 0 && !document.hidden) await pause(wait, signal);
      if (signal.aborted) return;
      const linger = (AFTER[event.type] ?? 0) * pace();
      stage.show(queue.shift());
      if (event.type in BEFORE) shownAt = performance.now();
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
