"""The client's share of a catalogue, as a module for `i18n.js`."""

import ast
import json
import re
from collections.abc import Collection
from functools import cache

from django.utils.translation.trans_real import translation
from django.views.i18n import JavaScriptCatalog

_STRING = r"""\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
# A compiled catalogue does not say where a message is used. A test holds this equal to xgettext.
_CALL = re.compile(rf"\b(?:n?gettext\({_STRING}|pgettext\({_STRING},{_STRING})")


def messages_in(source: str) -> set[str]:
    """The catalogue's keys for a module's calls."""
    calls = _CALL.findall(source)
    return {"\x04".join(ast.literal_eval(text) for text in call if text) for call in calls}


def _view_of(language: str) -> JavaScriptCatalog:
    view = JavaScriptCatalog()
    view.translation = translation(language)
    return view


@cache
def _entries(language: str) -> dict[str, str | list[str]]:
    return dict(_view_of(language).get_catalog())


def translations_of(language: str, keys: Collection[str]) -> dict[str, str | list[str]]:
    """A plural is a list of its forms. A message that stays as it is has no entry."""
    entries = _entries(language)
    return {key: entries[key] for key in keys if entries.get(key, key) != key}


def catalogue_module(language: str, keys: Collection[str]) -> bytes:
    own = translations_of(language, keys)
    catalogue = json.dumps(own, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    plural = _view_of(language).get_plural() or "n != 1"
    return f"export const catalog={catalogue},pluralidx=n=>Number({plural});\n".encode()
