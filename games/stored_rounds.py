"""An online game's rows as the rule book's deals and rounds."""

from collections import defaultdict
from typing import Any

from games.models import Game, PlayedCard
from games.rules import Deal, RoundState, Rules
from games.rules.options import MAX_ROUNDS


def stored_deal(dealer: int | None, hands: Any, trump_card: str) -> Deal:
    return Deal(dealer or 0, tuple(map(tuple, hands or ())), trump_card or None)


def finished_rounds(game: Game, first: int = 1, last: int = MAX_ROUNDS) -> list[RoundState]:
    """Every card of these has been played, so they hold no secret. It takes two queries."""
    rows = (
        game.rounds.filter(finished=True, number__range=(first, last))
        .order_by("number", "bids__seat__number")
        .values_list("id", "number", "dealer", "hands", "trump_card", "bids__value")
    )
    deals, bids, cards = {}, defaultdict(list), defaultdict(list)
    for round_id, number, dealer, hands, trump_card, bid in rows:
        deals[round_id] = number, stored_deal(dealer, hands, trump_card)
        bids[round_id].append(bid)
    played = PlayedCard.objects.filter(round__in=deals).order_by("move_number")
    for round_id, card in played.values_list("round", "card"):
        cards[round_id].append(card)
    rules = Rules.from_json(game.rules)
    return [
        RoundState.restore(rules, number, deal, bids[each], cards[each])
        for each, (number, deal) in deals.items()
    ]
