"""Creating something once, however often the request is retried."""

import hashlib
import json
from collections.abc import Callable
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.codes import Code
from games.models import IdempotencyKey
from games.refusals import Conflict
from games.sentences import Sentence
from players.models import Player
from players.steps import delete_in_steps

KEY_LIFETIME = timedelta(days=7)


def create_once(
    player: Player, key: str | None, request: object, create: Callable[[], UUID]
) -> UUID:
    """Call `create`, unless this player has already made this request under this key."""
    if key is None:
        return create()
    fingerprint = hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()
    with transaction.atomic():
        # A concurrent retry waits here, on the unique constraint, until the first one commits.
        known, _ = IdempotencyKey.objects.get_or_create(
            player=player, key=key, defaults={"fingerprint": fingerprint}
        )
        if known.fingerprint != fingerprint:
            raise Conflict(
                Code.IDEMPOTENCY_KEY_REUSED,
                Sentence("This Idempotency-Key was used for a different request. Use a new key."),
            )
        if known.created_id is None:
            known.created_id = create()
            known.save(update_fields=["created_id"])
        return known.created_id


def forget_old_keys() -> None:
    delete_in_steps(IdempotencyKey.objects.filter(created_at__lt=timezone.now() - KEY_LIFETIME))
