// Following a stream through restarts and sleep. It uses fetch, as EventSource hides heartbeats.
import { backOff, isPassing, request, setOffline } from "./api.js";
import { pause } from "./dom.js";

const SILENCE = 40_000;
// A browser keeps only six connections to one host, so a forgotten tab gives its own back.
const HIDDEN_FOR = 3 * 60_000;

/**
 * Calls `onMessage` with each event after `after`, until `signal` aborts or there are no more.
 * `finished` rejects if the stream is refused. `reconnect` is for when it seems to lag.
 * `onOpen` is called on each connection, from when no news can be missed.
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
  const forgotten = () => hiddenSince && Date.now() - hiddenSince > HIDDEN_FOR;

  async function listen(opened) {
    let watchdog = setTimeout(reconnect, SILENCE);
    try {
      const headers = after == null ? {} : { "Last-Event-ID": after };
      const response = await request(path, { headers, signal: connection.signal });
      setOffline(false);
      if (response.status === 204) return false;
      opened();
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      let rest = "";
      for (let read; !forgotten() && !(read = await reader.read()).done;) {
        clearTimeout(watchdog);
        watchdog = setTimeout(reconnect, SILENCE);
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
        if (!forgotten() && !(await listen(opened))) return;
      } catch (error) {
        if (!isPassing(error) && error.status !== 429 && error.status !== 500) throw error;
        if (!signal.aborted) setOffline(++failures > 1);
      }
      connection = new AbortController();
      await pause(forgotten() ? 2 ** 30 : backOff(failures), connection.signal);
      connection = new AbortController();
    }
  }

  return { finished: keepListening(), reconnect };
}
