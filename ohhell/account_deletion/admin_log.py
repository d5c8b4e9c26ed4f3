"""The admin's log. The entries that a person made go with their login."""

from collections.abc import Iterable

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, Q

from ohhell.account_deletion.clubs import groups_to_delete, merges_of
from ohhell.account_deletion.leaver import Leaver
from players.admin_history import entries_about, message_with_texts
from players.club_admin import ClubScopedAdmin
from players.deleted_name import DELETED_NAME
from players.models import Membership, Player


def forget_rows(model: type[Model], ids: Iterable[object]) -> None:
    entries_about(model, ids).update(object_repr=DELETED_NAME, change_message="")


def remove_name_from_log(leaver: Leaver) -> None:
    player, names = leaver.player, leaver.names
    merges = merges_of(player)
    forget_rows(Player, [player.id, *(merge.paper_player_id for merge in merges)])
    forget_rows(Player, player.kept_players.filter(memberships=None).values_list("id", flat=True))
    forget_rows(Membership, player.memberships.values_list("id", flat=True))
    forget_rows(Membership, [merge.extra["id"] for merge in merges if merge.extra])
    in_groups = Membership.objects.filter(club__in=groups_to_delete(player))
    forget_rows(Membership, in_groups.values_list("id", flat=True))
    if leaver.user.is_guest:
        # A guest was never in a club, so a name like theirs is someone else's.
        return
    # JSON writes a name's quotes with a backslash.
    perhaps = names.perhaps_in("object_repr", "change_message") | Q(change_message__contains="\\")
    for entry in LogEntry.objects.filter(perhaps):
        if _may_quote(entry, leaver):
            entry.object_repr = names.removed_from(entry.object_repr)[:200]
            entry.change_message = message_with_texts(entry.change_message, names.removed_from)
            entry.save(update_fields=["object_repr", "change_message"])


def _may_quote(entry: LogEntry, leaver: Leaver) -> bool:
    """Whether it is about a row of one of their clubs, or one whose club can no longer be told."""
    if entry.content_type_id is None:
        return False
    model = ContentType.objects.get_for_id(entry.content_type_id).model_class()
    if model is None or not admin.site.is_registered(model):
        return False
    if not isinstance(page := admin.site.get_model_admin(model), ClubScopedAdmin):
        return False
    row = model._default_manager.filter(pk=entry.object_id)
    return not row.exclude(**{f"{page.club_path}__in": leaver.clubs}).exists()
