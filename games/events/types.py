"""Every type of event, with its fields. `seq` and `at` are added to each when it is read."""

from datetime import datetime
from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict, get_args
from uuid import UUID

from games.models import Absence, Action, EventType, MadeBy
from games.round_view import CardJSON, ChoicesJSON, DealJSON, LastTrickJSON, PhaseJSON
from games.shapes import BySeat, Keywords, Tagged, known
from games.table_view import BotLevelName, VoteName
from players.bot_label import BotAccountJSON

Timestamp: TypeAlias = Annotated[str, Keywords(format="date-time")]
CancelReason: TypeAlias = Literal[
    "host", "abandoned", "expired", "scorer", "voided", "lapsed", "tournament_closed"
]
ENDINGS = (EventType.GAME_FINISHED, EventType.GAME_CANCELLED)
VOID, RESTORE = "void", "restore"
"""What a club does to a paper game, besides each `Action` that changes its sheet."""


class EventStamp(TypedDict):
    seq: int
    at: datetime


class PlayerJoined(TypedDict):
    type: Literal[EventType.PLAYER_JOINED]
    seat: int
    player_id: UUID
    name: str
    bot_account: BotAccountJSON


class PlayerLeft(TypedDict):
    type: Literal[EventType.PLAYER_LEFT]
    seat: int


class BotAdded(TypedDict):
    type: Literal[EventType.BOT_ADDED]
    seat: int
    bot: BotLevelName
    name: str


class BotRemoved(TypedDict):
    type: Literal[EventType.BOT_REMOVED]
    seat: int


class HostChanged(TypedDict):
    type: Literal[EventType.HOST_CHANGED]
    seat: int


class InvitationsChanged(TypedDict):
    """Someone was invited, has declined or is invited no more. It changes nothing in the view."""

    type: Literal[EventType.INVITATIONS_CHANGED]


class GameStarted(TypedDict):
    type: Literal[EventType.GAME_STARTED]
    played_on: NotRequired[Annotated[str, "For a club: the date on its clock, as `2026-03-14`."]]
    start_time: NotRequired[Annotated[str, "Likewise, as `19:30:00`. Otherwise both follow `at`."]]


class RoundStarted(DealJSON):
    type: Literal[EventType.ROUND_STARTED]
    round: int
    hand: Annotated[list[CardJSON], "The viewer's. Empty in a blind round and for a spectator."]


class ClockPause(TypedDict):
    paused_until: NotRequired[
        Annotated[Timestamp, "The player is away, so their clock runs from then. Left out if not."]
    ]


class TurnStarted(ChoicesJSON, ClockPause):
    type: Literal[EventType.TURN_STARTED]
    seat: int
    phase: PhaseJSON
    move_number: Annotated[int, "The number that the next move quotes."]
    hooked_bid: int | None
    deadline: Timestamp | None


class DeadlineExtended(ClockPause):
    """The turn has a new deadline. It is an earlier one if the player has come back early."""

    type: Literal[EventType.DEADLINE_EXTENDED]
    deadline: Timestamp
    started_by: NotRequired[Annotated[int, "The seat that started a clock where there was none."]]


class PlayerAbsent(TypedDict):
    type: Literal[EventType.PLAYER_ABSENT]
    seat: int
    bot: BotLevelName
    reason: Annotated[str, known(Absence.values)]


class PlayerReturned(TypedDict):
    type: Literal[EventType.PLAYER_RETURNED]
    seat: int


class GameSuspended(TypedDict):
    """Every person is away, so the bots wait."""

    type: Literal[EventType.GAME_SUSPENDED]
    lapses_at: Timestamp


class GameResumed(TypedDict):
    type: Literal[EventType.GAME_RESUMED]


class MoveOrigin(TypedDict):
    move_number: Annotated[int, "The number that this move quoted."]
    made_by: Annotated[str, known(MadeBy.values)]


class BidMade(MoveOrigin):
    type: Literal[EventType.BID_MADE]
    seat: int
    bid: int


class CardPlayed(MoveOrigin):
    type: Literal[EventType.CARD_PLAYED]
    seat: int
    card: CardJSON


class TrickWon(LastTrickJSON):
    type: Literal[EventType.TRICK_WON]


class RoundFinished(TypedDict):
    type: Literal[EventType.ROUND_FINISHED]
    round: int
    bids: BySeat
    tricks_won: BySeat
    scores: BySeat
    totals: BySeat


class VoteCast(TypedDict):
    type: Literal[EventType.VOTE_CAST]
    seat: int
    vote: Annotated[VoteName | None, "Null when it is withdrawn."]


class RoundsChanged(TypedDict):
    """The game got longer or shorter."""

    type: Literal[EventType.ROUNDS_CHANGED]
    hand_sizes: Annotated[list[int], "By round."]
    agreed: Annotated[
        VoteName | None,
        "The vote that everyone shared, which clears all votes. Null when an open-ended game goes "
        "on by itself.",
    ]


class SheetChanged(TypedDict):
    """A paper game was changed, voided or restored: fetch its view and scorecard again."""

    type: Literal[EventType.SHEET_CHANGED]
    revision: int
    action: Annotated[str, known([*Action.values, VOID, RESTORE])]
    totals: BySeat


class SharingChanged(TypedDict):
    type: Literal[EventType.SHARING_CHANGED]
    public: bool
    removed_scorer: NotRequired[Annotated[str, "The id of a player who no longer keeps score."]]


class Ending(TypedDict):
    voided: NotRequired[Annotated[bool, "The game counts for nothing. Left out if false."]]


class GameFinished(Ending):
    """It comes again when the game is voided or restored. `ended_at` then stays as it was."""

    type: Literal[EventType.GAME_FINISHED]
    totals: BySeat
    places: BySeat
    forfeited: NotRequired[Annotated[list[int], "The seats that were forfeited, if any were."]]
    earned_places: NotRequired[Annotated[list[int], "By seat, if any seat was forfeited."]]


class GameCancelled(Ending):
    type: Literal[EventType.GAME_CANCELLED]
    reason: Annotated[str, known(get_args(CancelReason))]


class NewerEvent(TypedDict):
    """An event of a type that a later version added. Skip it."""

    type: str


AnyEvent: TypeAlias = Annotated[
    PlayerJoined
    | PlayerLeft
    | BotAdded
    | BotRemoved
    | HostChanged
    | GameStarted
    | RoundStarted
    | TurnStarted
    | DeadlineExtended
    | PlayerAbsent
    | PlayerReturned
    | BidMade
    | CardPlayed
    | TrickWon
    | RoundFinished
    | VoteCast
    | RoundsChanged
    | SheetChanged
    | SharingChanged
    | GameFinished
    | GameCancelled
    | InvitationsChanged
    | GameSuspended
    | GameResumed,
    Tagged("Event", newer=NewerEvent, common=EventStamp),
]
