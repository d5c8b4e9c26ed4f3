"""Where an online game's luck comes from: the operating system's random source.

A tournament draws its deals once, and each of its tables reads them.
"""

from random import Random, SystemRandom

from games.models import Game, Tournament, TournamentDeal
from games.rules import Deal, Rules, deal_round
from games.stored_rounds import stored_deal

_random = SystemRandom()


def draw_dealer(seats: int) -> int:
    return _random.randrange(seats)


def deal(*, rules: Rules, number: int, seats: int, cards: int, dealer: int) -> Deal:
    return deal_round(rules, number, seats=seats, cards=cards, dealer=dealer, random=_random)


def deal_for(game: Game, rules: Rules, seats: int, dealer: int) -> Deal:
    """The deal of the game's current round."""
    number = game.round_number
    if game.tournament_id is None:
        cards = game.hand_sizes[number - 1]
        return deal(rules=rules, number=number, seats=seats, cards=cards, dealer=dealer)
    row = TournamentDeal.objects.get(tournament=game.tournament_id, number=number)
    return stored_deal(row.dealer, row.hands, row.trump_card)


def shared_luck(game: Game) -> Random | None:
    """For a bot's move in a tournament. A move has the same number at each of its tables."""
    if game.tournament_id is None:
        return None
    seed = Tournament.objects.values_list("seed", flat=True).get(id=game.tournament_id)
    return Random(f"{seed} {game.move_number}")
