// What a screen reader is told of each event.
import { sentences } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { cardName, suitName } from "../parts/cards.js";
import { shortName } from "../words.js";
import { isMyTurn } from "./state.js";

export function narrate(view, event) {
  const seat = view.seats[event.seat ?? event.winner];
  const name = seat?.name && shortName(seat);
  return {
    player_joined: () => gettext("%(name)s sits down.", { name }),
    round_started: () =>
      sentences(
        ngettext("Round %(round)s, %(count)s card.", "Round %(round)s, %(count)s cards.", event.cards, {
          round: event.round,
        }),
        event.trump ? gettext("Trump is %(suit)s.", { suit: suitName(event.trump) }) : gettext("No trump."),
        event.doubled && gettext("It counts double."),
      ),
    player_absent: () => gettext("A bot takes over from %(name)s.", { name }),
    player_returned: () => gettext("%(name)s is back.", { name }),
    bid_made: () => gettext("%(name)s bids %(bid)s.", { name, bid: event.bid }),
    card_played: () => gettext("%(name)s plays the %(card)s.", { name, card: cardName(event.card) }),
    trick_won: () => gettext("%(name)s wins the trick.", { name }),
    turn_started: () => isMyTurn(view) && gettext("Your turn."),
    round_finished: () => view.me && gettext("You score %(score)s.", { score: event.scores[view.me.seat] }),
    game_finished: () => gettext("The game is over."),
    game_cancelled: () =>
      event.reason === "voided"
        ? gettext("An organiser has voided the game.")
        : gettext("The game was cancelled."),
  }[event.type]?.();
}
