"""Filters that show stored values in the reader's language."""

from datetime import date, datetime

from django import template
from django.utils.formats import date_format

from games import own_reasons, sentences
from players import deleted_name

register = template.Library()
register.filter("shown_reason", own_reasons.shown_reason)
register.filter("shown_name", deleted_name.shown_name)


@register.filter
def reported_day(day: str | None) -> str:
    """A date of an import's report, as that report's sentences write it."""
    return sentences.forms.day(date.fromisoformat(day)) if day else ""


@register.filter(expects_localtime=True)
def with_zone(moment: datetime) -> str:
    return f"{date_format(moment)}, {date_format(moment, 'H:i T')}"
