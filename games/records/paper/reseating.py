"""Giving a written-down player's seats to the person that they turn out to be."""

from django.db.models import QuerySet

from games.models import Game, Revision, Seat
from players.models import Player


def replace_player(games: QuerySet[Game], old: Player, new: Player) -> None:
    """In the games' histories too, or an undo would bring the old player back."""
    Seat.objects.filter(game__in=games, player=old).update(player=new)
    old_id = str(old.id)
    for revision in Revision.objects.filter(game__in=games, changes__icontains=old_id):
        for change in revision.changes:
            for seat in (change["before"], change["after"]):
                if change["part"] == "seat" and seat and seat["player_id"] == old_id:
                    seat["player_id"] = str(new.id)
        revision.save(update_fields=["changes"])
