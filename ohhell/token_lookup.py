"""Finding a token with its user and player, in one query."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone
from knox.models import AuthToken

from games.prepared import Prepared
from players.tokens import valid_tokens


def find_token(digest: str) -> AuthToken | None:
    return next(iter(_tokens(digest, timezone.now())), None)


@Prepared
def _tokens(digest: str, now: datetime) -> QuerySet[AuthToken]:
    return valid_tokens(now).select_related("user__player").filter(digest=digest)
