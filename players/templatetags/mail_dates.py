"""A queued mail's context is JSON, so its dates are text until the template formats them."""

from datetime import datetime

from django import template

register = template.Library()


@register.filter
def from_iso(text: str) -> datetime:
    return datetime.fromisoformat(text)
