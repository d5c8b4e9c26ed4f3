"""Let the claims of release 1.0.0 be undone, where it is certain whose games are whose.

Such a claim left only its used link. If the login was a member already, the claim also merged
that entry away without a trace, and an undo would hand the login's own sheets to the written name.
"""

import uuid
from typing import Any

from django.db import migrations
from django.db.models import F, Q


def note_claims(apps: Any, schema_editor: Any) -> None:
    Invitation, Merge = apps.get_model("players", "Invitation"), apps.get_model("leagues", "Merge")
    used = Invitation.objects.filter(
        member__player=F("used_by"), used_by__user__isnull=False, used_by__deleted=False
    )
    for link in list(used.select_related("used_by").order_by("created_at")):
        noted = Merge.objects.filter(member_id=link.member_id, login_moved=True).exists()
        if noted or _may_hold_own_sheets(apps, link):
            continue
        merge = Merge.objects.create(
            club_id=link.club_id,
            member_id=link.member_id,
            login_moved=True,
            earlier_role="member",
            paper_player_id=uuid.uuid4(),
        )
        # The earliest that it can have been, so that it comes before every later merge.
        earliest = max(link.created_at, link.used_by.created_at)
        Merge.objects.filter(id=merge.id).update(created_at=earliest)


def _may_hold_own_sheets(apps: Any, link: Any) -> bool:
    """A sheet from before the login existed, or after the link expired, belongs to the name."""
    games = apps.get_model("games", "Game").objects
    seated = games.filter(club=link.club_id, seats__player=link.used_by_id)
    sheets = seated.exclude(kind="online", import_key="")
    in_doubt = link.used_by.created_at, link.expires_at
    written = Q(created_at__range=in_doubt) | Q(revisions__at__range=in_doubt)
    return bool(sheets.filter(written).exists())


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0004_dispute_outcomes"),
    ]

    operations = [
        migrations.RunPython(note_claims, migrations.RunPython.noop),
    ]
