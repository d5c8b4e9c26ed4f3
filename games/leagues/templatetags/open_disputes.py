"""The open disputes of an organiser's clubs, for the admin's index."""

from django import template
from django.db.models import QuerySet
from django.http import HttpRequest

from games.leagues.models import Dispute
from players.club_admin import scoped_admin

register = template.Library()

SHOWN = 10


@register.simple_tag
def open_disputes(request: HttpRequest) -> QuerySet[Dispute]:
    own = scoped_admin(Dispute).choices(request)
    return own.filter(settled_at=None).order_by("created_at")[:SHOWN]
