from celery import shared_task
from django.core.management import call_command

from games.idempotency import forget_old_keys
from players.tokens import forget_expired_tokens


@shared_task(name="ohhell.tidy")
def tidy() -> None:
    """Delete what has expired."""
    forget_old_keys()
    forget_expired_tokens()
    call_command("clearsessions")
