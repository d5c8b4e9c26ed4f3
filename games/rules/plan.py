"""What a set of rules comes to, as JSON: the rounds, and what bids score."""

from typing import Annotated, TypeAlias, TypedDict

from games.rules.cards import SUITS
from games.rules.options import NO_TRUMP, TURNED, Rules
from games.shapes import known

EXAMPLE_TRICKS = 4

PlannedTrump: TypeAlias = Annotated[str, known([TURNED, NO_TRUMP, *SUITS])]


class PlannedRoundJSON(TypedDict):
    cards: int
    trump: PlannedTrump
    doubled: Annotated[bool, "False where that depends on the card that is turned up."]


class ScoreExamplesJSON(TypedDict):
    """What some bids score in one round that is not doubled."""

    round: int
    cards: int
    points: Annotated[list[list[int]], "By bid, then by tricks won, both from 0."]


def planned_trump(rules: Rules, number: int, cards_dealt: int, decks: int = 1) -> str:
    """The rules' plan, except that no card can be turned up when the whole deck is dealt."""
    planned = rules.planned_trump(number)
    return NO_TRUMP if planned == TURNED and cards_dealt == decks * len(rules.deck) else planned


def plan_rounds(rules: Rules, seats: int, decks: int = 1) -> list[PlannedRoundJSON]:
    rounds: list[PlannedRoundJSON] = []
    for number, cards in enumerate(rules.hand_sizes(), 1):
        trump = planned_trump(rules, number, seats * cards, decks)
        rounds.append({"cards": cards, "trump": trump, "doubled": trump in rules.double_trumps})
    return rounds


def count_turns(rules: Rules, seats: int) -> int:
    """The bids and cards that somebody has to choose. The server plays a blind round's cards."""
    return seats * sum(1 + (0 if rules.is_blind(cards) else cards) for cards in rules.hand_sizes())


def score_examples(rules: Rules) -> ScoreExamplesJSON:
    """For the first round with the largest hand."""
    cards = rules.largest_hand
    number = rules.hand_sizes().index(cards) + 1
    counts = range(min(cards, EXAMPLE_TRICKS) + 1)
    points = [
        [rules.score(bid=bid, won=won, cards=cards, round_number=number) for won in counts]
        for bid in counts
    ]
    return {"round": number, "cards": cards, "points": points}
