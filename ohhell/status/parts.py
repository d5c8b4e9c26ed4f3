"""The verdict on one part of the server, and what the checks share."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import ngettext

STARTED_AT = timezone.now()


class State(StrEnum):
    OK = "ok"
    PROBLEM = "problem"
    UNKNOWN = "unknown"
    OFF = "off"


@dataclass(frozen=True)
class Verdict:
    state: State
    summary: str
    advice: str = ""


@dataclass(frozen=True)
class Part:
    name: str
    title: str
    state: State
    summary: str
    advice: str


def started_within(period: timedelta) -> bool:
    """What fell due while the server was stopped is no fault, until it has had time to catch up."""
    return timezone.now() - STARTED_AT < period


def time_since(moment: datetime) -> str:
    seconds = max(1, int((timezone.now() - moment).total_seconds()))
    if seconds < 60:
        return ngettext("%(count)s second", "%(count)s seconds", seconds) % {"count": seconds}
    return timesince(moment, depth=1)
