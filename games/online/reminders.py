"""Mail to someone whom a slow game waits for: their turn, or their answer to an invitation."""

from typing import TypeGuard

from django.db import transaction
from django.utils import timezone

from games.models import Game, GameInvitation, Status
from games.table_view import seat_label
from games.tables import lock_table
from players.languages import writing_in
from players.mail import queue_mail
from players.models import OutgoingMail, User

BATCH = 500


def queue_due_reminders() -> None:
    _remind_of_turns()
    _remind_of_invitations()


def _remind_of_invitations() -> None:
    due = GameInvitation.objects.filter(remind_at__lte=timezone.now())
    for invitation in due.select_related("game", "inviter", "player__user")[:BATCH]:
        with transaction.atomic():
            is_open = invitation.game.status == Status.WAITING and not invitation.declined
            user = invitation.player.user
            if (
                due.filter(id=invitation.id).update(remind_at=None)
                and is_open
                and _wants_mail(user)
            ):
                with writing_in(user.language):
                    others = [str(invitation.inviter)]
                context = {"game_id": str(invitation.game_id), "others": others}
                queue_mail(user, OutgoingMail.Kind.INVITATION, context)


def _wants_mail(user: User | None) -> TypeGuard[User]:
    return user is not None and user.email_confirmed and user.turn_mails


def _remind_of_turns() -> None:
    """Clear `remind_at` and queue the mail in one transaction, so a turn gets only one mail."""
    now = timezone.now()
    due = Game.objects.filter(remind_at__lte=now)
    for game_id in due.order_by("remind_at").values_list("id", flat=True)[:BATCH]:
        with transaction.atomic():
            table = lock_table(game_id)
            game = table.game
            if game.turn is None or not due.filter(id=game_id).update(remind_at=None):
                continue
            seat = table.seats[game.turn]
            user = seat.player.user if seat.player else None
            if _wants_mail(user):
                with writing_in(user.language):
                    others = [seat_label(other) for other in table.seats if other is not seat]
                context = {
                    "game_id": str(game.id),
                    "round": game.round_number,
                    "rounds": len(game.hand_sizes),
                    "others": others,
                    "deadline_at": game.deadline and game.deadline.isoformat(),
                }
                queue_mail(user, OutgoingMail.Kind.YOUR_TURN, context)
