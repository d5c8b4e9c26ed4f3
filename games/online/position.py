"""An online game as it stands: its table and the round in play."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Model, QuerySet

from games.codes import Code
from games.events.announcements import announce
from games.events.log import EventLog
from games.models import Game, Kind, PlayedCard, Round, Status
from games.online.alerts import alert_of_ending
from games.online.wakeups import schedule_wake_up
from games.prepared import Prepared, inserting, run_together, updating
from games.refusals import Conflict
from games.rules import RoundState, Rules
from games.sentences import Sentence
from games.signals import result_changed
from games.stored_rounds import played_cards, stored_deal
from games.tables import Table, lock_table, read_table
from players.models import Player

# The only fields of `Game` that `changing` saves, each if it was assigned to. The tests fail if a
# change sets any other, or alters a list in place.
_CHANGING_FIELDS = (
    "status",
    "voided",
    "host",
    "hand_sizes",
    "round_number",
    "move_number",
    "last_event",
    "last_trick",
    "turn",
    "deadline",
    "deadline_set_at",
    "started_clock",
    "paused_until",
    "lapses_at",
    "auto_at",
    "alert_at",
    "remind_at",
    "wake_at",
    "played_on",
    "start_time",
    "started_at",
    "ended_at",
)


@dataclass
class RoundInPlay:
    id: int
    state: RoundState


@dataclass
class Position(Table):
    round: RoundInPlay | None = None
    unsaved: list[Model] = field(default_factory=list)
    """New bids, cards and tricks. They are stored with the events, or when their round ends."""

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_json(self.game.rules)

    @cached_property
    def log(self) -> EventLog:
        return EventLog(self.game)

    @property
    def is_deserted(self) -> bool:
        """Whether a bot keeps every person's seat."""
        return all(seat.bot for seat in self.seats)


def read_position(game_id: UUID, caller: Player | None = None) -> Position:
    return _online_position(read_table(game_id), caller)


def _online_position(table: Table, caller: Player | None) -> Position:
    if table.game.kind != Kind.ONLINE:
        table.admit(caller)
        raise Conflict(Code.NOT_AN_ONLINE_GAME, Sentence("This game is played at a real table."))
    return position_of(table)


@contextmanager
def changing(game_id: UUID, caller: Player | None = None) -> Iterator[Position]:
    """The only way to change an online game: lock, change, write, commit, then wake others.

    A change is whatever adds an event, or moves `auto_at`, which the other seats must not learn
    of. An exception leaves everything as it was.
    """
    with transaction.atomic():
        position = _online_position(lock_table(game_id), caller)
        game = position.game
        status, auto_at, before = game.status, game.auto_at, vars(game).copy()
        yield position
        if not position.log.pending and game.auto_at == auto_at:
            return
        players = _players_with_news(position, game.status != status)
        schedule_wake_up(position)
        changed = tuple(
            name for name in _CHANGING_FIELDS if getattr(game, name) is not before[name]
        )
        saving = updating(game, changed)
        if position.log.pending:
            position.log.write(players, also=[*inserting(*position.unsaved), saving])
        else:
            transaction.on_commit(lambda: announce(players))
            run_together(saving)
        if game.status != status:
            result_changed.send(Game, game=game)
            if status == Status.PLAYING:
                alert_of_ending(position)


def _players_with_news(table: Table, status_changed: bool) -> list[UUID]:
    seats = [seat for seat in table.seats if status_changed or seat.number == table.game.turn]
    return [seat.player_id for seat in seats if seat.player_id]


def position_of(table: Table) -> Position:
    position = Position(table.game, table.seats)
    if table.game.status == Status.PLAYING:
        position.round = _load_round(position)
    return position


def _load_round(position: Position) -> RoundInPlay:
    """Rebuild the current round, leaving out moves that landed after the game row was read."""
    game = position.game
    deal = _round_and_bids.statement(game.id, game.round_number)
    cards = _cards_before.statement(game.id, game.round_number, game.move_number)
    run_together(deal, cards)
    rows = deal.rows
    round_id, dealer, hands, trump_card = rows[0][:4]
    bids = {
        seat_id: value
        for *_, seat_id, value, move_number in rows
        if seat_id is not None and move_number < game.move_number
    }
    played = [card for (card,) in cards.rows]
    has_all_bids = len(bids) == len(position.seats)
    if not played and has_all_bids and game.move_number > 1 + max(row[-1] for row in rows):
        # The game has ended and been compacted since its row was read.
        packed = played_cards(game.id, game.round_number, game.round_number)
        played = [each.card for each in packed if each.move_number < game.move_number]
    state = RoundState.restore(
        position.rules,
        game.round_number,
        stored_deal(dealer, hands, trump_card),
        [bids.get(seat.id) for seat in position.seats],
        played,
    )
    return RoundInPlay(round_id, state)


@Prepared
def _round_and_bids(game_id: UUID, number: int) -> QuerySet[Round, Any]:
    return Round.objects.filter(game=game_id, number=number).values_list(
        "id", "dealer", "hands", "trump_card", "bids__seat", "bids__value", "bids__move_number"
    )


@Prepared
def _cards_before(game_id: UUID, number: int, move_number: int) -> QuerySet[PlayedCard, Any]:
    cards = PlayedCard.objects.filter(round__game=game_id, round__number=number)
    return cards.filter(move_number__lt=move_number).order_by("move_number").values_list("card")
