"""Reviews of finished games. A task judges one round, so other slow jobs get their turn."""

import logging
from datetime import timedelta
from typing import Annotated, Any, TypedDict

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.broker import send_task
from games.models import Bid, Game, MadeBy, Review, Seat
from games.models.reviews import LACKS_SUMS
from games.records.accuracy import AccuracyJSON, stored_accuracy, sums_of_game
from games.records.replay import require_replayable, round_starts
from games.records.verdicts import MISTAKES_SHOWN, RatedMoveJSON, costliest, judge_round
from games.shapes import known
from games.stored_rounds import finished_rounds, played_cards
from games.tables import Table
from players.leases import JobQueue
from players.models import Player

logger = logging.getLogger(__name__)

# After this long, another worker may take over a round.
LEASE = timedelta(minutes=1)
MAX_ATTEMPTS = 3
OLD_REVIEWS_AT_ONCE = 10
STATUSES = ("working", "done", "failed")
_QUEUE = JobQueue(Review, "wake_at", lambda attempt: LEASE)


class GameReviewJSON(TypedDict):
    status: Annotated[str, known(STATUSES)]
    progress: Annotated[int, "In percent."]
    seat: int
    moves: Annotated[list[RatedMoveJSON], "Those that the player chose. Empty until done."]
    judged: Annotated[int, "How many of `moves` had an alternative. Only those can be mistakes."]
    mistakes: Annotated[list[RatedMoveJSON], f"At most {MISTAKES_SHOWN}, costliest first."]
    accuracy: Annotated[AccuracyJSON | None, "Null until done."]


def seat_to_review(table: Table, player: Player) -> Seat:
    seat = table.require_seat(player)
    require_replayable(table.game)
    return seat


def request_review(seat: Seat, *, background: bool = False) -> Review:
    """Safe to repeat. A review that has failed is tried again.

    One in the `background` waits for all the others, until it is requested without that.
    """
    now = timezone.now()
    review, _ = Review.objects.get_or_create(
        seat=seat, defaults={"wake_at": now, "background": background}
    )
    if review.background and not background:
        review.background = False
        review.save(update_fields=["background"])
    if review.wake_at is None and review.attempts:
        review.wake_at, review.attempts = now, 0
        review.save(update_fields=["wake_at", "attempts"])
    if review.wake_at == now:
        transaction.on_commit(_call_a_worker)
    return review


def status_of(review: Review, game: Game) -> str:
    if review.wake_at:
        return "working"
    return "done" if review.rounds_done == len(game.hand_sizes) else "failed"


def progress_of(review: Review, game: Game) -> int:
    return 100 * review.rounds_done // len(game.hand_sizes)


def describe_review(review: Review, table: Table) -> GameReviewJSON:
    status = status_of(review, table.game)
    moves = review.moves if status == "done" else []
    return {
        "status": status,
        "progress": progress_of(review, table.game),
        "seat": next(seat.number for seat in table.seats if seat.id == review.seat_id),
        "moves": moves,
        "judged": sum(len(move["choices"]) > 1 for move in moves),
        "mistakes": costliest(moves),
        "accuracy": stored_accuracy(review, table.game) if status == "done" else None,
    }


def review_a_round() -> bool:
    """Do the most urgent step of any review. False if none is waiting."""
    due = _QUEUE.due()
    # Reviews that people wait for take turns by the round. The others are finished one by one,
    # since a long queue that took turns would give no result until its end.
    worked = (
        _advance_first(due.filter(background=False))
        or _add_sums_to_old_reviews()
        or _advance_first(due.order_by("created_at"))
    )
    if worked:
        _call_a_worker()
    return worked


def _advance_first(due: QuerySet[Review]) -> bool:
    # The id comes first, so that the database does not sort a long queue with its moves.
    first = due.values_list("pk", flat=True).first()
    if (review := due.filter(pk=first).select_related("seat__game").first()) is None:
        return first is not None
    if lease := _QUEUE.lease(pk=review.pk, rounds_done=review.rounds_done):
        if lease.attempt > MAX_ATTEMPTS:
            lease.finish()
        else:
            _store_next_round(review)
    return True


def _add_sums_to_old_reviews() -> bool:
    old = Review.objects.filter(LACKS_SUMS).select_related("seat__game").order_by("-created_at")
    for review in (reviews := old[:OLD_REVIEWS_AT_ONCE]):
        values: dict[str, Any]
        try:
            values = sums_of_game(review.seat.game, review.moves)
        except Exception:
            # Left as it is, this review would come first for ever and stop the background queue.
            logger.exception("game=%s an old review is made again", review.seat.game_id)
            values = {"moves": [], "rounds_done": 0, "wake_at": timezone.now(), "background": True}
        Review.objects.filter(pk=review.pk).update(**values)
    return bool(reviews)


def _store_next_round(review: Review) -> None:
    game, done = review.seat.game, review.rounds_done + 1
    is_last = done == len(game.hand_sizes)
    try:
        moves = review.moves + _judge(review.seat, done)
        sums = sums_of_game(game, moves) if is_last else {}
    except Exception:
        logger.exception("game=%s round %s could not be reviewed", game.id, done)
        return
    wake_at = None if is_last else timezone.now()
    # Every worker reaches the same verdict, so the first to finish stores it, lease or not.
    unchanged = Review.objects.filter(pk=review.pk, rounds_done=review.rounds_done)
    unchanged.update(moves=moves, rounds_done=done, attempts=0, wake_at=wake_at, **sums)


def _judge(seat: Seat, number: int) -> list[RatedMoveJSON]:
    """Leaves out what a bot or the server chose for the seat."""
    game = seat.game
    bids = Bid.objects.filter(seat=seat, round__number=number, made_by=MadeBy.PLAYER)
    moves: set[Any] = set(bids.values_list("move_number", flat=True))
    moves.update(
        card.move_number
        for card in played_cards(game.id, number, number)
        if card.seat_number == seat.number and card.made_by == MadeBy.PLAYER
    )
    played = finished_rounds(game)
    return list(judge_round(played[number - 1], round_starts(played)[number - 1], moves))


def _call_a_worker() -> None:
    send_task("games.review")
