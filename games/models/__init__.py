from games.models.events import Event, EventType
from games.models.games import Game, Seat, Status
from games.models.idempotency import IdempotencyKey
from games.models.rounds import Bid, MadeBy, PlayedCard, Round, Trick

__all__ = [
    "Bid",
    "Event",
    "EventType",
    "Game",
    "IdempotencyKey",
    "MadeBy",
    "PlayedCard",
    "Round",
    "Seat",
    "Status",
    "Trick",
]
