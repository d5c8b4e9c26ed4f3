"""A member's objection to a result in their name."""

from django.utils import timezone

from games.leagues.models import Result


def settle_disputes(result: Result) -> None:
    """The result was voided or corrected, which answers whoever objected to it."""
    result.disputes.filter(settled_at=None).update(settled_at=timezone.now())
