"""Whether a person may take a seat: their own limits, blocks, and seats that are kept."""

from collections.abc import Sequence

from django.conf import settings
from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery

from games.codes import Code
from games.models import OPEN, Absence, Game, GameInvitation, Kind, Seat, Status
from games.online.blocks import blocked_with
from games.refusals import Conflict, Forbidden
from games.sentences import Sentence
from games.tables import Table
from players.models import Player


def lock_players(players: Sequence[Player]) -> None:
    """Lock their rows, so that a concurrent join, block or account deletion waits and sees this."""
    rows = Player.objects.filter(id__in=[player.id for player in players]).order_by("id")
    if any(rows.select_for_update(no_key=True).values_list("deleted", flat=True)):
        raise Conflict(Code.ACCOUNT_DELETED, Sentence("A player's account has just been deleted."))


def has_room_for_a_game(player: Player) -> bool:
    seats = player.seats.filter(game__status__in=OPEN, game__kind=Kind.ONLINE).exclude(
        absence=Absence.LEFT
    )
    return not settings.THROTTLE or seats.count() < settings.OPEN_GAMES_PER_ACCOUNT


def require_room_for_a_game(player: Player) -> None:
    if not has_room_for_a_game(player):
        message = Sentence(
            "You are in %(most)s open games, which is the most allowed. Finish or leave one first.",
            most=settings.OPEN_GAMES_PER_ACCOUNT,
        )
        raise Conflict(Code.TOO_MANY_GAMES, message)


def is_blocked_at(table: Table, player: Player) -> bool:
    return not blocked_with(player.id).isdisjoint(table.player_ids)


def require_no_block(table: Table, player: Player) -> None:
    if is_blocked_at(table, player):
        raise Forbidden(Code.BLOCKED, Sentence("You cannot take a seat at this table."))


def require_unreserved_seat(table: Table) -> None:
    if table.game.invitations.open().count() >= sum(seat.is_empty for seat in table.seats):
        message = Sentence("The free seats are kept for people who were invited.")
        raise Conflict(Code.SEATS_RESERVED, message)


def open_to(games: QuerySet[Game], viewer: Player | None) -> QuerySet[Game]:
    """Without the waiting tables at which the viewer, as a stranger, would be refused."""
    empty = Seat.objects.filter(game=OuterRef("game"), player=None, bot="").order_by()
    free = Subquery(empty.values("game").annotate(count=Count("*")).values("count"))
    invited = GameInvitation.objects.open().values("game").annotate(count=Count("*"), free=free)
    closed = Q(id__in=invited.filter(count__gte=F("free")).values("game"))
    if viewer and (blocked := blocked_with(viewer.id)):
        theirs = Seat.objects.filter(player__in=blocked, game__status=Status.WAITING)
        closed |= Q(id__in=theirs.values("game"))
    return games.exclude(closed)
