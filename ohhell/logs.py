"""Redacts cards and tokens from logs. We never log them, but an exception might quote one."""

import logging
import re

from games import sentences

_CARD = re.compile(r"(?<![\w-])[2-9TJQKA][CDHS](?![\w-])")
_TOKEN = re.compile(r"\b[0-9a-f]{64,}\b|(?<=ticket=)[^&\s]+|(?<=token=)[^&\s]+")


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        # An exception that holds a sentence would otherwise be in the request's language.
        with sentences.forms.english():
            text = super().format(record)
        return _CARD.sub("??", _TOKEN.sub("[secret]", text))
