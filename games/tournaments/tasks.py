from celery import shared_task

from games.tournaments.closing import close_due_tournaments


@shared_task(name="games.close_tournaments")
def close_tournaments() -> None:
    close_due_tournaments()
