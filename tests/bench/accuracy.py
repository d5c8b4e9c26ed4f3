"""The accuracy of each bot level, as a review would give it, and how much of it is noise.

Run as `python -m tests.bench.accuracy`. Everything is seeded. Each level plays the same deals in
seat 0 of the Belgian game, against `normal` bots.
"""

import argparse
import os
import time
from itertools import pairwise
from math import ceil, sqrt
from random import Random
from statistics import fmean, stdev

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from games import bots  # noqa: E402
from games.records.accuracy import add_up, describe_accuracy  # noqa: E402
from games.records.verdicts import judge_round  # noqa: E402
from games.rules import Phase, RoundState, deal_round, resolve_rules, seat_view  # noqa: E402

SEATS = 4
WEAKEST_FIRST = (bots.EASY, bots.NORMAL, bots.STRONG)


def play_round(level, rules, number, seed):
    """The finished round, and seat 0's views by the number of the move."""
    random = Random(seed)
    cards, dealer = rules.hand_sizes()[number - 1], random.randrange(SEATS)
    deal = deal_round(rules, number, seats=SEATS, cards=cards, dealer=dealer, random=random)
    state, views, made = RoundState.start(rules, number, deal), {}, 0
    while state.phase is not Phase.OVER:
        view = seat_view(state, state.turn)
        move, *others = state.legal_bids() or state.legal_cards()
        if others:
            move = bots.LEVELS[bots.NORMAL if state.turn else level].choose(view, random)
        # The server plays the card of a blind round.
        if state.turn == 0 and (view.legal_bids or view.legal_cards):
            views[made] = view
        state, made = state.after(state.turn, move), made + 1
    return state, views


def reviewed_rounds(level, rules, rounds, seed):
    """Each round's verdicts, with the view that each was made from. Rounds are numbered on."""
    for index in range(rounds):
        number = index % len(rules.hand_sizes()) + 1
        played, views = play_round(level, rules, number, f"{seed} {index}")
        verdicts = judge_round(played, 0, views)
        yield [(each | {"round": index}, views[each["move_number"]]) for each in verdicts]


def accuracy_of(rounds):
    moves = [verdict for verdicts in rounds for verdict, _ in verdicts]
    return describe_accuracy(add_up(moves, dict.fromkeys(range(len(rounds)), 1)))


def noise_in(verdict, view, random):
    """How much of a loss is gone when the same two moves are rated on fresh samples.

    The best of noisy estimates is too high on average. The fresh gap has no such bias, but the
    move that it is measured to may not be the best, so this is an upper bound on the bias.
    """
    if not verdict["loss"]:
        return 0
    points = {each.move: each.points for each in bots.judge(view, random)}
    best, own = (verdict[key].get("card", verdict[key].get("bid")) for key in ("best", "chosen"))
    return verdict["loss"] - (points[best] - points[own])


def rounds_to_tell_apart(first, second):
    """By two standard errors, for two players who each play that many rounds, on other deals."""
    variance = sum(each["all"]["error"] ** 2 * each["rounds"] for each in (first, second))
    return ceil(4 * variance / (first["all"]["points"] - second["all"]["points"]) ** 2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=460, help="for each level")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    rules, random, figures = resolve_rules(SEATS), Random(options.seed), {}
    bots.warm_up()
    print("| level | rounds | all | bids | cards | of which noise, at most | CPU a round |")
    print("|---|---|---|---|---|---|---|")
    for level in WEAKEST_FIRST:
        started = time.process_time()
        rounds = list(reviewed_rounds(level, rules, options.rounds, options.seed))
        seconds = (time.process_time() - started) / options.rounds
        figures[level] = accuracy = accuracy_of(rounds)
        counted = [each for each in rounds if any(len(move["choices"]) > 1 for move, _ in each)]
        noise = [sum(noise_in(*each, random) for each in verdicts) for verdicts in counted]
        cells = [
            "{points:.2f} ± {error:.2f}".format(**accuracy[kind])
            for kind in ("all", "bids", "cards")
        ]
        cells.append(f"{fmean(noise):.3f} ± {stdev(noise) / sqrt(len(noise)):.3f}")
        row = [f"`{level}`", str(accuracy["rounds"]), *cells, f"{seconds:.2f} s"]
        print(f"| {' | '.join(row)} |", flush=True)
    for weaker, stronger in pairwise(WEAKEST_FIRST):
        needed = rounds_to_tell_apart(figures[weaker], figures[stronger])
        print(f"Telling {weaker} from {stronger} takes {needed} rounds each.")


if __name__ == "__main__":
    main()
