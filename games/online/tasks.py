"""None of these retries: what fails stays due, and the sweeper calls again."""

import logging
from datetime import UTC, datetime
from uuid import UUID

from celery import shared_task
from django.db import InterfaceError, OperationalError

from games.online import alerts, automatic, compaction, wakeups

logger = logging.getLogger(__name__)


@shared_task(name="games.advance")
def advance(game_id: str) -> None:
    try:
        automatic.advance(UUID(game_id))
    except (OperationalError, InterfaceError) as error:
        logger.warning("game=%s waits for the database: %s", game_id, error)
    except Exception:
        logger.exception("game=%s could not be advanced", game_id)


@shared_task(name="games.sweep")
def sweep() -> None:
    sent_at = sweep.request.get("sent_at")
    try:
        wakeups.sweep(datetime.fromtimestamp(sent_at, UTC) if sent_at else None)
        alerts.send_due_alerts()
    except (OperationalError, InterfaceError) as error:
        logger.warning("The sweeper waits for the database: %s", error)


@shared_task(name="games.compact")
def compact() -> None:
    compaction.compact_due_games()
