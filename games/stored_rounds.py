"""An online game's rows as the rule book's deals and rounds."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from games.models import Game, Pack, PlayedCard
from games.packing import StoredCard, unpack_cards
from games.rules import Deal, RoundState, Rules
from games.rules.options import MAX_ROUNDS


def stored_deal(dealer: int | None, hands: Any, trump_card: str) -> Deal:
    return Deal(dealer or 0, tuple(map(tuple, hands or ())), trump_card or None)


def played_cards(
    game_id: UUID, first: int = 1, last: int = MAX_ROUNDS, *, from_move: int = 0
) -> list[StoredCard]:
    """The cards of the rounds from `first` to `last`, in the order of play."""
    rows = PlayedCard.objects.filter(
        round__game=game_id, round__number__range=(first, last), move_number__gte=from_move
    ).order_by("move_number")
    # Compaction takes all of a game's cards at once, so any row means that none is missing.
    if found := rows.values_list("round__number", *StoredCard._fields[1:]):
        return list(map(StoredCard._make, found))
    return [
        card
        for cards in Pack.objects.filter(game=game_id).values_list("cards", flat=True)
        for card in unpack_cards(cards)
        if first <= card.round_number <= last and card.move_number >= from_move
    ]


def finished_rounds(game: Game, first: int = 1, last: int = MAX_ROUNDS) -> list[RoundState]:
    """Every card of these has been played, so they hold no secret."""
    rows = (
        game.rounds.filter(finished=True, number__range=(first, last))
        .order_by("number", "bids__seat__number")
        .values_list("number", "dealer", "hands", "trump_card", "bids__value")
    )
    deals, bids, cards = {}, defaultdict(list), defaultdict(list)
    for number, dealer, hands, trump_card, bid in rows:
        deals[number] = stored_deal(dealer, hands, trump_card)
        bids[number].append(bid)
    if not deals:
        return []
    for played in played_cards(game.id, min(deals), max(deals)):
        cards[played.round_number].append(played.card)
    rules = Rules.from_json(game.rules)
    return [
        RoundState.restore(rules, number, deal, bids[number], cards[number])
        for number, deal in deals.items()
    ]
