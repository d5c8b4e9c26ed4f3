// Entering a tournament, and going back to one's table.
import { ensureLoggedIn, post } from "../api.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { preloadTable } from "../loading.js";
import { go } from "../router.js";

/** A visitor becomes a guest, called `name` if that is given. Entering twice opens the same table. */
export async function enter({ id, join_code }, signal, name) {
  preloadTable();
  await ensureLoggedIn(name);
  const table = await post(`tournaments/${id}/enter/`, { code: join_code ?? "" }, signal);
  go(`/games/${table.id}/`);
}

export const continueLink = ({ entry }, label = gettext("Continue")) =>
  h("a.button.gold", { href: `/games/${entry.game_id}/`, "data-key": entry.game_id }, label);
