"""What a seat's moves in a finished round were worth, judged from what that seat could see."""

from collections.abc import Collection, Iterable, Iterator
from random import Random
from typing import Annotated, TypedDict

from games import bots
from games.records.replay import MoveJSON, describe_move, moves_of
from games.rules import Move, RoundState, SeatView, seat_view

# A game has hundreds of choices, so two standard errors would flag a few by chance.
STANDARD_ERRORS = 3
# Smaller losses are not called mistakes, however certain. It is a share of what a made bid earns.
SMALLEST_LOSS = 0.02
MISTAKES_SHOWN = 5


class RatedChoiceJSON(MoveJSON):
    points: Annotated[float, "Expected in that round, from what the player could see."]
    error: Annotated[float, "The standard error of the gap to the best choice."]


class RatedMoveJSON(TypedDict):
    move_number: Annotated[int, "The position in which the move was made."]
    round: int
    chosen: RatedChoiceJSON
    best: RatedChoiceJSON
    choices: Annotated[list[RatedChoiceJSON], "Every legal move, best first."]
    loss: Annotated[float, "The best choice's points less the chosen one's."]
    mistake: Annotated[bool, "The loss is beyond sampling noise, and not trifling."]


def judge_round(
    played: RoundState, first_move: int, own_moves: Collection[int]
) -> Iterator[RatedMoveJSON]:
    """A verdict on each move whose number is in `own_moves`."""
    state = RoundState.start(played.rules, played.number, played.deal)
    for number, (seat, move) in enumerate(moves_of(played), first_move):
        if number in own_moves:
            yield _verdict(seat_view(state, seat), number, move)
        state = state.after(seat, move)


def costliest(verdicts: Iterable[RatedMoveJSON]) -> list[RatedMoveJSON]:
    mistakes = (verdict for verdict in verdicts if verdict["mistake"])
    return sorted(mistakes, key=lambda verdict: -verdict["loss"])[:MISTAKES_SHOWN]


def _seeded_by(view: SeatView) -> Random:
    """One position always gets one verdict, so people who played alike get the same accuracy."""
    played = [card for trick in view.tricks for card in trick.cards] + list(view.trick)
    seen = view.seat, view.dealer, sorted(view.hand), view.trump_card, view.bids, played
    return Random(repr(seen))


def _verdict(view: SeatView, move_number: int, move: Move) -> RatedMoveJSON:
    choices = sorted(bots.judge(view, _seeded_by(view)), key=lambda choice: -choice.points)
    own = next(choice for choice in choices if choice.move == move)
    best = own if own.points == choices[0].points else choices[0]
    loss = best.points - own.points
    return {
        "move_number": move_number,
        "round": view.number,
        "chosen": _describe(own),
        "best": _describe(best),
        "choices": list(map(_describe, choices)),
        "loss": round(loss, 2),
        "mistake": loss > max(STANDARD_ERRORS * own.error, SMALLEST_LOSS * _stake(view)),
    }


def _describe(choice: bots.Judgement) -> RatedChoiceJSON:
    points, error = round(choice.points, 2), round(choice.error, 2)
    return {**describe_move(choice.move), "points": points, "error": error}


def _stake(view: SeatView) -> int:
    return abs(view.score(bid=1, won=1) - view.score(bid=1, won=0))
