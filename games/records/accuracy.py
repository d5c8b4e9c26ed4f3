"""Accuracy: the points that a player's own decisions gave away in a round, on average.

A finished review stores sums over its rounds. They add up across games, so that neither standings
nor statistics have to read a review's moves.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import sqrt
from typing import Annotated, Any, TypedDict

from django.db.models import QuerySet

from games.models import Game, Review, Seat
from games.records.verdicts import RatedMoveJSON
from games.rules import Rules
from games.rules.scoring import BELGIAN_STAKE

SUMS = (
    "rounds_counted",
    "bid_decisions",
    "bid_loss",
    "bid_squares",
    "card_decisions",
    "card_loss",
    "card_squares",
    "squares",
)
"""The fields of `Review` that `add_up` fills."""


class GivenAwayJSON(TypedDict):
    points: Annotated[
        float | None, "A round, scaled to Belgian scoring. Lower is better. Null without rounds."
    ]
    error: Annotated[float | None, "The standard error of `points`. Null below two rounds."]
    decisions: Annotated[int, "The player's own moves that had an alternative."]


class AccuracyJSON(TypedDict):
    rounds: Annotated[int, "In which the player made a decision."]
    all: GivenAwayJSON
    bids: GivenAwayJSON
    cards: GivenAwayJSON


def accuracy_of_seats(seats: QuerySet[Seat]) -> dict[int, AccuracyJSON]:
    """By the seat's id, for those whose review is finished. It takes one query."""
    rows = Review.objects.filter(seat__in=seats, rounds_counted__isnull=False)
    return {row["seat"]: describe_accuracy(row) for row in rows.values("seat", *SUMS)}


def stored_accuracy(review: Review, game: Game) -> AccuracyJSON:
    """Of a finished review. One from an earlier release may not have its sums yet."""
    if review.rounds_counted is None:
        return describe_accuracy(sums_of_game(game, review.moves))
    return describe_accuracy({name: getattr(review, name) for name in SUMS})


def describe_accuracy(sums: Mapping[str, Any]) -> AccuracyJSON:
    rounds = sums["rounds_counted"]
    bids = sums["bid_decisions"], sums["bid_loss"], sums["bid_squares"]
    cards = sums["card_decisions"], sums["card_loss"], sums["card_squares"]
    return {
        "rounds": rounds,
        "all": _given_away(rounds, bids[0] + cards[0], bids[1] + cards[1], sums["squares"]),
        "bids": _given_away(rounds, *bids),
        "cards": _given_away(rounds, *cards),
    }


def _given_away(rounds: int, decisions: int, loss: float, squares: float) -> GivenAwayJSON:
    """The round is the sample, since the decisions within one depend on each other."""
    points = round(loss / rounds, 3) if rounds else None
    error = None
    if rounds > 1:
        variance = max(squares - loss**2 / rounds, 0) / (rounds - 1)
        error = round(sqrt(variance / rounds), 3)
    return {"points": points, "error": error, "decisions": decisions}


def sums_of_game(game: Game, moves: Iterable[RatedMoveJSON]) -> dict[str, float]:
    rules = Rules.from_json(game.rules)
    scales = {
        number: scale_of_round(rules, number, cards, doubled=rules.is_doubled(trump or None))
        for number, cards, trump in game.rounds.values_list("number", "cards", "trump")
        if cards
    }
    return add_up(moves, scales)


def scale_of_round(rules: Rules, number: int, cards: int, *, doubled: bool) -> float:
    """What one of this round's points is worth in Belgian scoring.

    Without it, a doubled round or a game scored in hundreds would outweigh all the others.
    """

    def score(bid: int, won: int) -> int:
        return rules.score(bid=bid, won=won, cards=cards, round_number=number, doubled=doubled)

    stake = (abs(score(0, 0) - score(0, 1)) + abs(score(1, 1) - score(1, 0))) / 2
    return BELGIAN_STAKE / stake if stake else 1


def add_up(moves: Iterable[RatedMoveJSON], scales: Mapping[int, float]) -> dict[str, float]:
    """The `SUMS` of one player's moves. `scales` is by the round's number."""
    sums: dict[str, float] = dict.fromkeys(SUMS, 0)
    rounds: dict[int, dict[str, float]] = defaultdict(lambda: {"bid": 0, "card": 0})
    for move in moves:
        if len(move["choices"]) > 1:
            kind = "bid" if "bid" in move["chosen"] else "card"
            rounds[move["round"]][kind] += move["loss"] * scales[move["round"]]
            sums[f"{kind}_decisions"] += 1
    for losses in rounds.values():
        sums["rounds_counted"] += 1
        sums["squares"] += sum(losses.values()) ** 2
        for kind, loss in losses.items():
            sums[f"{kind}_loss"] += loss
            sums[f"{kind}_squares"] += loss**2
    return sums
