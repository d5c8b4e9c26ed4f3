import { Refusal, get } from "../api.js";
import { sheetPage } from "../paper/sheet.js";
import { show } from "../router.js";
import { tablePage } from "../table/page.js";

export async function gamePage(page) {
  const view = await get(`games/${page.params[0]}/`, page.signal);
  try {
    await (view.kind === "paper" ? sheetPage : tablePage)(page, view);
  } catch (error) {
    // The server has fewer events than this page has seen, as after a restored backup. Load it again.
    if (error instanceof Refusal && error.code === "unknown_event") show();
    else throw error;
  }
}
