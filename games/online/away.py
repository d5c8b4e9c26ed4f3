"""Being away for some days, which stops a person's slow clocks."""

from datetime import datetime, timedelta
from typing import Annotated, TypedDict

from django.db import transaction
from django.utils import timezone

from games.codes import Code
from games.models import OPEN, Game, Kind
from games.online import clocks
from games.online.admission import lock_players
from games.online.position import Position, changing
from games.online.uptime import availability_since
from games.refusals import Conflict, Refusal
from games.sentences import Plural, Sentence
from players.models import Player

ALLOWANCE = timedelta(days=30)
YEAR = timedelta(days=365)


class AwayJSON(TypedDict):
    until: Annotated[datetime | None, "Null unless the caller is away."]
    seconds_left: Annotated[int, "How long from now they may be away at most."]
    allowance_seconds: Annotated[int, "How long anyone may be away in any 365 days."]


def describe_away(player: Player) -> AwayJSON:
    now = timezone.now()
    current = player.times_away.filter(ends_at__gt=now).first()
    return {
        "until": current.ends_at if current else None,
        "seconds_left": int(_allowance_left(player, now).total_seconds()),
        "allowance_seconds": int(ALLOWANCE.total_seconds()),
    }


def set_away(player: Player, until: datetime | None) -> None:
    """Be away from now until then, or with None come back. Only the time spent away is counted."""
    with transaction.atomic():
        # With these locked, a turn that begins meanwhile sees the new date or is corrected below.
        games = Game.objects.filter(
            id__in=player.seats.values("game"), kind=Kind.ONLINE, status__in=OPEN
        )
        locked = list(games.order_by("id").select_for_update(no_key=True))
        lock_players([player])
        now = timezone.now()
        current = player.times_away.filter(ends_at__gt=now)
        if until is not None:
            _require_allowed(player, now, until)
        if not current.update(ends_at=until or now) and until:
            player.times_away.create(starts_at=now, ends_at=until)
        Player.objects.filter(id=player.id).update(away_until=until)
        for game in locked:
            if game.turn is not None and game.deadline and not clocks.is_live(game):
                with changing(game.id) as position:
                    _move_deadline(position, player, until)


def _allowance_left(player: Player, now: datetime) -> timedelta:
    since = now - YEAR
    periods = player.times_away.filter(ends_at__gt=since).values_list("starts_at", "ends_at")
    used = sum((min(end, now) - max(start, since) for start, end in periods), timedelta())
    return max(ALLOWANCE - used, timedelta())


def _require_allowed(player: Player, now: datetime, until: datetime) -> None:
    if until <= now:
        raise Refusal(Code.INVALID, Sentence("That time has passed."), "until")
    if until - now > (left := _allowance_left(player, now)):
        message = Plural(
            "That is too long: you have %(count)s whole day left of the %(days)s in a year.",
            "That is too long: you have %(count)s whole days left of the %(days)s in a year.",
            left.days,
            days=ALLOWANCE.days,
            seconds_left=int(left.total_seconds()),
        )
        raise Conflict(Code.AWAY_TOO_LONG, message, "until")


def _move_deadline(position: Position, player: Player, until: datetime | None) -> None:
    """The turn keeps exactly the time that it had left."""
    game, now = position.game, position.log.now
    assert game.turn is not None
    assert game.deadline is not None
    assert game.deadline_set_at is not None
    seat = position.seats[game.turn]
    paused_until = game.paused_until if game.paused_until and game.paused_until > now else None
    if seat.player_id != player.id or paused_until == until:
        return
    downtime = availability_since(game.deadline_set_at).downtime
    left = game.deadline + downtime - (paused_until or now)
    if left <= timedelta():
        return
    clocks.run_clock(game, seat, now, left)
    game.alert_at = clocks.alert_time(game, seat, now) if until else clocks.warning_time(game)
    game.remind_at = clocks.reminder_time(position, now) if until else None
    position.log.add(clocks.deadline_event(game))
