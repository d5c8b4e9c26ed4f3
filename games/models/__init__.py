from games.models.events import Event, EventType
from games.models.games import OPEN, Absence, Game, Kind, Seat, Status, Vote
from games.models.idempotency import IdempotencyKey
from games.models.imports import Import
from games.models.paper import Action, Adjustment, Revision
from games.models.reviews import Review
from games.models.rounds import Bid, MadeBy, PlayedCard, Round, Trick
from games.models.uptime import Uptime

__all__ = [
    "OPEN",
    "Absence",
    "Action",
    "Adjustment",
    "Bid",
    "Event",
    "EventType",
    "Game",
    "IdempotencyKey",
    "Import",
    "Kind",
    "MadeBy",
    "PlayedCard",
    "Review",
    "Revision",
    "Round",
    "Seat",
    "Status",
    "Trick",
    "Uptime",
    "Vote",
]
