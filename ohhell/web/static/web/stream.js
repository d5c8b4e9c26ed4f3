// Following a game's events or the player's notices. A browser keeps only six connections to one host,
// so all followers in all tabs share one: see streams/election.js.
import { changed, reconnect } from "./streams/election.js";
import { addFollower, removeFollower } from "./streams/followers.js";

/**
 * Calls `onMessage` with each event after `after`, until `signal` aborts or there are no more.
 * `path` is `games/{id}/stream/` or `me/stream/`. A notice may come more than once.
 * `finished` rejects if the stream is refused. Call `reconnect` if it seems to lag.
 * `onOpen` is called when it opens, and again after each break. No event after that moment is missed.
 */
export function follow(path, after, signal, onMessage, onOpen) {
  const game = path.match(/^games\/([0-9a-f-]{36})\/stream\/$/)?.[1];
  if (!game && path !== "me/stream/") throw new TypeError(`${path} is not a stream.`);
  const finished = new Promise((resolve, reject) => {
    if (signal.aborted) return resolve();
    const key = addFollower({
      game,
      after: game ? Number(after) : after,
      onMessage,
      onOpen,
      resolve,
      reject,
    });
    signal.addEventListener("abort", () => removeFollower(key) && changed());
    changed();
  });
  return { finished, reconnect: () => signal.aborted || reconnect() };
}
