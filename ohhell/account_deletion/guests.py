"""Deleting the guests that nobody can log in as any more."""

import logging

from django.db.models import Exists, OuterRef, QuerySet

from games.models import Game, Kind, Seat
from ohhell.account_deletion.in_advance import delete_what_is_private
from players.guests import expired_guests, unsaved_guest
from players.models import Player
from players.steps import delete_in_steps, short_step

logger = logging.getLogger(__name__)


def forget_old_guests() -> None:
    """One who cannot be deleted does not keep the others. The first failure is raised last."""
    failures = []
    expired = Player.objects.filter(user__in=expired_guests())
    for players in (expired, _left_behind()):
        for player_id in list(players.values_list("id", flat=True)):
            try:
                _delete(players.filter(id=player_id))
            except Exception as error:
                logger.warning("player=%s was not deleted: %s", player_id, type(error).__name__)
                failures.append(error)
    delete_in_steps(expired_guests().filter(player=None), at_once=10)
    if failures:
        raise failures[0]


def _left_behind() -> QuerySet[Player]:
    """Players whose login was deleted by release 1.0.0, which removed nothing else.

    They differ from written-down names in having done what only a login can.
    """
    me = OuterRef("id")
    return Player.objects.filter(
        Exists(Game.objects.filter(owner=me))
        | Exists(Player.objects.filter(keeper=me))
        | Exists(Game.scorers.through.objects.filter(player=me))
        | Exists(Seat.objects.filter(player=me, game__kind=Kind.ONLINE)),
        user=None,
        keeper=None,
        deleted=False,
        memberships=None,
    )


def _delete(still_due: QuerySet[Player]) -> None:
    if (player := still_due.first()) is None:
        return
    delete_what_is_private(player)
    with short_step():
        if (user := player.user) is None:
            # Deleting a login is what removes a player's data, so lend this player one.
            user = unsaved_guest()
            user.save()
            Player.objects.filter(id=player.id).update(user=user)
        user.delete()
