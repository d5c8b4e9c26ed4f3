"""Removing personal data when a login is deleted: by its owner, by an admin, or as an old guest.

The player stays, without a name, so that everyone else's games and standings stay whole.
"""

from typing import Any

from axes.utils import reset as forget_failed_logins
from django.db import transaction

from games.chat.personal_data import forget_chat
from games.models import IdempotencyKey, Review
from games.online.absence import leave_every_game
from games.online.arrangements import forget_arrangements
from games.tournaments.personal_data import forget_tournaments
from ohhell.account_deletion import admin_log, clubs, copies, imports, reasons, sheets
from ohhell.account_deletion.in_advance import delete_what_is_private
from ohhell.account_deletion.leaver import lock_leaver
from players.deleted_name import DELETED_NAME
from players.folding import fold
from players.models import Player, User


def delete_own_account(user: User) -> None:
    """Refuses while a club needs its owner as organiser. An admin's deletion is never refused."""
    if player := Player.objects.filter(user=user).first():
        # Checked here too, so that a refusal comes before anything is deleted.
        clubs.require_other_organisers(player)
        delete_what_is_private(player)
    with transaction.atomic():
        if leaver := lock_leaver(user):
            clubs.require_other_organisers(leaver.player)
        user.delete()


def remove_personal_data(instance: User, **_: Any) -> None:
    """Receives `pre_delete`, inside the deletion's transaction."""
    for login in filter(None, {instance.username, instance.email, instance.confirmed_email}):
        forget_failed_logins(username=fold(login))
    admin_log.forget_rows(User, [instance.pk])
    if (leaver := lock_leaver(instance)) is None:
        return
    player = leaver.player
    player.name, player.deleted = DELETED_NAME, True
    player.save(update_fields=["name", "deleted"])
    leave_every_game(player)
    imports.delete_own_imports(player)
    IdempotencyKey.objects.filter(player=player).delete()
    Review.objects.filter(seat__player=player).delete()
    # These three find their rows through the games and clubs that the later steps delete.
    copies.remove_name_from_copies(leaver)
    admin_log.remove_name_from_log(leaver)
    reasons.remove_club_reasons(leaver)
    clubs.forget_merges(player)
    forget_arrangements(player)
    forget_chat(player, leaver.names.removed_from)
    # This makes the groups' sheets and names the leaver's own, for the steps below.
    clubs.delete_groups(player)
    forget_tournaments(player)
    sheets.delete_games_that_nobody_else_sees(leaver)
    # This comes before the hand-over, because a game's owner wrote its first adjustments.
    reasons.remove_sheet_reasons(leaver)
    sheets.forget_claims(player)
    sheets.hand_over_sheets(leaver)
    clubs.leave_every_club(player)
