// Copies of the server's answers, for opening a page without a connection.
import { isOffline, me } from "./api.js";
import { pause } from "./dom.js";
import { forget, namesStartingWith, recall, remember } from "./stored.js";

// Milliseconds after which a connection that neither answers nor fails counts as none.
const PATIENCE = 3000;
const PREFIX = "kept.";

/** Resolves as soon as a request fails for lack of a connection, or after a short wait. */
export function whenOffline(signal) {
  if (isOffline()) return Promise.resolve();
  const failed = new Promise((resolve) =>
    addEventListener("connection-changed", resolve, { once: true, signal }),
  );
  return Promise.race([failed, pause(PATIENCE, signal)]);
}

/** A copy is for the person who fetched it, or for anyone if it is `shared`. */
const ownerOf = (shared) => (shared ? "anyone" : (me()?.id ?? null));

export function keptCopy(name) {
  const kept = recall(PREFIX + name);
  return kept && [ownerOf(true), ownerOf(false)].includes(kept.owner) ? kept.value : null;
}

/**
 * The answer of `load`, which retries until it gets one. Meanwhile the copy from last time will do, or
 * else `otherwise`, if that is given.
 */
export async function orKept(name, load, signal, { shared = false, otherwise = null } = {}) {
  const owner = ownerOf(shared);
  const fresh = load(signal).then((value) => {
    remember(PREFIX + name, { owner, value });
    return value;
  });
  const kept = keptCopy(name) ?? otherwise;
  const value = await (kept === null ? fresh : Promise.race([fresh, whenOffline(signal).then(() => kept)]));
  signal.throwIfAborted();
  return value;
}

/** `isUnwanted` gets each copy's name. Those of someone who has logged out go in any case. */
export function forgetCopies(isUnwanted = () => false) {
  for (const name of namesStartingWith(PREFIX)) {
    const own = name.slice(PREFIX.length);
    if (isUnwanted(own) || keptCopy(own) === null) forget(name);
  }
}
