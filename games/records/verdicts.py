"""What a seat's moves in a finished round were worth, judged from what that seat could see."""

from collections.abc import Collection, Iterable, Iterator
from random import Random
from typing import Any

from games import bots
from games.records.replay import moves_of
from games.rules import Move, RoundState, SeatView, seat_view

# A game has hundreds of choices, so two standard errors would flag a few by chance.
STANDARD_ERRORS = 3
# A loss can be certain and still not worth a word. This is a share of what making a bid earns.
SMALLEST_LOSS = 0.02
MISTAKES_SHOWN = 5


def judge_round(
    played: RoundState, first_move: int, own_moves: Collection[int], random: Random
) -> Iterator[dict[str, Any]]:
    """A verdict on each move whose number is in `own_moves`."""
    state = RoundState.start(played.rules, played.number, played.deal)
    for number, (seat, move) in enumerate(moves_of(played), first_move):
        if number in own_moves:
            verdict = _verdict(seat_view(state, seat), move, random)
            yield {"move_number": number, "round": played.number, **verdict}
        state = state.after(seat, move)


def costliest(verdicts: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    mistakes = (verdict for verdict in verdicts if verdict["mistake"])
    return sorted(mistakes, key=lambda verdict: -verdict["loss"])[:MISTAKES_SHOWN]


def _verdict(view: SeatView, move: Move, random: Random) -> dict[str, Any]:
    choices = sorted(bots.judge(view, random), key=lambda choice: -choice.points)
    own = next(choice for choice in choices if choice.move == move)
    best = own if own.points == choices[0].points else choices[0]
    loss = best.points - own.points

    def describe(choice: Any) -> dict[str, Any]:
        kind = "bid" if isinstance(choice.move, int) else "card"
        return {
            kind: choice.move,
            "points": round(choice.points, 2),
            "error": round(choice.error, 2),
        }

    return {
        "chosen": describe(own),
        "best": describe(best),
        "choices": list(map(describe, choices)),
        "loss": round(loss, 2),
        "mistake": loss > max(STANDARD_ERRORS * own.error, SMALLEST_LOSS * _stake(view)),
    }


def _stake(view: SeatView) -> int:
    made, missed = (
        view.rules.score(bid=1, won=won, cards=view.cards, round_number=view.number)
        for won in (1, 0)
    )
    return abs(made - missed)
