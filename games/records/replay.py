"""Going back through an online game, with all hands open."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated, NotRequired, TypedDict

from games.codes import Code
from games.models import Bid, Game, Kind, PlayedCard, Status
from games.refusals import Conflict, Missing
from games.round_view import CardJSON, LastTrickJSON, RoundJSON, describe_last_trick, describe_round
from games.rules import Deal, Move, RoundState, Rules, left_of, seat_view
from games.sentences import Sentence
from games.shapes import BySeat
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


def finished_rounds(game: Game) -> list[RoundState]:
    """Every card of these has been played, so they hold no secret."""
    rounds = list(game.rounds.filter(finished=True).order_by("number"))
    bids, cards = defaultdict(list), defaultdict(list)
    bid_rows = Bid.objects.filter(round__in=rounds).order_by("seat__number")
    for round_id, value in bid_rows.values_list("round", "value"):
        bids[round_id].append(value)
    card_rows = PlayedCard.objects.filter(round__in=rounds).order_by("move_number")
    for round_id, card in card_rows.values_list("round", "card"):
        cards[round_id].append(card)
    rules = Rules.from_json(game.rules)
    return [
        RoundState.restore(
            rules,
            round.number,
            Deal(round.dealer or 0, tuple(map(tuple, round.hands or ())), round.trump_card or None),
            bids[round.id],
            cards[round.id],
        )
        for round in rounds
    ]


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
