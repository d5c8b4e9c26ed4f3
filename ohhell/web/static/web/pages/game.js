import { Refusal, get, me, refreshLogin } from "../api.js";
import { load, preload } from "../loading.js";
import { forgetSheet, isUnsaved, keptSheet } from "../paper/store.js";
import { show } from "../router.js";

async function keptSheetPage(page, id) {
  const { sheetPage } = await load("paper/sheet.js", page.signal);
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

async function fetchedSheetPage(page, id) {
  preload("paper/sheet.js");
  const { fetchSheet } = await load("paper/sync.js", page.signal);
  await fetchSheet(id, page.signal);
  await keptSheetPage(page, id);
}

export async function gamePage(page) {
  const [id] = page.params;
  if (keptSheet(id)) return keptSheetPage(page, id);
  const unlessClosed = (error) => ([401, 404].includes(error.status) ? null : Promise.reject(error));
  const view = await get(`games/${id}/`, page.signal).catch(unlessClosed);
  if (!view) return (await load("pages/closed_game.js", page.signal)).closedGamePage(page);
  if (view.kind === "paper") return fetchedSheetPage(page, id);
  // A hidden tab does not watch the cookie, so the seat may be that of someone who has logged in since.
  if (view.me && view.seats[view.me.seat].player_id !== me()?.id) await refreshLogin();
  const { tablePage } = await load("table/page.js", page.signal);
  try {
    await tablePage(page, view);
  } catch (error) {
    // The server has fewer events than this page has seen, as after a restored backup. Load it again.
    if (error instanceof Refusal && error.code === "unknown_event") show();
    else throw error;
  }
}
