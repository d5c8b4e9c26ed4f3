import { Refusal, get } from "../api.js";
import { sheetPage } from "../paper/sheet.js";
import { forgetSheet, isUnsaved, keptSheet } from "../paper/store.js";
import { fetchSheet } from "../paper/sync.js";
import { show } from "../router.js";
import { tablePage } from "../table/page.js";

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
  const view = await get(`games/${id}/`, page.signal);
  if (view.kind === "paper") return fetchSheet(id, page.signal).then(() => keptSheetPage(page, id));
  try {
    await tablePage(page, view);
  } catch (error) {
    // The server has fewer events than this page has seen, as after a restored backup. Load it again.
    if (error instanceof Refusal && error.code === "unknown_event") show();
    else throw error;
  }
}
