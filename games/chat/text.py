"""Checking what people write. It is stored and sent as plain text, never as markup."""

import re

from games.codes import Code
from games.refusals import Refusal
from games.sentences import Sentence
from players.folding import has_control_characters, has_visible_character

MESSAGE_LENGTH = 300
NOTE_LENGTH = 1000

# Python counts an emoji that is newer than its own Unicode tables as unassigned.
_EMOJI = re.compile("[\U0001f300-\U0001faff]")


def one_line(text: str, field: str) -> str:
    """The text with single spaces. The joiners that emoji and some scripts need are kept."""
    line = " ".join(text.split())
    if has_control_characters(line):
        message = Sentence("The text holds a control character, or one that reverses writing.")
        raise Refusal(Code.INVALID, message, field)
    return line


def message_text(text: str) -> str:
    line = one_line(text, "text")
    if not (has_visible_character(line) or _EMOJI.search(line)):
        message = Sentence("A message needs at least one visible character.")
        raise Refusal(Code.BLANK, message, "text")
    return line
