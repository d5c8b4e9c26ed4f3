"""Measure what each of `expert`'s ideas gains, by taking it away.

Run as `python -m tests.bench.expert`. Everything is seeded.
"""

import argparse
from dataclasses import replace
from random import Random
from statistics import fmean
from unittest.mock import patch

import numpy as np

from games.bots import EASY, EXPERT, LEVELS, STRONG, GameSoFar, arena, expert, position, strong
from games.bots.elimination import Budget
from games.bots.expert_training import first_weights
from games.bots.objective import Objective
from games.rules import RoundState, deal_round, resolve_rules, seat_view

SEATS = 4
RULES = resolve_rules(SEATS)
CHECKING_DEALS = 300


def report(name, gains, style=".3f"):
    print(
        f"| {name} | {fmean(gains):+{style}} ± {arena.standard_error(gains):{style}} |", flush=True
    )


def replays_of(cards, seed):
    random = Random(seed)
    deal = deal_round(
        RULES, 1, seats=SEATS, cards=cards, dealer=random.randrange(SEATS), random=random
    )
    return arena.Replays(RoundState.start(RULES, 1, deal), seed)


def play(replays, bot, others, own=0):
    return replays.play([bot if seat == own else others for seat in range(SEATS)], own)


def choices_of_strong(cards, seed):
    """Every view with a choice in one round of `strong` against itself."""
    views = []

    def player(view, random):
        views.append(view)
        return LEVELS[STRONG].choose(view, random)

    play(replays_of(cards, seed), player, player)
    return views


def search(options):
    """Where taking an idea away changes a move, `expert` values both moves on fresh deals.

    That has far less noise than playing on, but it takes `expert`'s model of the table as true.
    """
    untrained = first_weights(np.random.RandomState(0))
    without = {
        "the lead as the objective": patch.object(
            Objective, "values", lambda self, points: points[self.own]
        ),
        "the larger budget": patch.object(
            expert, "Budget", lambda *_, **__: Budget(strong.EFFORT, 2.2, 0.004, 0.5)
        ),
        "better guesses": patch.object(
            position.Position,
            "deals",
            lambda self, number, deals=position.Position.deals, **_: deals(self, number),
        ),
        "the new policy": patch.object(expert, "learned_weights", lambda _: untrained),
    }
    gains = {name: [] for name in without}
    for number in range(options.search_deals):
        for each in gains.values():
            each.append(0.0)
        for turn, view in enumerate(
            choices_of_strong((3, 5, 7, 10)[number % 4], f"{options.seed} {number}")
        ):
            seed = f"{number} {turn}"
            best = LEVELS[EXPERT].choose(view, Random(seed))
            for name, change in without.items():
                with change:
                    other = LEVELS[EXPERT].choose(view, Random(seed))
                if other != best:
                    check = expert.Search(view, Random(f"check {seed}"), GameSoFar())
                    values = check.values([best, other], CHECKING_DEALS).mean(axis=1)
                    gains[name][-1] += float(values[0] - values[1]) / SEATS
    for name, each in gains.items():
        report(name, each)


def standings(options):
    """The last rounds of the default game against `strong`, from close totals drawn at random."""
    sizes, gains = (3, 2, 1), []
    for number in range(options.endings):
        random = Random(f"{options.seed} {number}")
        totals = tuple(round(random.gauss(0, 8)) for _ in range(SEATS))
        rounds = [replays_of(cards, f"{options.seed} {number} {cards}") for cards in sizes]
        wins = []
        for watching in (True, False):
            now = totals
            for place, replays in enumerate(rounds, 1):
                game = GameSoFar(now, sizes[place:] if watching else None)
                bot = LEVELS[EXPERT].knowing(lambda game=game: game)
                scores = play(replays, bot, LEVELS[STRONG].choose).scores()
                now = tuple(total + score for total, score in zip(now, scores, strict=True))
            wins.append((now[0] == max(now)) / now.count(max(now)))
        gains.append(wins[0] - wins[1])
    report("the standings, in games won", gains, ".1%")


def opponents(options):
    """The lead over `easy`, with and without the eight rounds before."""
    easy, game, gains = LEVELS[EASY].choose, GameSoFar(), []
    for number in range(options.opponent_deals):
        replays = replays_of((3, 5, 7)[number % 3], f"{options.seed} {number}")
        bots = LEVELS[EXPERT].knowing(lambda game=game: game), LEVELS[EXPERT].choose
        knowing, ignorant = (play(replays, bot, easy) for bot in bots)
        gained = np.subtract(knowing.scores(), ignorant.scores())
        gains.append(float(gained[0] - gained[1:].mean()))
        game = replace(game, finished_rounds=(*game.finished_rounds[-7:], seat_view(knowing, None)))
    report("reading `easy` opponents", gains)


def main():
    parts = {part.__name__: part for part in (search, standings, opponents)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--search-deals", type=int, default=60)
    parser.add_argument("--endings", type=int, default=1000)
    parser.add_argument("--opponent-deals", type=int, default=600)
    parser.add_argument("--seed", type=int, default=7)
    options = parser.parse_args()
    for name in [options.only] if options.only else parts:
        parts[name](options)


if __name__ == "__main__":
    main()
