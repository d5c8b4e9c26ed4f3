"""How far a person has followed a game, so that any of their devices can show what is new."""

from uuid import UUID

from games.models import Seat
from games.tables import read_table
from players.models import Player


def mark_seen(game_id: UUID, player: Player, seq: int) -> None:
    """It only moves forward, so a late request changes nothing. It takes no lock on the game."""
    table = read_table(game_id)
    seat, seq = table.require_seat(player), min(seq, table.game.last_event)
    Seat.objects.filter(id=seat.id, player=player, last_seen__lt=seq).update(last_seen=seq)
