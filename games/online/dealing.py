"""Where an online game's luck comes from: the operating system's random source."""

from random import SystemRandom

from games.rules import Deal, Rules, deal_round

_random = SystemRandom()


def draw_dealer(seats: int) -> int:
    return _random.randrange(seats)


def deal(*, rules: Rules, number: int, seats: int, cards: int, dealer: int) -> Deal:
    return deal_round(rules, number, seats=seats, cards=cards, dealer=dealer, random=_random)
