from uuid import UUID

from celery import shared_task

from games.online import automatic, wakeups


@shared_task(name="games.advance")
def advance(game_id: str) -> None:
    automatic.advance(UUID(game_id))


@shared_task(name="games.sweep")
def sweep() -> None:
    wakeups.sweep()
