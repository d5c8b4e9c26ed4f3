// A league's games that wait for players or are being played.
import { getAll, ruleBook } from "../api.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { button } from "../parts/controls.js";
import { gameList } from "../parts/game_list.js";
import { voidDialog } from "./notices.js";

function gameRow(game, book, onVoid) {
  const row = gameList([game], book).querySelector("li");
  const voidIt = () => voidDialog(game.id, onVoid);
  if (onVoid) row.append(button("", gettext("Void"), voidIt, { "data-key": `void-${game.id}` }));
  return row;
}

/** An organiser can void each, since a stalled game may never end by itself. */
export async function gamesUnderWay(league, signal, redraw) {
  const [book, games] = await Promise.all([ruleBook(signal), getAll(`leagues/${league.id}/games/`, signal)]);
  const rows = games.map((game) => gameRow(game, book, league.is_organiser && redraw));
  return rows.length > 0 && h("section.panel", h("h2", gettext("Under way")), h("ul.games", rows));
}
