// Reading a tournament, and reading it again while its page is in sight. Tournaments have no stream.
import { get, serverNow } from "../api.js";

const USUAL_DELAY = 30_000;
const SHORTEST_DELAY = 1000;
// Spreads the requests of all the pages that are open when a tournament closes.
const CLOSING_JITTER = 3000;

export const getDaily = (signal) => get("tournaments/daily/", signal);

/** The tournament with the `streak` that its entry belongs to, which only today's answer has. */
export async function getTournament(id, code, signal) {
  const tournament = await get(
    `tournaments/${id}/${code ? `?${new URLSearchParams({ code })}` : ""}`,
    signal,
  );
  if (!tournament.day || tournament.entry?.status !== "finished") return tournament;
  const daily = await getDaily(signal);
  const isLatest = daily.yesterday?.tournament.id === id && daily.entry?.status !== "finished";
  return daily.id === id || isLatest ? { ...tournament, streak: daily.streak } : tournament;
}

export const awaitsPar = ({ entry, par }) => Boolean(entry) && entry.total !== null && par === null;

/**
 * Call `load` now, at intervals while the page is visible, and when it comes back into sight. `load`
 * returns the `tournament`, and `isWaiting` while something is due within seconds. Resolves to a function
 * that loads again at once. Only the first load can fail: after that, what is shown stays.
 */
export async function keepFresh(load, signal, usualDelay = USUAL_DELAY) {
  let [timer, waits, loadedAt, latest] = [null, 0, 0, Promise.resolve()];

  function schedule({ tournament, isWaiting } = {}) {
    waits = isWaiting ? waits + 1 : 0;
    const delays = [usualDelay];
    if (isWaiting) delays.push(SHORTEST_DELAY * 1.3 ** waits);
    if (tournament?.status === "open")
      delays.push(Date.parse(tournament.closes_at) - serverNow() + Math.random() * CLOSING_JITTER);
    loadedAt = Date.now();
    clearTimeout(timer);
    if (tournament?.status === "closed" && !isWaiting) return;
    timer = setTimeout(refreshIfSeen, Math.max(SHORTEST_DELAY, Math.min(...delays)));
  }

  // One at a time, so that an older answer never replaces a newer one.
  const refresh = () => (latest = latest.then(load).then(schedule, () => signal.aborted || schedule()));
  const refreshIfSeen = () => signal.aborted || document.hidden || refresh();

  signal.addEventListener("abort", () => clearTimeout(timer));
  schedule(await load());
  const onShown = () => {
    if (Date.now() - loadedAt > SHORTEST_DELAY) refreshIfSeen();
  };
  document.addEventListener("visibilitychange", onShown, { signal });
  return refresh;
}
