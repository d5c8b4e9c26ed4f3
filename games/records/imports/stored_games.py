"""The stored games that a file is compared with, and which spreadsheet each came from."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import groupby
from uuid import UUID

from django.db.models import QuerySet

from games.models import Game, ImportedGame, Kind, Seat, Status
from games.models.bot_names import bot_name
from games.records.imports.outlines import Person
from games.records.paper.parts import taken_back
from games.records.sheet import Sheet
from games.records.storage import load_sheet
from games.tables import read_table
from players.folding import fold
from players.roster import Roster

_ONE_IMPORT = timedelta(microseconds=1)
"""How far apart the games of one file are created."""


@dataclass(slots=True, eq=False)
class StoredGame:
    id: UUID
    played_on: date | None
    people: tuple[Person, ...]
    totals: tuple[int, ...]
    has_rounds: bool
    revision: int
    is_own: bool
    """It belongs to this list or club, and is not just a game that the list's keeper sat in."""
    is_editable: bool
    key: str
    """Of the latest version that a file held."""
    earlier_keys: tuple[str, ...] = ()
    left_keys: tuple[str, ...] = ()
    """Of the versions that someone chose not to correct it to."""
    source: UUID | None = None
    """None unless it is an own game that a file has held."""
    is_untracked: bool = False
    """Version 1.0.0 imported it, so its source is only the upload that added it."""
    imported_revision: int = 0
    """The revision that equals that latest version."""

    @property
    def result(self) -> dict[str, int]:
        return {person.key: total for person, total in zip(self.people, self.totals, strict=True)}

    def sheet(self) -> Sheet:
        return load_sheet(read_table(self.id))

    def as_imported(self, sheet: Sheet) -> Sheet:
        """The game's sheet, without what was changed by hand since a file last held it."""
        if self.revision > self.imported_revision:
            later = Game(id=self.id).revisions.filter(number__gt=self.imported_revision)
            for changes in later.order_by("-number").values_list("changes", flat=True):
                sheet = taken_back(sheet, changes)
        return sheet


def games_of(roster: Roster) -> QuerySet[Game]:
    if roster.club is not None:
        return Game.objects.filter(club=roster.club)
    if roster.keeper is not None:
        return Game.objects.of(roster.keeper)
    return Game.objects.filter(owner=None, club=None).exclude(import_key="")


def stored_games(roster: Roster) -> list[StoredGame]:
    """Oldest first."""
    games = games_of(roster).exclude(status=Status.CANCELLED)
    by_id = {game.id: game for game in _read(games, roster)}
    versions = ImportedGame.objects.filter(game__in=games).order_by("id")
    rows = versions.values_list("game", "effect", "source", "key", "revision")
    for game_id, effect, source, key, revision in rows.iterator() if by_id else ():
        if (game := by_id.get(game_id)) is None or not game.is_own:
            continue
        if effect == ImportedGame.Effect.LEFT:
            game.left_keys += (key,)
            continue
        if game.key not in ("", key):
            game.earlier_keys += (game.key,)
        game.key, game.source, game.imported_revision = key, source, revision
        game.is_untracked = False
    return list(by_id.values())


def _read(games: QuerySet[Game], roster: Roster) -> Iterator[StoredGame]:
    columns = ["import_key", "played_on", "round_number", "revision", "created_at"]
    columns += ["owner", "club", "kind", "status"]
    rows = (
        Seat.objects.filter(game__in=games)
        .order_by("game__created_at", "game", "number")
        .values_list(
            *("number", "player", "player__name", "total", "game"),
            *(f"game__{column}" for column in columns),
        )
    )
    keeper_id, people = roster.keeper and roster.keeper.id, {}
    upload_id, previous = None, None
    for game, group in groupby(rows.iterator(), lambda row: row[4:]):
        game_id, key, played_on, rounds, revision, created_at, owner, club, kind, status = game
        seats = list(group)
        for number, player_id, name, *_ in seats:
            if (player_id or number) not in people:
                name = roster.names.get(player_id, name) or bot_name(number)
                people[player_id or number] = Person(name, fold(name), player_id)
        is_own = roster.club is not None or owner == keeper_id
        is_finished_sheet = kind == Kind.PAPER and status == Status.FINISHED
        stored = StoredGame(
            game_id,
            played_on,
            tuple(people[seat[1] or seat[0]] for seat in seats),
            tuple(seat[3] for seat in seats),
            rounds > 0,
            revision,
            is_own,
            is_own and is_finished_sheet and (club is None or roster.club is not None),
            key,
        )
        if key and is_own:
            upload_id = upload_id if _follows(previous, created_at) else game_id
            stored.source, stored.is_untracked, previous = upload_id, True, created_at
        yield stored


def _follows(previous: datetime | None, created_at: datetime) -> bool:
    return previous is not None and created_at - previous <= _ONE_IMPORT
