"""The daily tournament, which is made when it is first asked for, and a player's streak in it."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from django.db import IntegrityError
from django.utils import timezone

from games.models import Entry, Tournament
from games.rules import resolve_rules
from games.tournaments.setup import create_tournament
from players.models import Player

SEATS = 4
# Five rounds and 25 tricks, which take about five minutes.
OPTIONS = {"preset": "belgian", "sequence": "up", "min_cards": 3, "max_cards": 7}
DAY = timedelta(days=1)


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def daily_tournament(day: date) -> Tournament:
    if found := Tournament.objects.filter(day=day).first():
        return found
    rules, midnight = resolve_rules(SEATS, OPTIONS), datetime.combine(day + DAY, time(), UTC)
    # Of two requests at once, one makes it.
    with suppress(IntegrityError):
        return create_tournament(None, seats=SEATS, rules=rules, closes_at=midnight, day=day)
    return Tournament.objects.get(day=day)


def streak(player: Player, day: date) -> int:
    """The days in a row on which the player finished, up to `day` or else the one before."""
    finished = player.entries.filter(status=Entry.Status.FINISHED, tournament__day__lte=day)
    days = set(finished.values_list("tournament__day", flat=True))
    last, length = day if day in days else day - DAY, 0
    while last - length * DAY in days:
        length += 1
    return length
