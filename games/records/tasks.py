from celery import shared_task

from games.records.imports.jobs import run_due_imports
from games.records.reviews import review_a_round


@shared_task(name="games.run_imports")
def run_imports() -> None:
    run_due_imports()


@shared_task(name="games.review")
def review() -> None:
    review_a_round()
