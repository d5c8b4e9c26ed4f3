// This tab's followers. Each keeps its own resume point, so that any tab can take the connection over.
import { Refusal } from "../api.js";

// crypto.randomUUID needs HTTPS, which a server on a club's own network may not have.
export const TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

const followers = new Map();
let count = 0;
// The followers that the current connection was opened for. A later one waits for the next.
let served = [];

/** A follower without a `game` follows the notices. Returns its key. */
export function addFollower(follower) {
  const key = `${TAB}/${++count}`;
  followers.set(key, follower);
  return key;
}

/** Returns whether it was still following. */
export function removeFollower(key, error) {
  const follower = followers.get(key);
  if (error) follower?.reject(error);
  else follower?.resolve();
  return followers.delete(key);
}

/** After a break, a page may want to fetch anew. It is not told of a mere handover between tabs. */
export function noteBreak() {
  for (const follower of followers.values()) follower.isOpen = false;
}

export const hasFollowers = () => followers.size > 0;

/** What this tab asks of the connection. */
export const wants = () =>
  [...followers].map(([key, { game, after }]) => ({ key, tab: TAB, game, after, visible: !document.hidden }));

/** Returns whether any of them is in this tab. */
export function serve(keys) {
  served = keys.filter((key) => followers.has(key));
  return served.length > 0;
}

/** Move a follower, or a want, past an item. Returns the message in it, if that is new to them. */
export function advance(follower, item) {
  if (!follower.game) {
    follower.after = item.notices_after ?? follower.after;
    return item.notice;
  }
  // The connection starts where the game's earliest follower is, so others have seen some events.
  if (item.type !== "event" || item.game_id !== follower.game || item.event.seq <= follower.after) return;
  follower.after = item.event.seq;
  return item.event;
}

export const isEndOf = ({ game }, item) => ["ended", "refused"].includes(item.type) && item.game_id === game;

export function deliver(item) {
  for (const key of served) {
    const follower = followers.get(key);
    if (!follower) continue;
    const message = advance(follower, item);
    const opens = item.type === "opened" && !follower.isOpen;
    if (opens) follower.isOpen = true;
    try {
      if (opens) follower.onOpen?.();
      else if (message) follower.onMessage(structuredClone(message));
    } catch (error) {
      // One page's fault must not cost the other followers their message.
      reportError(error);
    }
    if (isEndOf(follower, item)) removeFollower(key, item.errors && new Refusal(item.status, item.errors));
  }
}
