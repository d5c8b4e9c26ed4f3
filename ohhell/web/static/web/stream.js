// Reads server-sent events, and reconnects after a server restart or a device's sleep. It uses fetch,
// because EventSource does not expose the heartbeats that show that a connection is still alive.
import { retryDelay, isTransient, request, setOffline } from "./api.js";
import { pause } from "./dom.js";

const HEARTBEAT_TIMEOUT = 40_000;
// A browser keeps only six connections to one host, so a tab that stays hidden disconnects.
const HIDDEN_TAB_TIMEOUT = 3 * 60_000;

/**
 * Calls `onMessage` with each event after `after`, until `signal` aborts or there are no more.
 * `finished` rejects if the stream is refused. Call `reconnect` if it seems to lag.
 * `onOpen` is called each time a connection opens. No event after that moment is missed.
 */
export function follow(path, after, signal, onMessage, onOpen) {
  let connection = new AbortController();
  let hiddenSince = null;
  const reconnect = () => connection.abort();
  signal.addEventListener("abort", reconnect);
  addEventListener("online", reconnect, { signal });
  const noteVisibility = () => {
    if (hiddenSince && Date.now() - hiddenSince > 5000) reconnect();
    hiddenSince = document.hidden ? Date.now() : null;
  };
  document.addEventListener("visibilitychange", noteVisibility, { signal });
  noteVisibility();
  const isHiddenTooLong = () => hiddenSince && Date.now() - hiddenSince > HIDDEN_TAB_TIMEOUT;

  /** Read one connection until it ends. Returns false if the stream has no more events. */
  async function listen(opened) {
    let watchdog = setTimeout(reconnect, HEARTBEAT_TIMEOUT);
    try {
      const headers = after == null ? {} : { "Last-Event-ID": after };
      const response = await request(path, { headers, signal: connection.signal });
      setOffline(false);
      if (response.status === 204) return false;
      opened();
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      let rest = "";
      for (let read; !isHiddenTooLong() && !(read = await reader.read()).done;) {
        clearTimeout(watchdog);
        watchdog = setTimeout(reconnect, HEARTBEAT_TIMEOUT);
        const blocks = (rest + read.value).split("\n\n");
        rest = blocks.pop();
        for (const block of blocks) {
          after = block.match(/^id: ?(.*)$/m)?.[1] ?? after;
          const data = block.match(/^data: ?([^\n]*)/m)?.[1];
          if (data && !signal.aborted) onMessage(JSON.parse(data));
        }
      }
      return true;
    } finally {
      clearTimeout(watchdog);
      reconnect();
    }
  }

  async function keepListening() {
    for (let failures = 0; !signal.aborted;) {
      try {
        const opened = () => {
          failures = 0;
          onOpen?.();
        };
        if (!isHiddenTooLong() && !(await listen(opened))) return;
      } catch (error) {
        if (!isTransient(error) && error.status !== 429 && error.status !== 500) throw error;
        if (!signal.aborted) setOffline(++failures > 1);
      }
      connection = new AbortController();
      await pause(isHiddenTooLong() ? 2 ** 30 : retryDelay(failures), connection.signal);
      connection = new AbortController();
    }
  }

  return { finished: keepListening(), reconnect };
}
