"""Copies of a name in other people's imports and queued mail."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Q, QuerySet

from games.leagues.models import League
from games.models import Game, Seat
from ohhell.account_deletion.imports import remove_name_from_imports
from ohhell.account_deletion.leaver import Leaver
from ohhell.account_deletion.names import Names
from players.models import Membership, OutgoingMail, Player


def remove_name_from_copies(leaver: Leaver) -> None:
    """Only for people who share a game or a club with them. Anyone else means a namesake."""
    people, names = _acquaintances(leaver), leaver.names
    leagues = League.objects.filter(club__in=leaver.clubs)
    remove_name_from_imports(leaver, Q(owner__in=people) | Q(league_id__in=leagues.values("id")))
    for mail in OutgoingMail.objects.filter(user__player__in=people):
        if (context := _with_names_replaced(mail.context, names)) != mail.context:
            OutgoingMail.objects.filter(id=mail.id).update(context=context)


def _acquaintances(leaver: Leaver) -> QuerySet[Player]:
    games = Game.objects.of(leaver.player)
    seated = Seat.objects.filter(game__in=games).order_by().values("player")
    scoring = Game.scorers.through.objects.filter(game__in=games).values("player")
    fellows = Membership.objects.filter(club__in=leaver.clubs).order_by().values("player")
    return Player.objects.filter(id__in=seated.union(scoring, fellows))


def _with_names_replaced(context: Mapping[str, Any], names: Names) -> dict[str, Any]:
    """Ids and times stay, because a name such as "12" would be found in them."""
    return {
        key: value if key.endswith(("_id", "_at")) else names.removed_from_values(value)
        for key, value in context.items()
    }
