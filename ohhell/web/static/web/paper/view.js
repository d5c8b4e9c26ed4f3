// A kept sheet in the shapes of the API's game view and scorecard, which the shared parts draw.
import { me } from "../api.js";
import { isDeletedName, shownName } from "../words.js";
import { openRound, rulesOf, scorecardOf, statusOf } from "./model/sheet.js";
import { replay } from "./queue.js";

/** Its players are called what their club, or their keeper, calls them. */
export function viewOf(kept) {
  const [{ game, context }, { sheet }] = [kept.state, replay(kept)];
  // On the screen, a penalty for the end of the game goes in its last row, which then names the winner.
  const inRows = sheet.adjustments.map((each) => ({ ...each, round: each.round ?? sheet.hand_sizes.length }));
  const card = { ...scorecardOf({ ...sheet, adjustments: inRows }), adjustments: sheet.adjustments };
  const nameOf = (each) => context.names[each.player_id] ?? each.name;
  const seats = sheet.seats.map((each, seat) => ({
    ...each,
    seat,
    name: shownName(nameOf(each)),
    deleted: isDeletedName(nameOf(each)),
    total: card.totals[seat],
    place: card.places[seat],
  }));
  return {
    id: kept.id,
    sheet,
    card,
    context,
    seats,
    me: (me() && seats.find((seat) => seat.player_id === me().id)) ?? null,
    status: statusOf(sheet),
    round: openRound(sheet),
    rules: rulesOf(sheet),
    hand_sizes: sheet.hand_sizes,
    played_on: sheet.played_on,
    voided: game.voided,
    canEdit: game.paper.can_edit,
  };
}
