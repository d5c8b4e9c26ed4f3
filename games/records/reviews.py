"""Reviews of finished games. A task judges one round, so other slow jobs get their turn."""

import logging
from datetime import timedelta
from random import Random
from typing import Annotated, Any, TypedDict

from django.db import transaction
from django.utils import timezone

from games.broker import send_task
from games.models import Bid, MadeBy, PlayedCard, Review, Seat
from games.records.replay import finished_rounds, require_replayable, round_starts
from games.records.verdicts import MISTAKES_SHOWN, RatedMoveJSON, costliest, judge_round
from games.shapes import known
from games.tables import Table
from players.leases import JobQueue
from players.models import Player

logger = logging.getLogger(__name__)

# After this long, another worker may take over a round.
LEASE = timedelta(minutes=1)
MAX_ATTEMPTS = 3
_QUEUE = JobQueue(Review, "wake_at", lambda attempt: LEASE)


class GameReviewJSON(TypedDict):
    status: Annotated[str, known(["working", "done", "failed"])]
    progress: Annotated[int, "In percent."]
    seat: int
    moves: Annotated[list[RatedMoveJSON], "Those that the player chose. Empty until done."]
    mistakes: Annotated[list[RatedMoveJSON], f"At most {MISTAKES_SHOWN}, costliest first."]


def seat_to_review(table: Table, player: Player) -> Seat:
    seat = table.require_seat(player)
    require_replayable(table.game)
    return seat


def request_review(seat: Seat) -> Review:
    """Safe to repeat. A review that has failed is tried again."""
    now = timezone.now()
    review, _ = Review.objects.get_or_create(seat=seat, defaults={"wake_at": now})
    if review.wake_at is None and review.attempts:
        review.wake_at, review.attempts = now, 0
        review.save(update_fields=["wake_at", "attempts"])
    if review.wake_at == now:
        transaction.on_commit(_call_a_worker)
    return review


def describe_review(review: Review, table: Table) -> GameReviewJSON:
    rounds = len(table.game.hand_sizes)
    status = "working" if review.wake_at else "done" if review.rounds_done == rounds else "failed"
    moves = review.moves if status == "done" else []
    return {
        "status": status,
        "progress": 100 * review.rounds_done // rounds,
        "seat": next(seat.number for seat in table.seats if seat.id == review.seat_id),
        "moves": moves,
        "mistakes": costliest(moves),
    }


def review_a_round() -> bool:
    """Judge the next round of the review that has waited longest. False if none is waiting."""
    if (review := _QUEUE.due().select_related("seat__game").first()) is None:
        return False
    if lease := _QUEUE.lease(pk=review.pk, rounds_done=review.rounds_done):
        if lease.attempt > MAX_ATTEMPTS:
            lease.finish()
        else:
            _store_next_round(review)
    _call_a_worker()
    return True


def _store_next_round(review: Review) -> None:
    game, done = review.seat.game, review.rounds_done + 1
    try:
        moves = review.moves + _judge(review.seat, done)
    except Exception:
        logger.exception("game=%s round %s could not be reviewed", game.id, done)
        return
    wake_at = timezone.now() if done < len(game.hand_sizes) else None
    # Every worker reaches the same verdict, so the first to finish stores it, lease or not.
    unchanged = Review.objects.filter(pk=review.pk, rounds_done=review.rounds_done)
    unchanged.update(moves=moves, rounds_done=done, attempts=0, wake_at=wake_at)


def _judge(seat: Seat, number: int) -> list[RatedMoveJSON]:
    """Leaves out what a bot or the server chose for the seat."""
    game = seat.game
    own = {"round__game": game, "round__number": number, "made_by": MadeBy.PLAYER}
    moves: set[Any] = {
        *Bid.objects.filter(seat=seat, **own).values_list("move_number", flat=True),
        *PlayedCard.objects.filter(seat_number=seat.number, **own).values_list(
            "move_number", flat=True
        ),
    }
    played = finished_rounds(game)
    random = Random(f"{game.id} {seat.number} {number}")
    return list(judge_round(played[number - 1], round_starts(played)[number - 1], moves, random))


def _call_a_worker() -> None:
    send_task("games.review")
