"""Asking for the reviews behind accuracy: those of a whole table, or of one's earlier games.

A review takes seconds of CPU, so no game is reviewed until one of its players wants the figures.
"""

from typing import Annotated, TypedDict

from django.db.models import QuerySet

from games.models import Review, Seat
from games.records.accuracy import AccuracyJSON, stored_accuracy
from games.records.accuracy_history import in_order_of_play, unreviewed
from games.records.replay import require_replayable
from games.records.reviews import STATUSES, progress_of, request_review, status_of
from games.shapes import known
from games.tables import Table

EARLIER_GAMES_AT_ONCE = 10
# Enough for a first chart. The rest must not slow the review of a game that has just ended.
URGENT_EARLIER_GAMES = 2


class SeatAccuracyJSON(TypedDict):
    seat: int
    status: Annotated[str, known(["not_requested", *STATUSES])]
    progress: Annotated[int, "In percent."]
    accuracy: Annotated[AccuracyJSON | None, "Null until done."]


class GameAccuracyJSON(TypedDict):
    seats: Annotated[list[SeatAccuracyJSON], "Those of people, unless their account is deleted."]


class RequestedReviewsJSON(TypedDict):
    requested: Annotated[int, f"Games, at most {EARLIER_GAMES_AT_ONCE}."]
    games_unreviewed: Annotated[int, "How many are left for another request."]


def seats_of_people(table: Table) -> list[Seat]:
    # Deleting an account deletes its reviews, and nobody else may bring them back.
    return [seat for seat in table.seats if seat.player and not seat.player.deleted]


def request_table_reviews(table: Table) -> None:
    require_replayable(table.game)
    for seat in seats_of_people(table):
        request_review(seat)


def game_accuracy(table: Table) -> GameAccuracyJSON:
    require_replayable(table.game)
    seats = seats_of_people(table)
    reviews = Review.objects.defer("moves").in_bulk([seat.id for seat in seats])
    return {"seats": [_describe_seat(table, seat, reviews.get(seat.id)) for seat in seats]}


def _describe_seat(table: Table, seat: Seat, review: Review | None) -> SeatAccuracyJSON:
    if review is None:
        return {"seat": seat.number, "status": "not_requested", "progress": 0, "accuracy": None}
    status = status_of(review, table.game)
    return {
        "seat": seat.number,
        "status": status,
        "progress": progress_of(review, table.game),
        "accuracy": stored_accuracy(review, table.game) if status == "done" else None,
    }


def next_earlier_seats(seats: QuerySet[Seat]) -> list[Seat]:
    """The latest of these seats that have no review."""
    return list(in_order_of_play(unreviewed(seats)).reverse()[:EARLIER_GAMES_AT_ONCE])


def request_earlier_reviews(seats: QuerySet[Seat]) -> RequestedReviewsJSON:
    chosen = next_earlier_seats(seats)
    for index, seat in enumerate(chosen):
        request_review(seat, background=index >= URGENT_EARLIER_GAMES)
    return {"requested": len(chosen), "games_unreviewed": unreviewed(seats).count()}
