"""Sentences for a screen, in place of the stock messages of Django and DRF.

Those are written for programmers. A client gets these instead with the header `Prefer: labels`.
"""

import re
from functools import cache

from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core import validators
from django.db import models
from django.utils.translation import get_language
from rest_framework import exceptions, fields, serializers

from games.codes import Code
from games.refusals import Refusal
from games.sentences import Audience, Sentence

_FILL_IN = Sentence("This cannot be left empty.")
_RELOAD = Sentence("The server did not understand this page's request. Reload it and try again.")
_BY_CODE = {
    Code.REQUIRED: _FILL_IN,
    Code.NULL: _FILL_IN,
    Code.BLANK: _FILL_IN,
    Code.EMPTY: _FILL_IN,
    Code.INVALID_CHOICE: Sentence("Pick one of the choices on offer."),
    Code.MAX_STRING_LENGTH: Sentence("That number is too long."),
    Code.NULL_CHARACTERS_NOT_ALLOWED: Sentence("That text holds a character that cannot be kept."),
    Code.NOT_AUTHENTICATED: Sentence("You need to log in first."),
    Code.AUTHENTICATION_FAILED: Sentence("You have been logged out."),
    Code.PERMISSION_DENIED: Sentence("That is not open to your account."),
    Code.NOT_FOUND: Sentence("That is not there, or it is private."),
}
_EMAIL = Sentence("That is not an email address. One looks like ana@example.org.")
_USERNAME = Sentence("A username has no spaces: only letters, digits and @ . + - _")
_WHOLE_NUMBER = Sentence("Give a whole number.")


@cache
def _stock_messages(language: str | None) -> list[tuple[re.Pattern[str], Sentence | None]]:
    """A pattern for each stock message, with its replacement if the code does not decide that.

    Our own validators raise the same codes with better sentences, so only the text tells which
    are the libraries'.
    """
    particular = [
        (fields.EmailField.default_error_messages["invalid"], _EMAIL),
        (validators.EmailValidator.message, _EMAIL),
        (UnicodeUsernameValidator.message, _USERNAME),
        (fields.IntegerField.default_error_messages["invalid"], _WHOLE_NUMBER),
        (fields.DateField.default_error_messages["invalid"], Sentence("That is not a date.")),
        (fields.TimeField.default_error_messages["invalid"], Sentence("That is not a time.")),
        (
            fields.UUIDField.default_error_messages["invalid"],
            Sentence("The link that led here is damaged or incomplete."),
        ),
    ]
    others = [validators.ProhibitNullCharactersValidator.message]
    for kind in (*vars(serializers).values(), *vars(exceptions).values(), models.Field):
        others += getattr(kind, "default_error_messages", {}).values()
        others += [kind.default_detail] if hasattr(kind, "default_detail") else []
    return [
        (re.compile(".*".join(map(re.escape, re.split(r"\{\w+\}", str(text)))), re.S), instead)
        for text, instead in (*particular, *((text, None) for text in others))
    ]


def screen_text(problem: Refusal) -> str:
    text = problem.text(Audience.SCREEN)
    for pattern, instead in _stock_messages(get_language()):
        if pattern.fullmatch(text):
            return (instead or _by_code(problem, text)).text(Audience.SCREEN)
    return text


def _by_code(problem: Refusal, stock: str) -> Sentence:
    limit = problem.sentence.values.get(problem.code)
    if limit is None:
        return _BY_CODE.get(problem.code, _RELOAD)
    of_text = str(fields.CharField.default_error_messages.get(problem.code, ""))
    is_text = stock == of_text.format_map({problem.code: limit})
    match problem.code:
        case Code.MIN_VALUE:
            return Sentence("Give a number of at least %(limit)s.", limit=limit)
        case Code.MAX_VALUE:
            return Sentence("Give a number of at most %(limit)s.", limit=limit)
        case Code.MIN_LENGTH if is_text:
            return Sentence("That is too short. Use at least %(limit)s characters.", limit=limit)
        case Code.MAX_LENGTH if is_text:
            return Sentence("That is too long. Use at most %(limit)s characters.", limit=limit)
        case Code.MIN_LENGTH:
            return Sentence("That list needs at least %(limit)s.", limit=limit)
    return Sentence("That list has room for at most %(limit)s.", limit=limit)
