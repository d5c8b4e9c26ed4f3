"""A game of each of the twelve groups on paper, with its scores worked out by the group."""

from dataclasses import dataclass
from itertools import cycle
from random import Random

from tests.sheets.files import as_text
from tests.support.groups import TURNED

NAMES = ["Ana", "Bart", "Cis", "Dirk", "Els", "Fien"]


@dataclass
class PlayedRound:
    cards: int
    turned: str
    """The suit of the turned card, or empty where the rules say what is trump."""
    trump: str
    bids: list[int]
    tricks: list[int]
    scores: list[int]


def play(group, seed=1):
    random, suits, rounds = Random(seed), cycle("SHCSD"), []
    for cards, planned in zip(group.hands, group.planned_trumps(), strict=True):
        winners = random.choices(range(group.seats), k=cards)
        tricks = [winners.count(seat) for seat in range(group.seats)]
        bids = tricks
        while sum(bids) == cards:
            bids = [min(max(won + random.choice([0, 0, 0, 1, -1, 2]), 0), cards) for won in tricks]
        turned = next(suits) if planned == TURNED else ""
        trump = turned or planned
        scores = [group.score(bid, won, trump) for bid, won in zip(bids, tricks, strict=True)]
        rounds.append(PlayedRound(cards, turned, trump, bids, tricks, scores))
    return rounds


def totals_of(rounds):
    return [sum(scores) for scores in zip(*(round.scores for round in rounds), strict=True)]


def as_file(rounds, *, trumps=True, points=None):
    """`points` is None for no column of them, "round" or "running"."""
    rows = [["date", "round", "cards", "trump", "player", "bid", "tricks", "score"]]
    for number, round in enumerate(rounds, 1):
        scores = totals_of(rounds[:number]) if points == "running" else round.scores
        start = ["2026-03-14", number, round.cards, round.turned if trumps else ""]
        rows += [
            [*start, *own] for own in zip(NAMES, round.bids, round.tricks, scores, strict=False)
        ]
    return as_text(row if points else row[:-1] for row in rows)
