"""Make stored results and their games agree on what is voided, and have ratings rebuilt."""

from typing import Any

from django.db import migrations
from django.db.models import Q


def agree_on_voids(apps: Any, schema_editor: Any) -> None:
    Game = apps.get_model("games", "Game")
    Result, RatingChore = (apps.get_model("leagues", name) for name in ("Result", "RatingChore"))
    counted = Result.objects.filter(voided=False, game__status="finished")
    # A table at which everyone was absent used to be a tie, and is now ranked by its totals.
    ranked_anew = counted.filter(Q(game__seats__forfeited=True) | Q(game__seats__absence__gt=""))
    for league_id in ranked_anew.values_list("season__league", flat=True).distinct():
        RatingChore.objects.create(league_id=league_id)
    counted.filter(game__voided=True).update(voided=True, void_reason="Nobody played the game.")
    Game.objects.filter(result__voided=True).update(voided=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_forfeits_in_stored_games"),
        ("leagues", "0002_merges_and_disputes"),
    ]

    operations = [
        migrations.RunPython(agree_on_voids, migrations.RunPython.noop),
    ]
