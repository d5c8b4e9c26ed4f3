"""How names are compared and checked, without Django."""

import unicodedata

from games.sentences import Sentence

NAME_LENGTH = 64
# These reverse the text that follows them, and so could disguise a name or garble a page.
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_BLANK_LETTERS = set("\u115f\u1160\u2800\u3164\uffa0")


def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def tidy_name(name: str) -> str:
    return " ".join(name.split())


def name_fault(name: str) -> Sentence | None:
    """Why this cannot be a name, if it cannot."""
    if len(name) > NAME_LENGTH:
        return Sentence("A name has at most %(max_length)s characters.", max_length=NAME_LENGTH)
    if has_control_characters(name):
        return Sentence("A name is one line, without control characters.")
    if not has_visible_character(name):
        return Sentence("A name needs at least one visible character.")
    return None


def has_control_characters(text: str) -> bool:
    categories = {unicodedata.category(character) for character in text}
    directions = {unicodedata.bidirectional(character) for character in text}
    return bool(categories & {"Cc", "Cs", "Zl", "Zp"} or directions & _DIRECTION_OVERRIDES)


def has_visible_character(text: str) -> bool:
    return any(unicodedata.category(sign)[0] in "LNPS" for sign in set(text) - _BLANK_LETTERS)
