// The connection that one tab holds for all. It reconnects after a server restart or a device's sleep.
// It uses fetch, because EventSource does not expose the heartbeats that show that it is still alive.
import { isTransient, request, retryDelay } from "../api.js";
import { advance, isEndOf } from "./followers.js";

const HEARTBEAT_TIMEOUT = 40_000;
// How long the other tabs have to say what they follow. A later answer costs a reconnection.
const ANSWER_TIME = 40;
// The server's limit. The games of further hidden tabs wait until those are shown.
const MOST_GAMES = 50;

/** The wants that fit on one connection, and the path that asks for them. */
function plan(wants) {
  const games = new Map();
  for (const { game, after } of wants.toSorted((a, b) => b.visible - a.visible))
    if (game && (games.has(game) || games.size < MOST_GAMES))
      games.set(game, Math.min(after, games.get(game) ?? after));
  const served = wants.filter(({ game }) => !game || games.has(game));
  const notices = served.filter(({ game }) => !game);
  const points = notices.filter(({ after }) => after != null).map(({ after }) => Number(after));
  const query = new URLSearchParams({
    games: [...games].map(([game, after]) => `${game}:${after}`),
    looking_at: [...new Set(served.filter(({ game, visible }) => game && visible).map(({ game }) => game))],
    notices: notices.length > 0,
    ...(points.length > 0 && { notices_after: Math.min(...points) }),
  });
  return { served, path: `stream/?${query}` };
}

/** Yields the items of each chunk that arrives. A heartbeat has none. */
async function* read(path, attempt) {
  const watch = () => setTimeout(() => attempt.abort(), HEARTBEAT_TIMEOUT);
  let watchdog = watch();
  try {
    const response = await request(path, { signal: attempt.signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", chunk; !(chunk = await reader.read()).done && !attempt.signal.aborted;) {
      clearTimeout(watchdog);
      watchdog = watch();
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop();
      yield lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice(5)));
    }
  } finally {
    clearTimeout(watchdog);
  }
}

// A refusal without a code is the client's own: the login changed while the request waited.
const isWorthRetrying = (error) => isTransient(error) || [429, 500].includes(error.status) || !error.code;

/** Passes what it reads to `tell`, as messages for the tabs, until it is closed. */
export class Connection {
  #wants = new Map();
  #known = new Set();
  #attempt = null;
  #closed = false;
  #failures = 0;
  #timer;

  constructor(tell) {
    this.tell = tell;
  }

  add(wants) {
    const added = wants.filter(({ key }) => !this.#known.has(key));
    for (const want of added) {
      this.#known.add(want.key);
      this.#wants.set(want.key, want);
    }
    if (added.length) this.#openAfter(ANSWER_TIME);
  }

  /** The tabs for which the server is told that a game is on the screen. */
  lookingTabs() {
    return [...this.#wants.values()].filter(({ game, visible }) => game && visible).map(({ tab }) => tab);
  }

  close() {
    this.#closed = true;
    this.#openAfter(0);
  }

  #openAfter(delay) {
    this.#attempt?.abort();
    this.#attempt = null;
    clearTimeout(this.#timer);
    if (!this.#closed && this.#wants.size) this.#timer = setTimeout(() => this.#open(), delay);
  }

  async #open() {
    const attempt = (this.#attempt = new AbortController());
    const { served, path } = plan([...this.#wants.values()]);
    const keys = served.map(({ key }) => key);
    try {
      for await (const items of read(path, attempt)) {
        const isFirst = items[0]?.type === "opened";
        if (isFirst) this.#failures = 0;
        for (const item of items)
          for (const want of served) {
            advance(want, item);
            if (isEndOf(want, item)) this.#wants.delete(want.key);
          }
        this.tell({ type: "items", items, ...(isFirst && { keys }) });
        if (items.some(({ type }) => type === "access_changed")) break;
      }
    } catch (error) {
      if (attempt !== this.#attempt) return;
      if (isWorthRetrying(error)) this.#failures++;
      else {
        for (const key of keys) this.#wants.delete(key);
        this.tell({ type: "refused", keys, status: error.status, errors: error.errors });
      }
    }
    if (attempt !== this.#attempt) return;
    this.#openAfter(retryDelay(this.#failures));
    this.tell({ type: "broken", failures: this.#failures });
  }
}
