"""Going back through an online game, with all hands open."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated, NotRequired, TypedDict

from games.codes import Code
from games.models import Game, Kind, Status
from games.refusals import Conflict, Missing
from games.round_view import CardJSON, LastTrickJSON, RoundJSON, describe_last_trick, describe_round
from games.rules import Move, RoundState, left_of, seat_view
from games.sentences import Sentence
from games.shapes import BySeat
from games.stored_rounds import finished_rounds
from games.tables import Table


class MoveJSON(TypedDict):
    bid: NotRequired[int]
    card: NotRequired[CardJSON]


class NextMoveJSON(MoveJSON):
    seat: int


class PositionJSON(TypedDict):
    move_number: int
    round_starts: Annotated[list[int], "The move number at which each round begins."]
    round: Annotated[RoundJSON | None, "Null after the last move."]
    hands: Annotated[Sequence[Sequence[CardJSON]], "By seat."]
    totals: BySeat
    last_trick: LastTrickJSON | None
    next_move: Annotated[NextMoveJSON | None, "What was done in this position."]


def describe_move(move: Move) -> MoveJSON:
    return {"bid": move} if isinstance(move, int) else {"card": move}


def moves_of(state: RoundState) -> list[tuple[int, Move]]:
    """A finished round's bids and cards in order, each with its seat."""
    first = left_of(state.deal.dealer, state.seats)
    bidders = [(first + step) % state.seats for step in range(state.seats)]
    moves: list[tuple[int, Move]] = [(seat, state.bids[seat] or 0) for seat in bidders]
    for trick in state.tricks:
        moves += [
            ((trick.leader + step) % state.seats, card) for step, card in enumerate(trick.cards)
        ]
    return moves


def round_starts(rounds: list[RoundState]) -> list[int]:
    """The number of each round's first move."""
    return list(accumulate((len(moves_of(played)) for played in rounds[:-1]), initial=0))


def require_replayable(game: Game) -> None:
    if game.kind != Kind.ONLINE:
        message = Sentence("Nobody wrote down the cards of a paper game.")
        raise Conflict(Code.NOT_AN_ONLINE_GAME, message)
    if game.status != Status.FINISHED:
        message = Sentence("Hands are opened only once the game is finished.")
        raise Conflict(Code.GAME_NOT_FINISHED, message)


def position_at(table: Table, move_number: int) -> PositionJSON:
    """The table as it was when `move_number` moves had been made."""
    game = table.game
    require_replayable(game)
    if move_number > game.move_number:
        raise Missing(
            Sentence("This game's positions are numbered 0 to %(last)s.", last=game.move_number)
        )
    rounds = finished_rounds(game)
    position: PositionJSON = {
        "move_number": move_number,
        "round_starts": round_starts(rounds),
        "round": None,
        "hands": [[] for _ in table.seats],
        "totals": [0] * len(table.seats),
        "last_trick": None,
        "next_move": None,
    }
    to_go = move_number
    for played in rounds:
        moves = moves_of(played)
        if to_go < len(moves):
            _show_round(position, played, moves, to_go)
            break
        to_go -= len(moves)
        position["totals"] = list(map(sum, zip(position["totals"], played.scores(), strict=True)))
        position["last_trick"] = describe_last_trick(played)
    return position


def _show_round(
    position: PositionJSON, played: RoundState, moves: list[tuple[int, Move]], made: int
) -> None:
    state = RoundState.start(played.rules, played.number, played.deal)
    for seat, move in moves[:made]:
        state = state.after(seat, move)
    seat, move = moves[made]
    position["round"], position["hands"] = describe_round(seat_view(state, None)), state.hands
    position["next_move"] = {"seat": seat, **describe_move(move)}
    if state.tricks:
        position["last_trick"] = describe_last_trick(state)
