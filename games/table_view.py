"""A game and its seats as JSON: the part that online and paper games share. It holds no card."""

from datetime import date, datetime, time
from typing import Annotated, Any, TypeAlias, TypedDict
from uuid import UUID

from games.bots import LEVELS
from games.models import Kind, Seat, Status, Vote
from games.models.bot_names import short_bot_name
from games.round_view import CardJSON, ChoicesJSON, LastTrickJSON, RoundJSON
from games.rules.options import with_defaults
from games.rules.plan import PlannedTrump
from games.shapes import Component, Keywords, Reference, known
from games.tables import Table
from players.bot_label import BotAccountJSON
from players.models import Player

KindJSON: TypeAlias = Annotated[str, known(Kind.values)]
StatusJSON: TypeAlias = Annotated[str, Keywords(enum=Status.values), Component("GameStatus")]
BotLevelName: TypeAlias = Annotated[str, known(LEVELS)]
VoteName: TypeAlias = Annotated[str, known(Vote.values)]
RulesJSON: TypeAlias = Annotated[dict[str, Any], Reference("Rules")]
Seating: TypeAlias = Annotated[list[int], "The seats in clockwise order."]


class SeatJSON(TypedDict):
    seat: int
    name: Annotated[str | None, "Null while the seat is empty."]
    player_id: UUID | None
    bot_account: BotAccountJSON
    bot: BotLevelName | None
    bot_name: Annotated[
        str | None,
        "What a bot in this seat is called, for a screen that marks bots in its own way. It never "
        "changes, whoever sits here. Null on paper.",
    ]
    absent: Annotated[bool, "The person has left, or had at the end. Online, a bot keeps the seat."]
    total: int
    place: Annotated[int | None, "By total. Null until the game is finished."]
    forfeited: Annotated[
        bool, "A bot made most of this person's moves, so they earn no win. Set at the end."
    ]
    earned_place: Annotated[
        int | None, "Counts instead of `place`, with forfeited seats last. Null if there are none."
    ]


class GameBasicsJSON(TypedDict):
    id: UUID
    kind: KindJSON
    status: StatusJSON
    voided: Annotated[
        bool, "It counts for nothing: its club says so, nobody played it, or it is a second entry."
    ]
    played_on: Annotated[date | None, "For an online game: in UTC, or on its club's clock."]
    start_time: time | None
    started_at: datetime | None
    ended_at: datetime | None
    rules: RulesJSON
    seats: list[SeatJSON]


class GameTableJSON(GameBasicsJSON):
    public: bool
    imported: bool
    started_for_club: Annotated[bool, "A member started it for a club's season."]
    host: Annotated[int, "The seat that may add bots and cancel before the start."]
    turn_seconds: int | None
    wait_when_away: Annotated[bool, "With every person away, the bots do not play on."]
    rematch_of: UUID | None
    tournament_id: Annotated[UUID | None, "The tournament in which this is an entrant's table."]
    created_at: datetime
    expires_at: Annotated[datetime | None, "When a waiting game is cancelled."]
    paused_until: Annotated[
        datetime | None, "The player to move is or was away, so their clock runs from then."
    ]
    lapses_at: Annotated[
        datetime | None, "Every person is away. Unless one returns, the game is cancelled then."
    ]


class GameSummaryJSON(GameTableJSON):
    round_number: Annotated[int, "0 before the start."]
    round_count: int
    turn: int | None
    deadline: datetime | None
    tournament_name: Annotated[str | None, "It may be empty. Null outside a tournament."]
    tournament_day: Annotated[date | None, "Of a daily tournament."]
    my_seat: int | None
    my_turn: Annotated[bool, "False if the server is about to play the caller's card."]


class MeJSON(ChoicesJSON):
    seat: int
    hand: Annotated[list[CardJSON], "Sorted. Empty in a blind round."]
    next_card: Annotated[CardJSON | None, "The card that the viewer has chosen in advance."]
    last_seen: Annotated[int, "The last `seq` that the viewer has marked as seen."]


