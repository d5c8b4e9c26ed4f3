"""An online game as it stands: its table and the round in play."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID

from django.db import transaction
from django.db.models import Model

from games.codes import Code
from games.events.announcements import announce
from games.events.log import EventLog
from games.models import Game, Kind, Status
from games.online.alerts import alert_of_ending
from games.online.current_round import (
    RoundInPlay,
    RoundRows,
    read_round,
    restore_round,
    round_under_lock,
)
from games.online.wakeups import schedule_wake_up
from games.prepared import inserting, run_together, updating
from games.refusals import Conflict
from games.rules import Rules
from games.sentences import Sentence
from games.signals import result_changed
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


def _online_position(
    table: Table, caller: Player | None, rows: RoundRows | None = None
) -> Position:
    if table.game.kind != Kind.ONLINE:
        table.admit(caller)
        raise Conflict(Code.NOT_AN_ONLINE_GAME, Sentence("This game is played at a real table."))
    return position_of(table, rows)


@contextmanager
def changing(game_id: UUID, caller: Player | None = None) -> Iterator[Position]:
    """The only way to change an online game: lock, change, write, commit, then wake others.

    A change is whatever adds an event, or moves `auto_at`, which the other seats must not learn
    of. An exception leaves everything as it was.
    """
    with transaction.atomic():
        rows = round_under_lock(game_id)
        position = _online_position(lock_table(game_id, then=rows), caller, rows)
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


def position_of(table: Table, rows: RoundRows | None = None) -> Position:
    """`rows` are those of the current round, if they were read with the table."""
    position = Position(table.game, table.seats)
    if table.game.status == Status.PLAYING:
        position.round = restore_round(table, position.rules, rows or read_round(table.game))
    return position
