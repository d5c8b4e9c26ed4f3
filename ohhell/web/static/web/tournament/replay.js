// What the replay of a tournament's table adds: whose it is, the way back, and the table beside it.
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { queryOf } from "../replay/steps.js";
import { tableLabel } from "./at_table.js";
import { ENTRANT_SEAT, comparisonPath } from "./words.js";

/** `playerId` is who the comparison is with, unless par. `beside` is the other side's game. */
const comparing = (playerId, beside) =>
  [playerId && `&with=${encodeURIComponent(playerId)}`, beside && `&beside=${encodeURIComponent(beside)}`]
    .filter(Boolean)
    .join("");

export const replayPath = (game, move, playerId, beside) =>
  `/games/${game}/replay/?move=${move}${comparing(playerId, beside)}`;

/** Returns the `element`, `show`, which takes each step, and the `query` that the address must keep. */
export function tournamentBar(view, query) {
  const playerId = query.get("with") ?? (view.me ? null : view.seats[ENTRANT_SEAT].player_id);
  const beside = query.get("beside");
  const back = h("a", gettext("To the comparison"));
  // A move has the same number at every table of a tournament.
  const other = beside && h("a", view.me ? gettext("See theirs") : gettext("See yours"));
  const show = (step) => {
    back.href = `${comparisonPath(view.tournament_id, playerId)}#round-${step.round}`;
    if (other)
      other.href = `/games/${encodeURIComponent(beside)}/replay/${queryOf(step)}${comparing(playerId, view.id)}`;
  };
  const element = h("nav.tournament-bar", h("b.grows", tableLabel(view)), other, back);
  return { element, show, query: comparing(query.get("with"), beside) };
}
