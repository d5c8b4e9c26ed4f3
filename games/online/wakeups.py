"""Getting a worker to look at a game. A message may be lost; `Game.wake_at` never is."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.broker import send_task
from games.models import Game
from games.online.uptime import PULSE
from games.tables import Table

# If no worker has acted by then, the sweeper assumes that the task was lost and sends it again.
RESEND_AFTER = timedelta(seconds=2)
SWEEP_LIMIT = 500


def schedule_wake_up(table: Table) -> None:
    """Set when a changed game next needs a worker. For a bot's turn, send a task on commit."""
    game = table.game
    if game.lapses_at or game.auto_at:
        game.wake_at = game.lapses_at or game.auto_at
    elif game.turn is not None and table.seats[game.turn].bot:
        game.wake_at = timezone.now() + RESEND_AFTER
        transaction.on_commit(lambda: _wake(game.id))
    else:
        # A deadline counts once a pulse after it has shown that the server was up.
        game.wake_at = game.deadline + 1.5 * PULSE if game.deadline else None


def sweep(queued_at: datetime | None = None) -> None:
    """Call a worker to every game that was overdue when this sweep joined the queue.

    The sweep has waited in the same queue as the games' tasks, so those sent before it have been
    taken or lost. Later ones may still be waiting, and sending them again would only add to the
    backlog. So a game has about one task in the queue, however far behind the workers are.
    """
    now = timezone.now()
    due = Game.objects.filter(wake_at__lte=min(queued_at or now, now)).order_by("wake_at")
    if not due.exists():
        return
    with transaction.atomic():
        claimed = due.select_for_update(skip_locked=True, no_key=True)
        game_ids = list(claimed.values_list("id", flat=True)[:SWEEP_LIMIT])
        Game.objects.filter(id__in=game_ids).update(wake_at=now + RESEND_AFTER)
    for game_id in game_ids:
        _wake(game_id)


def _wake(game_id: UUID) -> None:
    send_task("games.advance", str(game_id))
