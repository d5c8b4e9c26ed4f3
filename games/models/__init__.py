from games.models.events import Event, EventType
from games.models.games import OPEN, Absence, Game, Seat, Status
from games.models.idempotency import IdempotencyKey
from games.models.rounds import Bid, MadeBy, PlayedCard, Round, Trick
from games.models.uptime import Uptime

__all__ = [
    "OPEN",
    "Absence",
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
    "Uptime",
]
