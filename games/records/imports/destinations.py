"""Where an upload's games go: to its owner's own list, or into a league."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol
from uuid import UUID

from games.models import Import
from games.records.imports import importer
from players.models import Player
from players.roster import Roster


class Destination(Protocol):
    @property
    def rules(self) -> Mapping[str, Any]:
        """The rule options for a file that is sent without any."""

    def check(self, outcome: importer.Outcome) -> None:
        """Add the problems that storing would meet, and store nothing."""

    def store(self, outcome: importer.Outcome) -> None:
        """Store all new games, or none after an error. It may raise a `Refusal`."""


@dataclass(frozen=True)
class OwnList:
    owner: Player
    rules: Mapping[str, Any] = field(default_factory=dict)

    def check(self, outcome: importer.Outcome) -> None:
        importer.check_against_stored(outcome, Roster(self.owner))

    def store(self, outcome: importer.Outcome) -> None:
        importer.store(outcome, self.owner, lambda share: None)


_open_league: Callable[[UUID, Player], Destination]


def register_leagues(open_league: Callable[[UUID, Player], Destination]) -> None:
    """Called by the leagues app when it starts, because this package may not import it."""
    global _open_league
    _open_league = open_league


def destination_of(job: Import) -> Destination:
    """Raises a `Refusal` if the owner may not import there."""
    return OwnList(job.owner) if job.league_id is None else _open_league(job.league_id, job.owner)
