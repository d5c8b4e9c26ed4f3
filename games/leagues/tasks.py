from celery import shared_task

from games.leagues.ratings import update_stale_ratings


@shared_task(name="leagues.update_ratings")
def update_ratings() -> None:
    update_stale_ratings()
