"""Muting a person or a table. The messages are only hidden, and nobody else is told."""

from uuid import UUID

from django.db import transaction

from games.chat.people import lock_people, tables_of
from games.models import Game, Mute
from games.refusals import Missing
from games.sentences import Sentence
from players.models import Player


def mute_person(player: Player, person_id: UUID) -> None:
    """At every table. Safe to repeat."""
    have_met = tables_of(person_id).filter(game__in=tables_of(player.id)).exists()
    with transaction.atomic():
        if not (have_met and lock_people(player, [person_id])):
            raise Missing(Sentence("You have not shared a table with that person."))
        Mute.objects.get_or_create(player=player, person_id=person_id)


def unmute_person(player: Player, person_id: UUID) -> None:
    player.mutes.filter(person=person_id).delete()


def set_table_muted(player: Player, game: Game, muted: bool) -> None:
    if muted:
        Mute.objects.get_or_create(player=player, game=game)
    else:
        player.mutes.filter(game=game).delete()