class PaperJSON(TypedDict):
    revision: Annotated[int, "The changes so far. A change quotes it."]
    can_edit: bool
    decks: int
    seating: Seating
    bidding_order: Annotated[list[int], "The seats that play the open round, first bidder first."]
    planned_trump: Annotated[
        PlannedTrump | None,
        "What the rules say of the open round. With `turned`, the scorer writes the suit.",
    ]
    stopped: Annotated[bool, "The game ended before its last round."]


class GameViewJSON(GameTableJSON):
    join_code: Annotated[str | None, "Null for a spectator."]
    hand_sizes: Annotated[list[int | None], "By round; on paper, null where unknown."]
    votes: Annotated[list[VoteName | None], "By seat: who would like to stop, or to go on."]
    move_number: Annotated[int, "The bids and cards so far. A move quotes it."]
    last_event: Annotated[int, "The `seq` of the last event that this view includes."]
    round: Annotated[RoundJSON | None, "Null unless the game is being played."]
    last_trick: Annotated[LastTrickJSON | None, "Outlives its round."]
    me: Annotated[MeJSON | None, "Null for a spectator."]
    paper: Annotated[PaperJSON | None, "Null for an online game."]


def describe_seat(seat: Seat, kind: str) -> SeatJSON:
    return {
        "seat": seat.number,
        "name": seat.name,
        "player_id": seat.player_id,
        "bot_account": seat.player is not None and seat.player.bot_account,
        "bot": seat.bot or None,
        "bot_name": short_bot_name(seat.number) if kind == Kind.ONLINE else None,
        "absent": bool(seat.absence),
        "total": seat.total,
        "place": seat.place,
        "forfeited": seat.forfeited,
        "earned_place": seat.earned_place,
    }


def seat_label(seat: Seat) -> str:
    """Who sits there, for text that people read. Empty for a free seat."""
    return str(seat.player or seat.name or "")


def describe_basics(table: Table) -> GameBasicsJSON:
    game = table.game
    return {
        "id": game.id,
        "kind": game.kind,
        "status": game.status,
        "voided": game.voided,
        "played_on": game.played_on,
        "start_time": game.start_time,
        "started_at": game.started_at,
        "ended_at": game.ended_at,
        "rules": with_defaults(game.rules),
        "seats": [describe_seat(seat, game.kind) for seat in table.seats],
    }


def game_summary(table: Table, viewer: Player | None) -> GameSummaryJSON:
    """A line in a list of games."""
    game = table.game
    seat = table.seat_of(viewer)
    return {
        **_describe_table(table),
        "round_number": game.round_number,
        "round_count": len(game.hand_sizes),
        "turn": game.turn,
        "deadline": game.deadline if game.status == Status.PLAYING else None,
        "tournament_name": game.tournament.name if game.tournament else None,
        "tournament_day": game.tournament.day if game.tournament else None,
        "my_seat": None if seat is None else seat.number,
        "my_turn": seat is not None and game.waits_for(seat),
    }


def bare_view(table: Table, viewer: Player | None) -> GameViewJSON:
    """The game view without a round in play. It raises `Missing` for an outsider."""
    game = table.game
    seat = table.admit(viewer)
    return {
        **_describe_table(table),
        "join_code": None,
        "hand_sizes": game.hand_sizes,
        "votes": [each.vote or None for each in table.seats],
        "move_number": game.move_number,
        "last_event": game.last_event,
        "round": None,
        "last_trick": game.last_trick,
        "me": _describe_own_seat(seat) if seat else None,
        "paper": None,
    }


def _describe_own_seat(seat: Seat) -> MeJSON:
    return {
        "seat": seat.number,
        "hand": [],
        "legal_bids": [],
        "legal_cards": [],
        "next_card": None,
        "last_seen": seat.last_seen,
    }


def _describe_table(table: Table) -> GameTableJSON:
    game = table.game
    return {
        **describe_basics(table),
        "public": game.public,
        "imported": bool(game.import_key),
        "started_for_club": game.started_for_club,
        "host": game.host,
        "turn_seconds": game.turn_seconds,
        "wait_when_away": game.wait_when_away,
        "rematch_of": game.rematch_of_id,
        "tournament_id": game.tournament_id,
        "created_at": game.created_at,
        "expires_at": game.deadline if game.status == Status.WAITING else None,
        "paused_until": game.paused_until,
        "lapses_at": game.lapses_at,
    }
