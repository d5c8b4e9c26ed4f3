"""Measure the bots: the kernels' speed, each level against the one below, and house rules.

Run as `python -m tests.bench.bots`. Everything but the times is seeded.
"""

import argparse
from math import ceil
from random import Random
from statistics import median
from time import process_time

import numpy as np
import pyspiel

from games.bots import EASY, NORMAL, STRONG, arena, ismcts, judge
from games.bots.kernels.playouts import play_at_random
from games.bots.kernels.state import ROUND
from games.bots.position import BITS, Position
from games.rules import DECK, Phase, RoundState, deal_cards, resolve_rules, seat_view
from tests.support.groups import GROUPS

LADDER = [(EASY, arena.RANDOM), (NORMAL, EASY), (STRONG, NORMAL)]
TABLES = [(3, "belgian"), (4, "belgian"), (5, "belgian"), (7, "belgian")]
TABLES += [(4, "positive"), (4, "negative")]
HAND_SIZES = (1, 3, 5, 7, 10)


def dealt(seats, cards, random):
    deal = deal_cards(seats=seats, cards=cards, dealer=seats - 1, random=random)
    return RoundState.start(resolve_rules(seats, {"max_cards": cards}), 1, deal)


def seconds(function, *args):
    start = process_time()
    function(*args)
    return process_time() - start


def playouts(options):
    """Random bids and cards from the same 4 x 10 deals, each engine in its own compiled loop."""
    random, batch = Random(options.seed), 2000
    ends = np.zeros(batch, ROUND)
    evaluator = pyspiel.RandomRolloutEvaluator(batch, options.seed)
    ours, theirs = [], []
    for _ in range(50):
        state = dealt(4, 10, random)
        position = Position(seat_view(state, 0), random)
        position.history["hands"][0, :4] = [
            sum(1 << BITS[card] for card in hand) for hand in state.hands
        ]
        game = ismcts.load_game(state.rules, 4, 10)
        start = ismcts.dealt_state(game, state.hands, state.deal.trump_card)
        ours.append(seconds(play_at_random, position.history, ends, position.mind))
        # A search of one simulation does nothing but evaluate its root.
        search = pyspiel.MCTSBot(game, evaluator, 1.0, 1, 100, False, options.seed, False)
        theirs.append(seconds(search.mcts_search, start))
    ours, theirs = batch / median(ours), batch / median(theirs)
    print(f"Random playouts a second: {ours:,.0f}; OpenSpiel {theirs:,.0f}; {ours / theirs:.1f} x")


def times(options):
    """The largest hand at each table is the most work."""
    strong, random = arena.load_player(STRONG), Random(options.seed)
    print("| seats | cards | mean ms | slowest ms | `judge`, mean ms | slowest ms |")
    print("|---|---|---|---|---|---|")
    for seats, cards in ((3, 17), (4, 13), (7, 7), (12, 4), (12, 1)):
        choosing, judging = [], []
        for _ in range(2):
            state = dealt(seats, cards, random)
            while state.phase is not Phase.OVER:
                view = seat_view(state, state.turn)
                legal = state.legal_bids() or state.legal_cards()
                move, start = legal[0], process_time()
                if len(legal) > 1:
                    move = strong(view, random)
                    choosing.append(1000 * (process_time() - start))
                    judging.append(1000 * seconds(judge, view, random))
                state = state.after(state.turn, move)
        figures = (f"{np.mean(each):.1f} | {max(each):.1f}" for each in (choosing, judging))
        print(f"| {seats} | {cards} | {' | '.join(figures)} |", flush=True)


def levels(options):
    print("| seats | scoring | " + " | ".join(f"`{a}` over `{b}`" for a, b in LADDER) + " |")
    print("|---|---|---|---|---|")
    for seats, scoring in TABLES:
        sizes = [cards for cards in HAND_SIZES if seats * cards <= len(DECK)]
        rules = resolve_rules(seats, {"scoring": scoring})
        leads = []
        for names in LADDER:
            bot, against = map(arena.load_player, names)
            deals = options.search_deals if STRONG in names else options.deals
            match = arena.Match(bot, against, rules, seats, sizes, deals, options.seed)
            summary = arena.summarise(list(arena.play_match(match)))
            leads.append(f"{summary.lead:.2f} ± {summary.lead_se:.2f}")
        print(f"| {seats} | `{scoring}` | {' | '.join(leads)} |", flush=True)


def groups(options):
    """Whole games under each group's rules. It fails if a lead is under two standard errors."""
    players, short = (arena.load_player(STRONG), arena.load_player(NORMAL)), []
    print("| group | seats | deals | `strong` over `normal` | in standard errors |")
    print("|---|---|---|---|---|")
    for number, group in GROUPS.items():
        rules = resolve_rules(group.seats, group.rules)
        sizes = rules.hand_sizes()
        deals = ceil(options.group_deals / len(sizes)) * len(sizes)
        match = arena.Match(*players, rules, group.seats, sizes, deals, options.seed, True)
        summary = arena.summarise(list(arena.play_match(match)))
        lead, errors = f"{summary.lead:.2f} ± {summary.lead_se:.2f}", summary.lead / summary.lead_se
        print(f"| {number} | {group.seats} | {deals} | {lead} | {errors:.1f} |", flush=True)
        if errors < 2:
            short.append(number)
    if short:
        raise SystemExit(f"`strong` is not two standard errors ahead in groups {short}.")


def main():
    parts = {part.__name__: part for part in (playouts, times, levels, groups)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--deals", type=int, default=400, help="for each lead")
    parser.add_argument("--search-deals", type=int, default=200, help="for each lead of strong")
    parser.add_argument("--group-deals", type=int, default=250, help="at least, for each group")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    for name in [options.only] if options.only else parts:
        parts[name](options)


if __name__ == "__main__":
    main()
