"""Where an import's games go: to someone's own list, or into a league."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from games.models import Game, Import
from games.records.imports.memory import Memory
from games.records.imports.outcome import Outcome
from players.models import Player
from players.roster import Roster


class Destination:
    """A player's own list, or the server's. A league overrides what it does differently."""

    league_id: UUID | None = None
    from_admin = False

    def __init__(self, sender: Player | None) -> None:
        self.sender = sender

    @property
    def memory(self) -> Memory:
        return Memory(self.sender)

    @property
    def rules(self) -> Mapping[str, Any]:
        """The rule options for a file that is sent without any."""
        return {}

    def imports(self) -> QuerySet[Import]:
        return Import.objects.filter(owner=self.sender, league_id=None)

    def roster(self) -> Roster:
        return Roster(self.sender)

    def lock(self) -> Roster:
        """Keep other imports out until the transaction ends. Lock any games before this."""
        return Roster.locked(self.sender)

    def locked_games(self, game_ids: Collection[UUID]) -> set[UUID]:
        """Those of these games that a file may not correct."""
        return set()

    def check(self, outcome: Outcome) -> None:
        """Add the problems that storing would meet."""

    def count(self, outcome: Outcome, roster: Roster) -> None:
        """Follows the storing of the new games."""

    def move(self, game: Game, day: date | None) -> None:
        """Comes before a correction, or its undo, that gives the game this date."""

    def release(self, game_ids: Sequence[UUID]) -> None:
        """Comes before these games are deleted, and may refuse that."""

    def unused(self, players: QuerySet[Player]) -> QuerySet[Player]:
        """Of these players without a login or a game, those whom nothing else needs."""
        return players.filter(memberships=None, claims=None, name_note=None)


_open_league: Callable[[UUID, Player, bool], Destination]


def register_leagues(open_league: Callable[[UUID, Player, bool], Destination]) -> None:
    """Called by the leagues app when it starts, because this package may not import it."""
    global _open_league
    _open_league = open_league


def open_destination(
    sender: Player, league_id: UUID | None, *, from_admin: bool = False
) -> Destination:
    """Raises a `Refusal` if the sender may not import there."""
    return Destination(sender) if league_id is None else _open_league(league_id, sender, from_admin)
