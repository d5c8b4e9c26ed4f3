"""Seats that a bot mostly played, which earn no win, and games that nobody played."""

from collections import Counter
from typing import Any

from django.db.models import Count

from games.models import Bid, Game, MadeBy, PlayedCard
from games.tables import Table, earned_places


def mark_forfeits(table: Table) -> None:
    """Set `forfeited`, `earned_place` and `voided` as the game ends. The caller saves them."""
    people = {seat.number for seat in table.seats if seat.player_id}
    forfeits = people & _mostly_automatic(table.game)
    earned = earned_places([seat.total for seat in table.seats], forfeits)
    for seat, place in zip(table.seats, earned, strict=True):
        seat.forfeited, seat.earned_place = seat.number in forfeits, place
    if forfeits and forfeits == people:
        table.game.voided = True


def nobody_played(game: Game) -> bool:
    return set(game.seats.exclude(player=None).values_list("forfeited", flat=True)) == {True}


def _mostly_automatic(game: Game) -> set[int]:
    """The seats of which a bot chose more than half the moves. Nobody chooses a blind card."""
    lead: Counter[int] = Counter()
    moves: Any
    for moves in (
        Bid.objects.filter(round__game=game).values_list("seat__number", "made_by"),
        PlayedCard.objects.filter(round__game=game).values_list("seat_number", "made_by"),
    ):
        for seat, made_by, count in moves.exclude(made_by=MadeBy.SERVER).annotate(Count("id")):
            lead[seat] += -count if made_by == MadeBy.PLAYER else count
    return {seat for seat, moves_ahead in lead.items() if moves_ahead > 0}
