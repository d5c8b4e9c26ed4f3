"""A member's notices: adding them, listing them and marking them as seen."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.leagues.models import Dispute, ResultNotice
from games.models import Status
from players.mail import queue_digest
from players.models import Membership, OutgoingMail, Player


def reachable(members: QuerySet[Membership]) -> QuerySet[Membership]:
    """Those who can be told: they have a login, and have not left."""
    current = members & Membership.objects.current()
    return current.filter(player__user__isnull=False).select_related("player__user")


def deliver(notices: Sequence[ResultNotice]) -> datetime:
    """Store the notices of `reachable` members, queue their mail, and return their `told_at`."""
    users = {notice.member.player.user for notice in notices}
    queue_digest(filter(None, users), OutgoingMail.Kind.RESULT_ENTERED)
    # The time is taken after queueing, because a mail covers only what is newer than itself.
    now = timezone.now()
    for notice in notices:
        notice.told_at = now
    ResultNotice.objects.bulk_create(notices, batch_size=1000)
    return now


def tell(result_id: int, members: Sequence[Membership], *, corrected: bool) -> datetime:
    """Replace these members' notices of a result. Lock its game first.

    The new notice has a new id, so a page that shows the old one cannot mark it as seen.
    """
    ResultNotice.objects.filter(result=result_id, member__in=members).delete()
    return deliver(
        [ResultNotice(result_id=result_id, member=each, corrected=corrected) for each in members]
    )


def notices_of(player: Player) -> QuerySet[ResultNotice]:
    """Of results that count, that were reopened or cancelled since, or that the player disputed."""
    disputed = _own_disputes().exclude(outcome=Dispute.Outcome.WITHDRAWN)
    counts = Q(result__voided=False, result__game__status=Status.FINISHED)
    cancelled = Q(result__game__status=Status.CANCELLED, corrected=True)
    reopened = Q(result__voided=False, result__game__status=Status.PLAYING, corrected=True)
    own = ResultNotice.objects.filter(member__in=player.memberships.current())
    return own.filter(counts | reopened | cancelled | Exists(disputed))


def pending(notices: QuerySet[ResultNotice]) -> QuerySet[ResultNotice]:
    """Those that wait for the member to look, or for an organiser to settle a dispute."""
    return notices.filter(Q(seen=False) | Exists(_own_disputes().filter(settled_at=None)))


def mark_seen(player: Player, ids: Iterable[int] = (), up_to: int = 0) -> None:
    chosen = Q(id__in=ids) | Q(id__lte=up_to)
    notices_of(player).filter(chosen, seen=False).update(seen=True)


def _own_disputes() -> QuerySet[Dispute]:
    return Dispute.objects.filter(result=OuterRef("result"), member=OuterRef("member"))
