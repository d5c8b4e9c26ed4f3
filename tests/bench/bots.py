"""Measure the normal bot against itself and against random players.

Run as `python -m tests.bench.bots`. Everything but the times is seeded.
"""

import argparse
from random import Random
from statistics import fmean, stdev
from time import process_time

from games.bots import LEVELS, NORMAL
from games.rules import Phase, RoundState, deal_cards, resolve_rules, seat_view

normal = LEVELS[NORMAL].choose

# Seats, cards and blind.
TABLES = [
    (4, 1, True),
    *((4, cards, False) for cards in (1, 3, 5, 7, 10, 13)),
    (3, 10, False),
    (3, 17, False),
    (6, 5, False),
    (8, 6, False),
    (12, 1, True),
    (12, 4, False),
]


def at_random(view, random):
    return random.choice(view.legal_bids or view.legal_cards)


def play_round(rules, cards, players, random):
    seats = len(players)
    deal = deal_cards(seats=seats, cards=cards, dealer=random.randrange(seats), random=random)
    state = RoundState.start(rules, 1, deal)
    while state.phase is not Phase.OVER:
        seat = state.turn
        move = state.blind_card() or players[seat](seat_view(state, seat), random)
        state = state.after(seat, move)
    return state


def exact_share(state):
    return fmean(bid == won for bid, won in zip(state.bids, state.tricks_won, strict=True))


def lead(state):
    """How far seat 0 scored above the average of the others."""
    mine, *others = state.scores()
    return mine - fmean(others)


def with_margin(samples, scale=1):
    margin = 1.96 * stdev(samples) / len(samples) ** 0.5
    return f"{scale * fmean(samples):.1f} ± {scale * margin:.1f}"


def measure(seats, cards, blind, rounds):
    rules = resolve_rules(seats, {"max_cards": cards, "blind": blind})
    random = Random(f"{seats} {cards} {blind}")
    seconds = []

    def timed(view, random):
        start = process_time()
        move = normal(view, random)
        if len(view.legal_bids or view.legal_cards) > 1:
            seconds.append(process_time() - start)
        return move

    bots, mixed = [timed] * seats, [normal] + [at_random] * (seats - 1)
    exact = [exact_share(play_round(rules, cards, bots, random)) for _ in range(rounds)]
    leads = [lead(play_round(rules, cards, mixed, random)) for _ in range(rounds)]
    return with_margin(exact, 100), with_margin(leads), f"{1000 * fmean(seconds):.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000, help="for each figure")
    rounds = parser.parse_args().rounds
    print("| seats | cards | exact bids, % | lead over random, points | ms a decision |")
    print("|---|---|---|---|---|")
    for seats, cards, blind in TABLES:
        note = ", blind" if blind else ", no trump" if seats * cards == 52 else ""
        figures = " | ".join(measure(seats, cards, blind, rounds))
        print(f"| {seats} | {cards}{note} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
