"""The client's share of a catalogue, as a module for `i18n.js`."""

import ast
import json
import re
from collections.abc import Collection

from django.utils.translation.trans_real import translation
from django.views.i18n import JavaScriptCatalog

_STRING = r"""\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
# A compiled catalogue does not say where a message is used. A test holds this equal to xgettext.
_CALL = re.compile(rf"\b(?:n?gettext\({_STRING}|pgettext\({_STRING},{_STRING})")


def messages_in(source: str) -> set[str]:
    """The catalogue's keys for a module's calls."""
    calls = _CALL.findall(source)
    return {"\x04".join(ast.literal_eval(text) for text in call if text) for call in calls}


def catalogue_module(language: str, keys: Collection[str]) -> bytes:
    view = JavaScriptCatalog()
    view.translation = translation(language)
    own = {key: text for key, text in view.get_catalog().items() if key in keys and text != key}
    catalogue = json.dumps(own, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    plural = view.get_plural() or "n != 1"
    return f"export const catalog={catalogue},pluralidx=n=>Number({plural});\n".encode()
