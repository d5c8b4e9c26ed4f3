// Sending each kept sheet's queue to the server, in order, until it is saved or refused.
import { Refusal, ensureLoggedIn, get, isOffline, loginIsRead, me, post, retryDelay } from "../api.js";
import { same } from "./model/settling.js";
import { replay, withFirstRoundAsOne, withoutUndonePairs } from "./queue.js";
import { currentOwner, isUnsaved, keepSheet, keptSheet, keptSheets, updateSheet } from "./store.js";

const BATCH_SIZE = 50;
export const OTHER_LOGIN = "other_login";

const running = new Map();
const retries = new Map();

/** Whether the last attempt got no answer. */
export const isCutOff = (id) => retries.has(id) || isOffline();

const isForNow = (error) =>
  !(error instanceof Refusal) || !error.code || error.status === 429 || error.status >= 500;

/**
 * Send what is queued, or else fetch the sheet. It keeps trying by itself while there is no answer, and
 * rejects only if a sheet without unsaved changes may no longer be read.
 */
export function sync(id) {
  const run = running.get(id) ?? {};
  run.again = true;
  running.set(id, run);
  return (run.finished ??= exchangeAll(id, run).finally(() => running.delete(id)));
}

/** For an event with this `seq`, which may only be the echo of this phone's own change. */
export async function catchUp(id, seq) {
  await running.get(id)?.finished;
  if (seq > keptSheet(id)?.state.game.last_event) await sync(id);
}

export function syncAll() {
  for (const kept of keptSheets().filter(isUnsaved)) sync(kept.id).catch(() => {});
}

async function exchangeAll(id, run) {
  const { attempt = 0, timer } = retries.get(id) ?? {};
  clearTimeout(timer);
  try {
    await loginIsRead();
    while (run.again && keptSheet(id)) {
      run.again = false;
      if (await exchange(id)) run.again = true;
    }
    retries.delete(id);
  } catch (error) {
    retries.delete(id);
    if (!isForNow(error)) throw error;
    retries.set(id, {
      attempt: attempt + 1,
      timer: setTimeout(() => sync(id).catch(() => {}), retryDelay(attempt)),
    });
  } finally {
    dispatchEvent(new CustomEvent("sheet-changed", { detail: id }));
  }
}

/** Returns whether there is more to send. */
async function exchange(id) {
  const kept = keptSheet(id);
  if (!isUnsaved(kept)) return adopt(kept, await get(`paper-games/${id}/sheet/`));
  try {
    await requireOwner(kept);
    if (!kept.start) return await sendBatch(kept, kept.queue.slice(0, BATCH_SIZE));
    await post("paper-games/", kept.start);
    updateSheet(id, (now) => Object.assign(now, { start: null, problem: null, owner: currentOwner() }));
    return true;
  } catch (error) {
    if (isForNow(error)) throw error;
    const problem = { change: error.change ?? null, errors: error.errors, clashes: [] };
    updateSheet(id, (now) => (now.problem = isUnsaved(now) ? problem : null));
    return false;
  }
}

/** One person's changes are not sent in another's name. A guest's games follow them into an account. */
async function requireOwner({ owner, start }) {
  const isAccount = owner && !owner.guest;
  if (start && !isAccount) await ensureLoggedIn();
  if (isAccount && me() && me().id !== owner.id) throw new Refusal(409, [{ code: OTHER_LOGIN }]);
}

const asRequest = ({ id, cells, hook_broken, undo, reverses }) => ({
  id,
  reverses,
  hook_broken,
  undo,
  cells: cells.map(({ was_player_id, ...cell }) => cell),
});

async function sendBatch(kept, changes) {
  try {
    return await adopt(
      kept,
      await post(`paper-games/${kept.id}/changes/`, { changes: changes.map(asRequest) }),
    );
  } catch (error) {
    // A value that the server cannot read refuses the whole request, so send those before it first.
    const at = Number(error.errors?.[0].attr?.match(/^changes\.(\d+)/)?.[1]);
    if (at > 0) return sendBatch(kept, changes.slice(0, at));
    throw Object.assign(error, at === 0 && { change: changes[0].id });
  }
}

/** Take over the server's answer. `before` is the sheet as it was when the request left. */
async function adopt(before, { game, context, sheet, saved, refused }) {
  const plan = same(game.rules, before.plan.rounds.rules) ? null : await get(`paper-games/${game.id}/plan/`);
  let hasMore = false;
  updateSheet(game.id, (kept) => {
    // A plain read cannot say which of the changes that were queued meanwhile it includes.
    if (!saved && isUnsaved(kept)) return void (hasMore = true);
    const shown = replay(kept);
    const wasWhole = shown.count === kept.queue.length;
    const [stored, atFirst] = [kept, before].map(({ state }) => state.game.last_event);
    const isOvertaken = stored !== atFirst && stored > game.last_event;
    if (!isOvertaken)
      Object.assign(kept, { state: { game, context, sheet }, owner: currentOwner() }, plan && { plan });
    kept.queue = kept.queue.filter((change) => !saved?.includes(change.id));
    if (refused && kept.queue[0]?.id === refused.id) {
      kept.queue = withoutUndonePairs(kept.queue);
      if (refused.clashes.length) kept.queue = withFirstRoundAsOne(kept.queue);
    }
    // While the queue does not fit on the server's sheet, the last sheet that it did fit on is kept too.
    if (replay(kept).count === kept.queue.length) kept.ownVersion = null;
    else if (wasWhole) kept.ownVersion = { ...shown.sheet, plan: undefined };
    const sent = before.queue.find((change) => change.id === refused?.id);
    // The change may have been mended, or another put before it, while the request was under way.
    const stillStands = refused && same(kept.queue[0], sent);
    kept.problem = stillStands
      ? { change: refused.id, errors: [refused.error], clashes: refused.clashes }
      : null;
    hasMore = kept.queue.length > 0 && !stillStands;
  });
  return hasMore;
}

/** Fetch a sheet that this phone does not keep yet. */
export async function fetchSheet(id, signal) {
  const [state, plan] = await Promise.all(
    ["sheet", "plan"].map((part) => get(`paper-games/${id}/${part}/`, signal)),
  );
  if (!keptSheet(id)) keepSheet({ id, state, plan });
}
