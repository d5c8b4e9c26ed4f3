"""A game with its seats: the unit that is read, locked and checked for access."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Self
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from games.codes import Code
from games.models import Game, Seat, Status, Tournament
from games.prepared import Prepared, Statement, run_together
from games.refusals import Conflict, Forbidden, Missing
from games.rules import places
from games.rules.options import MAX_ROUNDS
from games.sentences import Sentence
from games.signals import sheet_held
from players.locks import lock_rows
from players.models import Player, Role

TIME_TO_CORRECT = timedelta(days=1)
"""How long after its end the scorers of a club's game may still change it."""


@dataclass
class Table:
    game: Game
    seats: list[Seat]

    @classmethod
    def of(cls, game: Game) -> Self:
        """For a game that was fetched `with_seats`."""
        return cls(game, list(game.seats.all()))

    @property
    def player_ids(self) -> set[UUID]:
        return {seat.player_id for seat in self.seats if seat.player_id}

    def seat_of(self, player: Player | None) -> Seat | None:
        if player is None:
            return None
        return next((seat for seat in self.seats if seat.player_id == player.id), None)

    def is_scorer(self, player: Player | None) -> bool:
        if player is None or self.game.owner_id is None:
            return False
        return self.game.owner_id == player.id or self.game.scorers.contains(player)

    def may_edit(self, player: Player | None) -> bool:
        if self.game.club_id is None:
            return self.is_scorer(player)
        role = self._club_role(player)
        if role == Role.MEMBER:
            return self.is_open_to_scorers() and self.is_scorer(player)
        return role == Role.ORGANISER

    def is_organiser(self, player: Player | None) -> bool:
        return self._club_role(player) == Role.ORGANISER

    def is_open_to_scorers(self) -> bool:
        """Whether a club's game may still be changed by the members who keep its score."""
        game = self.game
        if not game.started_for_club or game.voided:
            return False
        # A game of totals only is over when it is entered, and has no time of ending.
        ended_at = game.ended_at or game.created_at
        in_time = game.status == Status.PLAYING or timezone.now() < ended_at + TIME_TO_CORRECT
        return in_time and not any(held for _, held in sheet_held.send(Game, game=game))

    def is_insider(self, player: Player | None) -> bool:
        """Whether someone without a seat may see the game even while it is private."""
        if self.game.tournament_id:
            revealed = Tournament.objects.revealed_to(player)
            return revealed.filter(id=self.game.tournament_id).exists()
        return self.is_scorer(player) or self._club_role(player) is not None

    def _club_role(self, player: Player | None) -> str | None:
        if player is None or self.game.club_id is None:
            return None
        own = player.memberships.current().filter(club=self.game.club_id)
        return own.values_list("role", flat=True).first()

    def admit(self, player: Player | None) -> Seat | None:
        """The viewer's seat, or None for a spectator. An outsider gets `Missing`."""
        seat = self.seat_of(player)
        if seat is None and not self.game.public and not self.is_insider(player):
            raise Missing
        return seat

    def require_seat(self, player: Player) -> Seat:
        seat = self.admit(player)
        if seat is None:
            message = Sentence("You are watching this game, not playing in it.")
            raise Forbidden(Code.NOT_SEATED, message)
        return seat


def no_such_seat(seats: int) -> Missing:
    return Missing(Sentence("This game's seats are numbered 0 to %(last)s.", last=seats - 1))


def require_room_to_go_on(rounds: int) -> None:
    if rounds >= MAX_ROUNDS:
        message = Sentence("A game has at most %(most)s rounds.", most=MAX_ROUNDS)
        raise Conflict(Code.GAME_TOO_LONG, message)


def read_table(game_id: UUID) -> Table:
    """Read without a lock. It takes one query, so the game and its seats agree."""
    seats = _seats_with_game(game_id)
    if not seats:
        raise Missing
    return Table(seats[0].game, seats)


def lock_table(game_id: UUID, then: Sequence[Statement[Any]] = ()) -> Table:
    """Read, and keep every other change out until the transaction ends. `then` runs under it."""
    game, seats = _locked_game.statement(game_id), _seats.statement(game_id)
    # The seats need a second query. Joined to the first, they would be read before the lock was
    # granted, and so could be stale.
    run_together(game, seats, *then)
    if not game.rows:
        raise Missing
    return Table(game.rows[0], seats.rows)


def lock_games(game_ids: Any) -> None:
    """A list or a subquery."""
    lock_rows(Game.objects.filter(id__in=game_ids))


@Prepared
def _locked_game(game_id: UUID) -> QuerySet[Game]:
    return Game.objects.select_for_update(no_key=True).filter(pk=game_id)


@Prepared
def _seats(game_id: UUID) -> QuerySet[Seat]:
    return Seat.with_hidden.filter(game=game_id).select_related("player")


@Prepared
def _seats_with_game(game_id: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(game=game_id).select_related("game", "player")


def earned_places(totals: Sequence[int], forfeits: Collection[int]) -> list[int | None]:
    """By seat, with the forfeited ones last. All None if nobody forfeited."""
    if not forfeits:
        return [None] * len(totals)
    played = {seat: total for seat, total in enumerate(totals) if seat not in forfeits}
    earned = dict(zip(played, places(list(played.values())), strict=True))
    last = len(played) + 1 if played else len(totals)
    return [earned.get(seat, last) for seat in range(len(totals))]
