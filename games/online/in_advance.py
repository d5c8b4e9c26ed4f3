"""What a person decides before their turn: their next card, and whether forced ones are played."""

from uuid import UUID

from games.codes import Code
from games.models import Game, Status
from games.online.auto_play import schedule_card, set_next_card
from games.online.moves import require_own_seat, require_playing, stale_move
from games.online.position import Position, changing
from games.refusals import Refusal
from games.rules import Card, seat_view
from games.sentences import Sentence
from games.stored_rounds import played_cards
from players.models import Player


def choose_next_card(
    game_id: UUID, player: Player, move_number: int, card: Card | None
) -> Position:
    """Choose, or with None take back, the card that follows the view at `move_number`.

    A request that arrives late must not choose for a later trick, so it is refused once the seat
    has played another card. If that was this very card, it is a repeat and changes nothing.
    """
    with changing(game_id, player) as position:
        seat = position.require_seat(player)
        is_late = move_number < position.game.move_number
        since = played_cards(game_id, from_move=move_number) if is_late else []
        played = next((each for each in since if each.seat_number == seat.number), None)
        if played and played.card == card:
            return position
        require_playing(position)
        if played or move_number > position.game.move_number:
            raise stale_move(position, move_number)
        require_own_seat(seat)
        if card:
            _require_playable(position, seat.number, card)
        set_next_card(seat, card or "")
        schedule_card(position)
    return position


def _require_playable(position: Position, seat: int, card: Card) -> None:
    assert position.round is not None
    view = seat_view(position.round.state, seat)
    if view.legal_cards:
        # It is their turn already, so the rule book can say what is wrong with the card.
        position.round.state.after(seat, card)
    elif card not in view.hand:
        message = Sentence("You can only choose a card that you see in your hand.", card=card)
        raise Refusal(Code.CARD_NOT_IN_HAND, message, "card")


def apply_auto_play(player: Player) -> None:
    """After `auto_play` has changed, let it count for the turns that are running."""
    playing = Game.objects.filter(seats__player=player, status=Status.PLAYING)
    for game_id in playing.exclude(turn=None).order_by("id").values_list("id", flat=True):
        with changing(game_id) as position:
            schedule_card(position)
