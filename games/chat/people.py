"""Who has met whom, and so may mute or report them."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q, QuerySet

from games.codes import Code
from games.models import Event, EventType
from games.refusals import Conflict
from games.sentences import Sentence
from players.models import Player

HAS_A_LOGIN = Q(user__isnull=False, deleted=False)


def tables_of(player_id: UUID) -> QuerySet[Event, UUID]:
    """The ids of the online games at which they ever sat down, even if they got up again."""
    joins = Event.objects.filter(player=player_id, type=EventType.PLAYER_JOINED)
    return joins.values_list("game", flat=True)


def lock_people(caller: Player, others: Iterable[UUID]) -> list[Player]:
    """Lock the caller and the others, and return those of the others who have a login.

    An account's deletion and a guest's handover lock the player too, so they either see what is
    written next or have finished before it. A move locks no player.
    """
    rows = Player.objects.filter(HAS_A_LOGIN, id__in=[caller.id, *others]).order_by("id")
    people = list(rows.select_for_update(no_key=True))
    if caller not in people:
        raise Conflict(Code.ACCOUNT_DELETED, Sentence("A player's account has just been deleted."))
    return [person for person in people if person != caller]
