// The sheets that this phone keeps. Every tab reads and writes the same copy, in localStorage.
//
// A kept sheet has the server's last `state` and its `plan`, and the `queue` of changes that the server
// has not confirmed. `start` is the request that creates the game, until that has been answered. `problem`
// says why the queue has stopped. `done` and `undone` are this phone's changes, for undo and redo.
// `ownVersion` is the sheet as this phone had it, while the other phone's changes contradict the queue.
import { me } from "../api.js";
import { forget, isStored, namesStartingWith, recall, remember } from "../stored.js";

const PREFIX = "sheet.";
// Of the sheets that are all saved. One with anything unsaved is never removed.
const MOST_KEPT = 8;
// A watcher has nothing to lose, and leaves nothing behind.
const watched = new Map();

/** crypto.randomUUID needs HTTPS, which a server on a home network may not have. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  [bytes[6], bytes[8]] = [(bytes[6] & 0x0f) | 0x40, (bytes[8] & 0x3f) | 0x80];
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

export const currentOwner = () => me() && { id: me().id, name: me().name, guest: me().guest };
export const isUnsaved = (kept) => Boolean(kept.start) || kept.queue.length > 0;
export const keptSheet = (id) => recall(PREFIX + id) ?? watched.get(id) ?? null;
export const survivesReload = (id) => isStored(PREFIX + id);

export const keptSheets = () =>
  namesStartingWith(PREFIX)
    .map((name) => recall(name))
    .filter(Boolean)
    .toSorted((a, b) => b.touched - a.touched);

const announce = (id) => dispatchEvent(new CustomEvent("sheet-changed", { detail: id }));

function put(kept) {
  if (kept.state.game.paper.can_edit || isUnsaved(kept)) {
    watched.delete(kept.id);
    remember(PREFIX + kept.id, { ...kept, touched: Date.now() });
  } else {
    forget(PREFIX + kept.id);
    watched.set(kept.id, kept);
  }
  announce(kept.id);
}

export function keepSheet({ id, state, plan, start = null, queue = [] }) {
  const saved = keptSheets().filter((kept) => !isUnsaved(kept));
  for (const old of saved.slice(MOST_KEPT - 1)) forget(PREFIX + old.id);
  put({ id, owner: currentOwner(), start, state, plan, queue, problem: null, done: [], undone: [] });
}

/** `edit` changes the sheet as it is stored now, which another tab may have added to. */
export function updateSheet(id, edit) {
  const kept = keptSheet(id);
  if (!kept) return;
  edit(kept);
  put(kept);
}

export function forgetSheet(id) {
  watched.delete(id);
  forget(PREFIX + id);
  announce(id);
}

/** What someone left unsaved stays for when they log in again. */
export function forgetOthersSheets() {
  watched.clear();
  for (const kept of keptSheets())
    if (!isUnsaved(kept) && kept.owner?.id !== me()?.id) forget(PREFIX + kept.id);
}

/** `onChange` gets the sheet's id, after a change in this tab or another. */
export function onSheetChange(onChange, signal) {
  addEventListener("sheet-changed", ({ detail }) => onChange(detail), { signal });
  const inOtherTab = ({ key }) => key?.includes(PREFIX) && onChange(key.split(PREFIX)[1]);
  addEventListener("storage", inOtherTab, { signal });
}
