"""The "your turn" mail in slow games."""

from django.db import transaction
from django.utils import timezone

from games.models import Game
from games.tables import lock_table
from players.mail import queue_mail
from players.models import OutgoingMail

BATCH = 500


def queue_due_reminders() -> None:
    """Clearing `remind_at` and queueing the mail are one transaction: once a turn."""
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
                    "deadline": game.deadline and f"{game.deadline:%d %B %Y, %H:%M} UTC",
                }
                queue_mail(user, OutgoingMail.Kind.YOUR_TURN, context)
