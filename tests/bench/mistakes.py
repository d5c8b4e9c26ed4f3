"""Let `judge` find where a bot gives points away.

Run as `python -m tests.bench.mistakes`. Everything is seeded. The bot plays every seat, and what a
move gives away is `judge`'s points for the best move less those for the move made.
"""

import argparse
from collections import Counter
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

from games.bots import NORMAL, arena, judge, strong
from games.bots.table import Table
from games.rules import Phase, RoundState, deal_round, resolve_rules, seat_view
from games.rules.cards import suit_of
from tests.support.groups import GROUPS

BELGIAN_SEATS = (4, 3, 4, 5)
BLUNDER = 1.0


def tables(options):
    if options.group:
        seats = GROUPS[options.group].seats
        return [(seats, resolve_rules(seats, GROUPS[options.group].rules))]
    return [(seats, resolve_rules(seats)) for seats in BELGIAN_SEATS]


def played_rounds(bot, tables, seed):
    """Without end: each round's choices, as the view and the move made."""
    for index in count():
        seats, rules = tables[index % len(tables)]
        random, sizes = Random(f"{seed} {index}"), rules.hand_sizes()
        number = random.randint(1, len(sizes))
        cards, dealer = sizes[number - 1], random.randrange(seats)
        deal = deal_round(rules, number, seats=seats, cards=cards, dealer=dealer, random=random)
        state, choices = RoundState.start(rules, number, deal), []
        while state.phase is not Phase.OVER:
            move, *others = state.legal_bids() or state.legal_cards()
            if others:
                view = seat_view(state, state.turn)
                move = bot(view, random)
                choices.append((view, move))
            state = state.after(state.turn, move)
        yield choices


def given_away(view, move):
    points = {each.move: each.points for each in judge(view, Random(0))}
    return max(points.values()) - points[move]


def needs(view):
    return view.bids[view.seat] - view.tricks_won[view.seat]


def kind_of(view):
    if view.legal_bids:
        return "bidding"
    if not view.trick:
        action = "leading"
    elif suit_of(view.legal_cards[0]) == suit_of(view.trick[0]):
        action = "following suit"
    else:
        action = "ruffing or discarding"
    if needs(view) <= 0:
        return f"{action}, needs no trick"
    return f"{action}, needs {'every trick' if needs(view) >= len(view.hand) else 'some tricks'}"


def leads_for_all_with_top_trump(view):
    if not view.legal_cards or view.trick or needs(view) != len(view.hand):
        return False
    return bool(Table.read(view, view.seat).top_trumps(view.legal_cards))


def with_error(samples):
    return f"{fmean(samples):.3f} ± {stdev(samples) / sqrt(len(samples)):.3f}"


def kinds(bot, options):
    """Only seat 0 is judged, so that the samples are independent. The dealer is drawn at random."""
    rounds, moves = [], Counter()
    for choices in islice(played_rounds(bot, tables(options), options.seed), options.rounds):
        rounds.append(losses := Counter())
        for view, move in choices:
            if view.seat == 0:
                losses[kind_of(view)] += given_away(view, move)
                moves[kind_of(view)] += 1
    print("| kind of move | moves | points given away a round |")
    print("|---|---|---|")
    for kind in sorted(moves, key=lambda kind: -sum(losses[kind] for losses in rounds)):
        print(f"| {kind} | {moves[kind]:,} | {with_error([losses[kind] for losses in rounds])} |")
    total = with_error([losses.total() for losses in rounds])
    print(f"| all | {moves.total():,} | {total} |", flush=True)


def top_trump(bot, options):
    # Some rules never have such a lead, so the search must end.
    rounds = islice(played_rounds(bot, tables(options), options.seed), 100 * options.leads)
    leads = (
        each for choices in rounds for each in choices if leads_for_all_with_top_trump(each[0])
    )
    losses = [given_away(view, move) for view, move in islice(leads, options.leads)]
    blunders = sum(loss > BLUNDER for loss in losses)
    print(
        f"Needing every trick and holding the top trump, {blunders} of {len(losses)} leads "
        f"({blunders / max(len(losses), 1):.1%}) give away over a point.",
        flush=True,
    )


def main():
    parts = {part.__name__: part for part in (top_trump, kinds)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--bot", choices=[*arena.LEVELS, arena.RANDOM], default=NORMAL)
    parser.add_argument("--group", type=int, choices=GROUPS, help="instead of the Belgian game")
    parser.add_argument("--rounds", type=int, default=2000, help="for the kinds of mistake")
    parser.add_argument("--leads", type=int, default=200, help="with the top trump")
    parser.add_argument("--effort", type=int, default=50_000, help="of each judgement")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    strong.JUDGING_EFFORT = options.effort
    for name in [options.only] if options.only else parts:
        parts[name](arena.load_player(options.bot), options)


if __name__ == "__main__":
    main()
