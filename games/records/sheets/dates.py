"""Dates, in English, Dutch, French and German.

dateutil's parser is not used: it fills in missing parts, and swaps day and month unasked.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime, time
from functools import cached_property, lru_cache
from typing import NamedTuple

from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from games.codes import Code
from games.records.import_options import DATE_ORDER
from games.records.sheets.numbers import plain_number
from games.records.sheets.problems import Unreadable, excerpt
from games.sentences import Sentence
from players.folding import fold


def _numbered(names: str, first: int) -> dict[str, int]:
    groups = enumerate(names.split(","), first)
    return {name: number for number, group in groups for name in group.split()}


_MONTHS = _numbered(
    "jan january januari, feb february februari, mar march mrt maa maart, apr april, may mei,"
    "jun june juni, jul july juli, aug august augustus, sep sept september,"
    "oct october okt oktober, nov november, dec december",
    1,
) | _numbered(
    "janv janvier januar janner, fev fevr fevrier februar, mars marz maerz mrz, avr avril, mai,"
    "juin, juil juill juillet, aou aout, septembre, octobre, novembre, decembre dez dezember",
    1,
)
_WEEKDAYS = _numbered(
    "mon monday ma maandag, tue tues tuesday di dinsdag, wed wednesday wo woensdag,"
    "thu thur thurs thursday do donderdag, fri friday vr vrijdag, sat saturday za zaterdag,"
    "sun sunday zo zondag",
    0,
)
_FRENCH_AND_GERMAN_WEEKDAYS = _numbered(
    "lundi lun. montag mo, mardi mar. dienstag, mercredi mer. mittwoch mi, jeudi jeu. donnerstag,"
    "vendredi ven. freitag fr, samedi sam. samstag sonnabend sa, dimanche dim. sonntag so",
    0,
)
# Short ones are also words and names ("so", "Sam", "jeu"), so they count only where a date has one.
_FRENCH_OR_GERMAN_WEEKDAY = re.compile(r"[a-z]{5,}|^[a-z]{3}\.(?=,? ?\d)|^[a-z]{2}(?=[., ]*\d)")
_MONTH = rf"(?P<m>{'|'.join(_MONTHS)})"
_DAY = r"(?P<d>\d\d?)(?:st|nd|rd|th|ste|de|er|e)?"
_YEAR = r"'?(?P<y>\d{4}|\d\d)(?!\d)"
_NAMED = [
    re.compile(rf"(?<!\d){_DAY}[-./ ]*(?:of )?{_MONTH}[-./, ]*{_YEAR}"),
    re.compile(rf"\b{_MONTH}[-./ ]*{_DAY}[-./, ]+{_YEAR}"),
    re.compile(rf"(?<!\d)(?P<y>\d{{4}})[-./ ]+{_MONTH}[-./ ]+{_DAY}(?!\d)"),
]
_DIGITS = re.compile(r"(?<!\d)(\d{4}|\d\d?) ?([-./]) ?(\d\d?) ?\2 ?'?(\d{4}|\d\d?)(?!\d)")
_COMPACT = re.compile(r"((?:19|20)\d\d)()(\d\d)(\d\d)")
_TIME = re.compile(
    r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?: ?([ap])\.?m\b\.?)?"
    r"(?: ?(?:z\b|utc|[-+]\d\d:?\d\d))?"
)


class Moment(NamedTuple):
    day: date | None = None
    clock: time | None = None
    unreadable: str = ""
    """The text of a date that was refused, which still tells one game from another."""


class Mention(NamedTuple):
    """A date in a text."""

    days: dict[str, date]
    """By the order that gives it, or under "" where the spelling leaves no choice."""
    clock: time | None
    short_year: bool = False


def read_time(text: str) -> time | None:
    if not (found := _TIME.search(text[:200].lower())):
        return None
    hour = int(found[1]) % 12 + 12 * (found[4] == "p") if found[4] else int(found[1])
    with suppress(ValueError):
        return time(hour, int(found[2]), int(found[3] or 0))
    return None


def mention(text: str) -> Mention | None:
    return _mention(text) if 5 < len(text) <= 300 else None


@lru_cache(maxsize=4096)
def _mention(text: str) -> Mention | None:
    text = _without_accents(fold(text)).replace("\u2013", "-")
    clock, text = read_time(text), _TIME.sub(" ", text)
    short_year = False
    if digits := _DIGITS.search(text) or _COMPACT.fullmatch(text):
        a, _, b, c = digits.groups()
        parts = {"": (a, b, c)}
        if len(a) < 4:
            parts = {"dmy": (c, b, a), "mdy": (c, a, b)}
            if short_year := len(c) < 4:
                parts["ymd"] = (a, b, c)
    elif named := next(filter(None, (spelling.search(text) for spelling in _NAMED)), None):
        parts = {"": (named["y"], str(_MONTHS[named["m"]]), named["d"])}
    else:
        return None
    days = {order: day for order, part in parts.items() if (day := _day(*part))}
    weekdays = _weekdays(text)
    fitting = {order: day for order, day in days.items() if day.weekday() in weekdays}
    return Mention(fitting or days, clock, short_year)


def _without_accents(text: str) -> str:
    """Only those of months, so that "zó" does not become the Dutch for Sunday."""
    return re.sub("[äéû]", lambda letter: unicodedata.normalize("NFD", letter[0])[0], text)


def _weekdays(text: str) -> set[int]:
    for names, words in (
        (_WEEKDAYS, re.findall("[a-z]+", text)),
        (_FRENCH_AND_GERMAN_WEEKDAYS, _FRENCH_OR_GERMAN_WEEKDAY.findall(text)),
    ):
        if found := {names[word] for word in words if word in names}:
            return found
    return set()


def _day(year: str, month: str, day: str) -> date | None:
    number = int(year) + (0 if len(year) != 2 else 1900 if int(year) > 68 else 2000)
    with suppress(ValueError):
        return date(number, int(month), int(day)) if 1900 <= number < 2200 else None
    return None


def serial(text: str, from_1904: bool = False) -> Moment | None:
    """A spreadsheet's day number, from 1954 to 2064: smaller numbers are no dates."""
    written = re.fullmatch(r"\d{5}[.,]\d+", text)
    days = float(text.replace(",", ".")) if written else plain_number(text)
    if days is None or not 20_000 <= days <= 60_000:
        return None
    moment = from_excel(round(days * 86_400) / 86_400, MAC_EPOCH if from_1904 else WINDOWS_EPOCH)
    assert isinstance(moment, datetime)
    return Moment(moment.date(), moment.time() if days % 1 else None)


