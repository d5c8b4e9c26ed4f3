// While a sheet is on the screen: hearing of the other phones' changes, and keeping the screen on.
import { pause } from "../dom.js";
import { follow } from "../stream.js";
import { keptSheet, onSheetChange } from "./store.js";
import { catchUp, sync } from "./sync.js";

// A finished game has no stream, but a correction may reopen it, so the page polls. Corrections are
// most likely soon after the last change, so the interval grows with the time since then.
const POLL_INTERVAL = { shortest: 1000, longest: 20_000 };

/** Runs until `signal` aborts. It rejects if the game may no longer be read and nothing is unsaved. */
export async function keepUpToDate(id, signal) {
  let [changedAt, lastEvent, waiting] = [Date.now(), null, new AbortController()];
  const wake = () => waiting.abort();
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  signal.addEventListener("abort", wake);
  onSheetChange(() => {
    const seq = keptSheet(id)?.state.game.last_event;
    if (seq === lastEvent) return;
    [changedAt, lastEvent] = [Date.now(), seq];
    wake();
  }, signal);

  const hasStream = (kept) => kept.state.game.status === "playing" && !kept.start;
  while (!signal.aborted && keptSheet(id)) {
    if (!document.hidden) await sync(id);
    const kept = keptSheet(id);
    if (kept && hasStream(kept)) {
      const onEvent = ({ seq }) => catchUp(id, seq).catch(() => {});
      // If the stream is refused, the next sync says why.
      const ended = follow(`games/${id}/stream/`, kept.state.game.last_event, signal, onEvent).finished;
      if (
        await ended.then(
          () => true,
          () => false,
        )
      )
        await sync(id).catch(() => {});
    }
    const wait = Math.min(POLL_INTERVAL.longest, POLL_INTERVAL.shortest + (Date.now() - changedAt) / 10);
    if (!signal.aborted) await pause(wait, (waiting = new AbortController()).signal);
  }
}

/** Browsers allow this only on HTTPS, and let go of it whenever the page is hidden. */
export function keepScreenAwake(isWanted, signal) {
  let lock = null;
  async function update() {
    const wanted = !signal.aborted && !document.hidden && isWanted();
    if (wanted === (lock !== null)) return;
    const held = lock;
    // A phone that is saving its battery refuses.
    lock = wanted ? Promise.resolve(navigator.wakeLock?.request("screen")).catch(() => {}) : null;
    (await held)?.release();
  }
  document.addEventListener("visibilitychange", update, { signal });
  signal.addEventListener("abort", update);
  onSheetChange(update, signal);
  update();
}
