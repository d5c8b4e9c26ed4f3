"""The game record: every finished round, card by card."""

from collections import defaultdict
from typing import Any

from django.db.models import Prefetch

from games.models import Bid, PlayedCard, Round, Status, Trick
from games.tables import Table, describe_seat

FORMAT = "ohhell-game"
VERSION = 1


def game_record(table: Table) -> dict[str, Any]:
    game = table.game
    rounds = Round.objects.filter(game=game, finished=True).order_by("number")
    if game.status == Status.PLAYING:
        # A round that ends while this is read is not in the seats' totals, so it stays out.
        rounds = rounds.filter(number__lt=game.round_number)
    rounds = rounds.prefetch_related(
        Prefetch("bids", Bid.objects.order_by("seat__number")),
        Prefetch("tricks", Trick.objects.order_by("number")),
        Prefetch("played_cards", PlayedCard.objects.order_by("move_number")),
    )
    return {
        "format": FORMAT,
        "version": VERSION,
        "id": game.id,
        "status": game.status,
        "started_at": game.started_at,
        "ended_at": game.ended_at,
        "rules": game.rules,
        "hand_sizes": game.hand_sizes,
        "seats": [describe_seat(seat) for seat in table.seats],
        "rounds": [_describe_round(round) for round in rounds],
    }


def _describe_round(round: Round) -> dict[str, Any]:
    cards = defaultdict(list)
    for played in round.played_cards.all():
        cards[played.trick_number].append(played.card)
    bids = round.bids.all()
    return {
        "number": round.number,
        "cards": round.cards,
        "dealer": round.dealer,
        "trump_card": round.trump_card or None,
        "hands": round.hands,
        "bids": [bid.value for bid in bids],
        "tricks": [
            {"leader": trick.leader, "cards": cards[trick.number], "winner": trick.winner}
            for trick in round.tricks.all()
        ],
        "tricks_won": [bid.tricks_won for bid in bids],
        "scores": [bid.score for bid in bids],
    }