def is_date(text: str) -> bool:
    return bool(mention(text) or serial(text))


class Calendar:
    """Reads one file's dates. Its unambiguous dates settle the order of day and month."""

    def __init__(
        self, order: str | None, texts: Callable[[], Iterable[str]], from_1904: bool = False
    ) -> None:
        self._asked, self._texts, self._from_1904 = order, texts, from_1904

    @cached_property
    def _order_in_file(self) -> str | None:
        mentions = filter(None, map(mention, self._texts()))
        choices = (found.days.keys() & {"dmy", "mdy"} for found in mentions)
        orders = {order for choice in choices if len(choice) == 1 for order in choice}
        return orders.pop() if len(orders) == 1 else None

    def read(self, text: str) -> Moment:
        if not (found := mention(text)):
            if moment := serial(text, self._from_1904):
                return moment
            message = Sentence(
                '"%(text)s" is not a date with a day, a month and a year. Write it as 2026-03-14.',
                text=excerpt(text),
            )
            raise Unreadable(Code.NOT_A_DATE, message)
        # Programs write midnight where they mean no time at all.
        return Moment(
            self._choose(text, found.days), None if found.clock == time() else found.clock
        )

    def _choose(self, text: str, days: dict[str, date]) -> date:
        if day := days.get("") or days.get(self._asked or ""):
            return day
        if self._asked and days:
            message = Sentence(
                '"%(text)s" is not a date in the order of %(option)s.',
                text=excerpt(text),
                option=DATE_ORDER.set_to(self._asked),
                order=self._asked,
            )
            raise Unreadable(Code.NOT_A_DATE, message)
        choices = {day for order, day in days.items() if order != "ymd"}
        if len(choices) == 1:
            return choices.pop()
        if not choices:
            message = Sentence('There is no such day as "%(text)s".', text=excerpt(text))
            hint = Sentence(
                "If the year comes first, use %(option)s.", option=DATE_ORDER.set_to("ymd")
            )
            raise Unreadable(Code.NOT_A_DATE, message.then(hint) if days else message)
        if self._order_in_file:
            return days[self._order_in_file]
        message = Sentence(
            '"%(text)s" may be %(first)s or %(second)s, and the other dates in the file do '
            "not settle it. Use %(option)s for the first, or %(other)s for the second.",
            text=excerpt(text),
            first=days["dmy"],
            second=days["mdy"],
            option=DATE_ORDER.set_to("dmy"),
            other=DATE_ORDER.set_to("mdy"),
        )
        raise Unreadable(Code.AMBIGUOUS_DATE, message)
