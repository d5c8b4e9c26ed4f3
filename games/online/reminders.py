"""The "your turn" mail in slow games."""

from django.db import transaction
from django.utils import timezone

from games.models import Game
from games.tables import lock_table
from players.mail import queue_mail
from players.models import OutgoingMail

BATCH = 500


def queue_due_reminders() -> None:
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
            if user is not None and user.email_confirmed and user.turn_mails:
                context = {
                    "game_id": str(game.id),
                    "round": game.round_number,
                    "rounds": len(game.hand_sizes),
                    "others": [other.name for other in table.seats if other is not seat],
                    "deadline_at": game.deadline and game.deadline.isoformat(),
                }
                queue_mail(user, OutgoingMail.Kind.YOUR_TURN, context)
