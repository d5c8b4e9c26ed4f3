"""Seeded rounds under all the options together."""

from random import Random

from games.rules import RoundState, deal_round, resolve_rules
from games.rules.presets import most_cards
from tests.rules.rounds import METHODS

TRUMPS = ["turned", "none", *"CDHS"]


def any_scoring(random):
    if random.random() < 0.7:
        scoring = random.choice(METHODS)
        return {"scoring": scoring, "vienna": scoring != "anderson" and random.random() < 0.2}
    names = ["made_base", "made_factor", "missed_base", "missed_factor"]
    names += ["missed_per_trick", "missed_per_bid"]
    return {"scoring": "house", "house_scoring": {name: random.randint(-9, 9) for name in names}}


def any_round(seed):
    """A new round. One card, the largest hand and small tables get more than their share."""
    random = Random(seed)
    seats = random.choice([2, 3, 4, random.randint(2, 12)])
    lowest_rank = random.choice(["2", "9", random.choice("23456789")])
    most = most_cards(seats, lowest_rank=lowest_rank)
    sizes = [random.choice([1, most, random.randint(1, most)]) for _ in range(3)]
    options = {
        "hand_sizes": sizes,
        "trumps": random.choices(TRUMPS, [4, 2, 1, 1, 1, 1], k=2),
        "middle_no_trump": random.random() < 0.2,
        "double_trumps": random.sample(TRUMPS[1:], random.randint(0, 2)),
        "first_lead": random.choice(["dealer_left", "dealer", "highest_bidder"]),
        "break_trump": random.random() < 0.5,
        "hook": random.random() < 0.7,
        "hook_from_cards": random.choice([1, 1, 2]),
        "blind": random.random() < 0.5,
        **({"strip_deck": True} if random.random() < 0.2 else {"lowest_rank": lowest_rank}),
        **any_scoring(random),
    }
    rules, number = resolve_rules(seats, options), random.randint(1, 3)
    dealer, cards = random.randrange(seats), sizes[number - 1]
    deal = deal_round(rules, number, seats=seats, cards=cards, dealer=dealer, random=random)
    return RoundState.start(rules, number, deal)
