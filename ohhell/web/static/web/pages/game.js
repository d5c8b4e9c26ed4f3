import { Refusal, get, me, refreshLogin } from "../api.js";
import { sheetPage } from "../paper/sheet.js";
import { forgetSheet, isUnsaved, keptSheet } from "../paper/store.js";
import { fetchSheet } from "../paper/sync.js";
import { show } from "../router.js";
import { tablePage } from "../table/page.js";
import { namePar } from "../tournament/at_table.js";
import { closedGamePage } from "./closed_game.js";

async function keptSheetPage(page, id) {
  const showing = new AbortController();
  try {
    await sheetPage({ ...page, signal: AbortSignal.any([page.signal, showing.signal]) }, id);
  } catch (error) {
    showing.abort();
    // Someone who is no longer let in does not keep a copy.
    if (error instanceof Refusal && keptSheet(id) && !isUnsaved(keptSheet(id))) forgetSheet(id);
    throw error;
  }
}

export async function gamePage(page) {
  const [id] = page.params;
  if (keptSheet(id)) return keptSheetPage(page, id);
  const unlessClosed = (error) => ([401, 404].includes(error.status) ? null : Promise.reject(error));
  const view = await get(`games/${id}/`, page.signal).catch(unlessClosed);
  if (!view) return closedGamePage(page);
  if (view.kind === "paper") return fetchSheet(id, page.signal).then(() => keptSheetPage(page, id));
  // A hidden tab does not watch the cookie, so the seat may be that of someone who has logged in since.
  if (view.me && view.seats[view.me.seat].player_id !== me()?.id) await refreshLogin();
  page.signal.throwIfAborted();
  try {
    await tablePage(page, namePar(view));
  } catch (error) {
    // The server has fewer events than this page has seen, as after a restored backup. Load it again.
    if (error instanceof Refusal && error.code === "unknown_event") show();
    else throw error;
  }
}
