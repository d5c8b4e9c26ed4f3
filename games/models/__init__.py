from games.models.chat import (
    ChatMessage,
    Delivery,
    Mute,
    Phrase,
    Report,
    ReportOutcome,
    ReportReason,
)
from games.models.events import Event, EventType
from games.models.games import OPEN, Absence, Game, Kind, Seat, Status, Vote
from games.models.idempotency import IdempotencyKey
from games.models.imports import (
    Import,
    ImportedGame,
    ImportPart,
    PendingCorrection,
    RememberedName,
    RememberedReading,
)
from games.models.packs import Pack
from games.models.paper import Action, Adjustment, Revision, SavedChange
from games.models.people import Block, GameInvitation, TimeAway
from games.models.reviews import Review
from games.models.rounds import Bid, MadeBy, PlayedCard, Round, Trick
from games.models.tournaments import ENTRANT_SEAT, Entry, Tournament, TournamentDeal
from games.models.uptime import Uptime
from games.models.written_names import IN_FORCE, ClaimStatus, NameClaim, NameNote

__all__ = [
    "ENTRANT_SEAT",
    "IN_FORCE",
    "OPEN",
    "Absence",
    "Action",
    "Adjustment",
    "Bid",
    "Block",
    "ChatMessage",
    "ClaimStatus",
    "Delivery",
    "Entry",
    "Event",
    "EventType",
    "Game",
    "GameInvitation",
    "IdempotencyKey",
    "Import",
    "ImportPart",
    "ImportedGame",
    "Kind",
    "MadeBy",
    "Mute",
    "NameClaim",
    "NameNote",
    "Pack",
    "PendingCorrection",
    "Phrase",
    "PlayedCard",
    "RememberedName",
    "RememberedReading",
    "Report",
    "ReportOutcome",
    "ReportReason",
    "Review",
    "Revision",
    "Round",
    "SavedChange",
    "Seat",
    "Status",
    "TimeAway",
    "Tournament",
    "TournamentDeal",
    "Trick",
    "Uptime",
    "Vote",
]
