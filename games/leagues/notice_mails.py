"""What the mails about results and disputes say, read from the database when they are sent."""

from datetime import datetime
from typing import Any

from games.leagues import inbox
from games.leagues.models import Dispute
from games.leagues.notice_view import RELATED, describe_notices, describe_open_disputes
from players.models import Role, User

LISTED = 10


def new_results(user: User, since: datetime) -> dict[str, Any] | None:
    unseen = inbox.notices_of(user.player).filter(seen=False, told_at__gte=since)
    if not (listed := list(unseen.select_related(*RELATED).order_by("-id")[:LISTED])):
        return None
    return {"notices": describe_notices(listed), "more": max(0, unseen.count() - LISTED)}


def new_disputes(user: User, since: datetime) -> dict[str, Any] | None:
    organised = user.player.memberships.filter(role=Role.ORGANISER).values("club")
    unsettled = Dispute.objects.filter(
        member__club__in=organised, settled_at=None, created_at__gte=since
    ).exclude(member__player=user.player)
    if not (listed := list(unsettled.select_related(*RELATED).order_by("created_at")[:LISTED])):
        return None
    return {"disputes": describe_open_disputes(listed), "more": max(0, unsettled.count() - LISTED)}
