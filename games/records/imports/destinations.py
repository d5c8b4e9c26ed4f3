"""Where an import's games go: to someone's own list, or into a league."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, Protocol
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet

from games.codes import Code
from games.models import Game, Import
from games.records.imports.bulk import BulkInsert
from games.records.imports.memory import Memory
from games.records.imports.outcome import Action, Outcome
from games.records.reading import Problem
from games.sentences import Sentence
from players.models import Batch, Player
from players.roster import Roster, list_version

MOST_NAMES = 5000
"""Whoever writes a name on a sheet reads their whole list, with a lock held."""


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

    @property
    def scope(self) -> str:
        """Shared by the destinations that compare a file with the same games."""
        return f"player {self.sender.id}" if self.sender else "server"

    def lock(self) -> None:
        """Hold the names still until the transaction ends. Lock games before, and imports after."""
        if self.sender is not None:
            Player.objects.filter(id=self.sender.id).select_for_update(no_key=True).exists()

    def require_right(self) -> None:
        """Refuse if the sender may no longer import here."""

    def version(self) -> object:
        """Changes with what a comparison depends on, apart from the games. It must be quick."""
        own = Player.objects.filter(id=self.sender.id) if self.sender else Player.objects.none()
        return list_version(self.sender), list(own.values_list("name", "user"))

    def placing(self) -> object:
        """Changes with what `results` depends on."""
        return None

    def locked_games(self, game_ids: Collection[UUID]) -> set[UUID]:
        """Those of these games that a file may not correct."""
        return set()

    def check(self, outcome: Outcome) -> None:
        """Add the problems that storing would meet."""
        if self.sender is None or not settings.THROTTLE or outcome.comparison is None:
            return
        outlines = (outcome.outlines[at] for at in outcome.indexes_to(Action.ADD, Action.CORRECT))
        people = {outcome.cast[name] for each in outlines for name in each.names_of_people}
        new = {person.key for person in people if person.player_id is None}
        if new and len(outcome.comparison.known_names) + len(new) > MOST_NAMES:
            message = Sentence(
                "This file would bring your list to more than %(most)s names. Check that its "
                "names are read from the right cells.",
                most=MOST_NAMES,
            )
            outcome.reading.problems.append(Problem("error", Code.TOO_LARGE, message))

    def results(self, outcome: Outcome) -> Iterator[BulkInsert]:
        """The rows that make the new games count, a step's worth at a time."""
        return iter(())

    def counting(self, outcome: Outcome, roster: Roster) -> Callable[[], None]:
        """Prepare what is to be done in the step that shows the new games."""
        return lambda: None

    def announce(self, batch: Batch) -> Iterator[Callable[[], None]]:
        """The steps that tell people of a shown batch's games. They are safe to take twice."""
        return iter(())

    def move(self, game: Game, day: date | None) -> None:
        """Comes before a correction, or its undo, that gives the game this date."""

    def withdraw(self, batch: Batch) -> None:
        """Comes before an undo hides the batch's games, and may refuse that."""

    def recount(self) -> None:
        """Follows a change in which games are shown."""

    def release(self, game_ids: Sequence[UUID]) -> None:
        """Comes before these hidden games are deleted."""

    def unused(self, players: QuerySet[Player]) -> QuerySet[Player]:
        """Of these players without a login or a game, those whom nothing else needs."""
        return players.filter(memberships=None, claims=None, name_note=None)


class Leagues(Protocol):
    def open(self, league_id: UUID, sender: Player, from_admin: bool) -> Destination: ...

    def find(self, league_id: UUID, sender: Player | None) -> Destination | None: ...


_leagues: Leagues


def register_leagues(leagues: Leagues) -> None:
    """Called by the leagues app when it starts, because this package may not import it."""
    global _leagues
    _leagues = leagues


def open_destination(
    sender: Player, league_id: UUID | None, *, from_admin: bool = False
) -> Destination:
    """Raises a `Refusal` if the sender may not import there."""
    if league_id is None:
        return Destination(sender)
    return _leagues.open(league_id, sender, from_admin)


def destination_of(batch: Batch) -> Destination:
    """For finishing what was decided, so nobody's right is checked. Its league may be gone."""
    sender = Player.objects.filter(imports__batch=batch).first()
    return (batch.league_id and _leagues.find(batch.league_id, sender)) or Destination(sender)
