"""A player's accuracy over many games, and how it changed."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Any

from django.db.models import F, QuerySet

from games.models import Kind, Review, Seat
from games.records.accuracy import SUMS, AccuracyJSON, describe_accuracy

MOST_PERIODS = 30
# A standard error from fewer rounds is itself little more than a guess.
FEWEST_ROUNDS = 5

_Row = dict[str, Any]


class AccuracyPeriodJSON(AccuracyJSON):
    games: int
    played_from: date | None
    played_to: date | None


class AccuracyHistoryJSON(AccuracyJSON):
    games: Annotated[int, "Reviewed ones in which the player made a decision."]
    games_in_review: Annotated[int, "Their figures are still to come."]
    games_unreviewed: Annotated[int, "Online games whose review nobody has asked for."]
    periods: Annotated[
        list[AccuracyPeriodJSON],
        f"Runs of consecutive games, oldest first. There are at most {MOST_PERIODS}.",
    ]


def in_order_of_play(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    # An imported game has no time of ending, and may have no date.
    day, end = (F(f"game__{name}").asc(nulls_first=True) for name in ("played_on", "ended_at"))
    return seats.order_by(day, end, "id")


def unreviewed(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    return seats.filter(game__kind=Kind.ONLINE, review__isnull=True)


def accuracy_history(seats: QuerySet[Seat]) -> AccuracyHistoryJSON:
    """`seats` are one player's, in finished games."""
    # The counts come first. A review that finishes meanwhile then shows twice, and not never,
    # so that a client that waits for `games_in_review` to reach 0 has all the figures.
    games_unreviewed = unreviewed(seats).count()
    waiting = Review.objects.filter(seat__in=seats, rounds_counted__isnull=True)
    games_in_review = waiting.exclude(wake_at__isnull=True, attempts__gt=0).count()
    reviewed = in_order_of_play(seats.filter(review__rounds_counted__gt=0))
    sums = {name: F(f"review__{name}") for name in SUMS}
    games: list[Any] = list(reviewed.values(day=F("game__played_on"), **sums))
    return {
        **_pooled(games),
        "games": len(games),
        "games_in_review": games_in_review,
        "games_unreviewed": games_unreviewed,
        "periods": [
            {
                **_pooled(period),
                "games": len(period),
                "played_from": period[0]["day"],
                "played_to": period[-1]["day"],
            }
            for period in _periods(games)
        ],
    }


def _pooled(games: Sequence[_Row]) -> AccuracyJSON:
    return describe_accuracy({name: sum(game[name] for game in games) for name in SUMS})


def _periods(games: Sequence[_Row]) -> list[list[_Row]]:
    """Runs of about equally many rounds. Too few rounds at the end join the run before them."""
    enough = max(FEWEST_ROUNDS, sum(game["rounds_counted"] for game in games) / MOST_PERIODS)
    periods: list[list[_Row]] = []
    run, rounds = [], 0
    for game in games:
        run.append(game)
        rounds += game["rounds_counted"]
        if rounds >= enough:
            periods.append(run)
            run, rounds = [], 0
    if periods and rounds < FEWEST_ROUNDS:
        periods[-1] += run
    elif run:
        periods.append(run)
    return periods
