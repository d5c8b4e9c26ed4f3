"""Compare rating models on simulated clubs: tuned on some seeds, and scored on others.

Run as `python -m tests.bench.ratings`. Everything but the time is seeded.
"""

import argparse
import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from games.leagues.maths.backtest import LEAGUE_MODEL, backtest
from games.leagues.maths.finishes import Finish
from tests.bench.ratings.clubs import KINDS, simulate
from tests.bench.ratings.models import FAMILIES, OPENSKILL, elo, library
from tests.bench.ratings.tuning import WARM_UP, tune

SHIPPED, ELO = "shipped", "Elo, tuned"
# Tuned Elo's log loss on the one real club that is known.
REAL_ELO = 0.668


def contenders(seeds):
    clubs = [simulate(kind, f"tuning {seed}") for kind in KINDS for seed in range(seeds)]
    models = {SHIPPED: LEAGUE_MODEL}
    for name, family in FAMILIES.items():
        settings = tune(family, clubs)
        print(f"{name}: {settings}", file=sys.stderr)
        models[f"{name}, tuned"] = family.build(**settings)
    return models | {f"{name}, defaults": library(name) for name in OPENSKILL}


def print_models(results):
    print("\n| model | log loss | against shipped | accuracy |\n|---|---|---|---|")
    for name, clubs in sorted(results.items(), key=lambda item: mean_loss(item[1].values())):
        excess = [clubs[club].log_loss - results[SHIPPED][club].log_loss for club in clubs]
        interval = 1.96 * stdev(excess) / sqrt(len(excess))
        accuracy = fmean(result.accuracy for result in clubs.values())
        print(
            f"| {name} | {mean_loss(clubs.values()):.4f} "
            f"| {fmean(excess):+.4f} ± {interval:.4f} | {accuracy:.1%} |"
        )


def print_kinds(results):
    tuned = [f"{name}, tuned" for name in OPENSKILL]
    names = [SHIPPED, min(tuned, key=lambda name: mean_loss(results[name].values())), ELO]
    print(f"\n| kind of club | {' | '.join(names)} |\n|---|---|---|---|")
    for kind in KINDS:
        losses = [
            mean_loss(result for club, result in results[name].items() if club[0] == kind)
            for name in names
        ]
        print(f"| {kind} | {' | '.join(f'{loss:.4f}' for loss in losses)} |")


def print_lookalikes(results, clubs):
    """The real club's figure may come from an Elo that was tuned on that very club."""
    elos = [elo(k, 0) for k in (2, 3, 4, 5, 6, 8, 11)]
    rivals = {
        "tuned on other clubs": {club: result.log_loss for club, result in results[ELO].items()},
        "tuned on the club itself": {
            club: min(backtest(games, WARM_UP, model).log_loss for model in elos)
            for club, games in clubs.items()
        },
    }
    print(f"\n| Elo within 0.01 of {REAL_ELO} | clubs | shipped gains | shipped is ahead in |")
    print("|---|---|---|---|")
    for name, losses in rivals.items():
        gains = [
            loss - results[SHIPPED][club].log_loss
            for club, loss in losses.items()
            if abs(loss - REAL_ELO) <= 0.01
        ]
        if gains:
            ahead = fmean(gain > 0 for gain in gains)
            print(f"| {name} | {len(gains)} | {fmean(gains):.4f} | {ahead:.0%} |")


def mean_loss(results):
    return fmean(result.log_loss for result in results)


def print_speed():
    random = Random(1)
    games = [
        {person: Finish(random.randrange(200)) for person in random.sample(range(500), 5)}
        for _ in range(10_000)
    ]
    start = process_time()
    backtest(games, warm_up=len(games))
    print(f"\nRating 10,000 games of five takes {process_time() - start:.2f} s.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tune", type=int, default=10, help="clubs of each kind to tune on")
    parser.add_argument("--score", type=int, default=40, help="clubs of each kind to score")
    given = parser.parse_args()
    clubs = {
        (kind, seed): simulate(kind, f"scoring {seed}")
        for kind in KINDS
        for seed in range(given.score)
    }
    results = {
        name: {club: backtest(games, WARM_UP, model) for club, games in clubs.items()}
        for name, model in contenders(given.tune).items()
    }
    print_models(results)
    print_kinds(results)
    print_lookalikes(results, clubs)
    print_speed()


if __name__ == "__main__":
    main()
