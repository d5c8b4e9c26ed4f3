"""Which card the server plays for a person, and when.

It becomes an ordinary move of theirs, so that the others learn nothing of their hand. For the same
reason nothing here adds an event.
"""

from datetime import timedelta
from random import SystemRandom

from games.models import Seat
from games.online.position import Position
from games.rules import Card, seat_view

# About as long as someone at the table takes. The longest fits in the shortest clock.
PAUSE_SECONDS = (1.5, 5.0)


def card_to_play(position: Position) -> Card | None:
    """The chosen or only card of the person who is to move, if the server is to play it."""
    if position.round is None or (turn := position.round.state.turn) is None:
        return None
    seat = position.seats[turn]
    # After a missed deadline, forced cards wait for the person too. If they counted as moves, a
    # bot would take over late, and if they did not, its taking over would show which were forced.
    plays_forced = seat.player is not None and seat.player.auto_play and not seat.misses
    if seat.bot or not (seat.next_card or plays_forced):
        return None
    legal = seat_view(position.round.state, turn).legal_cards
    if legal and seat.next_card not in legal:
        set_next_card(seat, "")
    if seat.next_card in legal:
        return seat.next_card
    return legal[0] if plays_forced and len(legal) == 1 else None


def schedule_card(position: Position) -> None:
    """Set or clear `auto_at` for the current turn. A pause that has begun is not started again."""
    game = position.game
    if card_to_play(position) is None:
        game.auto_at = None
    elif game.auto_at is None:
        due = position.log.now + timedelta(seconds=SystemRandom().uniform(*PAUSE_SECONDS))
        # Never past the deadline, or choosing a card and taking it back would put that off.
        game.auto_at = min(due, game.deadline or due)


def set_next_card(seat: Seat, card: str) -> None:
    if seat.next_card != card:
        seat.next_card = card
        seat.save(update_fields=["next_card"])
