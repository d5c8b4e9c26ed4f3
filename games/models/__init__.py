from games.models.events import Event, EventType
from games.models.games import OPEN, Absence, Game, Kind, Seat, Status, Vote
from games.models.idempotency import IdempotencyKey
from games.models.imports import (
    Import,
    ImportedGame,
    ImportPart,
    RememberedName,
    RememberedReading,
)
from games.models.paper import Action, Adjustment, Revision, SavedChange
from games.models.reviews import Review
from games.models.rounds import Bid, MadeBy, PlayedCard, Round, Trick
from games.models.uptime import Uptime
from games.models.written_names import IN_FORCE, ClaimStatus, NameClaim, NameNote

__all__ = [
    "IN_FORCE",
    "OPEN",
    "Absence",
    "Action",
    "Adjustment",
    "Bid",
    "ClaimStatus",
    "Event",
    "EventType",
    "Game",
    "IdempotencyKey",
    "Import",
    "ImportPart",
    "ImportedGame",
    "Kind",
    "MadeBy",
    "NameClaim",
    "NameNote",
    "PlayedCard",
    "RememberedName",
    "RememberedReading",
    "Review",
    "Revision",
    "Round",
    "SavedChange",
    "Seat",
    "Status",
    "Trick",
    "Uptime",
    "Vote",
]
