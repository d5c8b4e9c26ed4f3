"""Mark the seats of stored games that a bot mostly played, and void games that nobody played.

The rule is copied from `games.online.forfeits`, so that a later change there leaves this as it is.
"""

from collections import Counter
from typing import Any

from django.db import migrations
from django.db.models import Count, Exists, OuterRef

FOR_THE_PLAYER = ("bot", "timeout")


def mark_forfeits(apps: Any, schema_editor: Any) -> None:
    Game, Seat, Bid, PlayedCard = (
        apps.get_model("games", name) for name in ("Game", "Seat", "Bid", "PlayedCard")
    )
    bids = Bid.objects.filter(seat=OuterRef("pk"), made_by__in=FOR_THE_PLAYER)
    cards = PlayedCard.objects.filter(
        round__game=OuterRef("game"), seat_number=OuterRef("number"), made_by__in=FOR_THE_PLAYER
    )
    helped = Seat.objects.filter(
        Exists(bids) | Exists(cards),
        player__isnull=False,
        game__kind="online",
        game__status="finished",
    )
    for game_id in set(helped.values_list("game", flat=True)):
        lead: Counter[int] = Counter()
        for moves in (
            Bid.objects.filter(round__game=game_id).values_list("seat__number", "made_by"),
            PlayedCard.objects.filter(round__game=game_id).values_list("seat_number", "made_by"),
        ):
            for number, made_by, count in moves.exclude(made_by="server").annotate(Count("id")):
                lead[number] += count if made_by in FOR_THE_PLAYER else -count
        seats = list(Seat.objects.filter(game=game_id))
        for seat in seats:
            seat.forfeited = seat.player_id is not None and lead[seat.number] > 0
        totals = sorted((seat.total for seat in seats if not seat.forfeited), reverse=True)
        if len(totals) == len(seats):
            continue
        last = len(totals) + 1 if totals else len(seats)
        for seat in seats:
            seat.earned_place = last if seat.forfeited else totals.index(seat.total) + 1
        Seat.objects.bulk_update(seats, ["forfeited", "earned_place"])
        if all(seat.forfeited for seat in seats if seat.player_id):
            Game.objects.filter(id=game_id).update(voided=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_games_that_count"),
    ]

    operations = [
        migrations.RunPython(mark_forfeits, migrations.RunPython.noop),
    ]
