"""News that is worth interrupting a person for. `players_alerted` hands it to whoever sends it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.models import OPEN, Absence, Game, GameInvitation, Seat
from games.online.clocks import warning_time
from games.signals import players_alerted
from games.tables import Table

BATCH = 200


class AlertKind(StrEnum):
    YOUR_TURN = "your_turn"
    TIME_RUNNING_OUT = "time_running_out"
    SEAT_HELD_BY_BOT = "seat_held_by_bot"
    INVITATION = "invitation"
    RESULT = "result"


class Alert(NamedTuple):
    player_id: UUID
    game_id: UUID
    kind: AlertKind


def send_alerts(alerts: Iterable[Alert]) -> None:
    """Call it in the transaction that stores the news."""
    if news := list(alerts):
        players_alerted.send(Game, alerts=news)


def alert_of_ending(table: Table, *, but: UUID | None = None) -> None:
    """Someone who has left the game has said that they no longer care."""
    # An entrant ends their own table, or has walked away from it.
    if table.game.tournament_id:
        return
    send_alerts(
        Alert(seat.player_id, table.game.id, AlertKind.RESULT)
        for seat in table.seats
        if seat.player_id and seat.player_id != but and seat.absence != Absence.LEFT
    )


def send_due_alerts() -> None:
    """Alert the players whose turn has begun, or is nearly over. A move only sets `alert_at`."""
    due = Game.objects.filter(alert_at__lte=timezone.now()).order_by("alert_at")
    if not due.exists():
        return
    with transaction.atomic():
        games = list(due.select_for_update(skip_locked=True, no_key=True)[:BATCH])
        to_move = Seat.objects.filter(game__in=games, number=F("game__turn"))
        players = dict(to_move.values_list("game", "player"))
        alerts = [Alert(players[game.id], game.id, _take_alert(game)) for game in games]
        Game.objects.bulk_update(games, ["alert_at"])
        send_alerts(alerts)


def _take_alert(game: Game) -> AlertKind:
    """The kind of the alert that is due. `alert_at` moves on to the next one."""
    assert game.alert_at is not None
    warning = warning_time(game)
    is_warning = warning is not None and game.alert_at >= warning
    game.alert_at = None if is_warning else warning
    return AlertKind.TIME_RUNNING_OUT if is_warning else AlertKind.YOUR_TURN


def still_holds(alert: Alert) -> bool:
    """Whether the news is still true, for a message that has had to wait."""
    if alert.kind == AlertKind.INVITATION:
        invitations = GameInvitation.objects.open()
        return invitations.filter(game=alert.game_id, player=alert.player_id).exists()
    seats = Seat.objects.filter(game=alert.game_id, player=alert.player_id)
    if (seat := seats.select_related("game").first()) is None:
        return False
    if alert.kind == AlertKind.RESULT:
        return seat.game.status not in OPEN
    if alert.kind == AlertKind.SEAT_HELD_BY_BOT:
        return seat.game.status in OPEN and seat.absence == Absence.TIMEOUTS
    warning = warning_time(seat.game)
    is_late = warning is not None and warning <= timezone.now()
    return seat.game.waits_for(seat) and (is_late or alert.kind == AlertKind.YOUR_TURN)
