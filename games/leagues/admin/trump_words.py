"""A trump as an organiser types it."""

from games.admin.labels import trump_label, trump_sign
from games.records.sheets.headings import read_trump
from games.rules.catalogue import OPTION_NAMED
from games.rules.options import NO_TRUMP
from players.folding import fold


def parse_trump(text: str) -> str | None:
    """A suit, `TURNED` or `NO_TRUMP`, from its label or from any word that a file may use."""
    # A phone adds a selector to a suit's sign, to draw it in colour.
    if not (word := fold(text.replace("\ufe0f", ""))):
        return None
    for trump in OPTION_NAMED["trumps"].choices:
        if word in map(fold, (trump, trump_label(trump), trump_sign(trump))):
            return trump
    # A file's reader takes any run of signs for its first.
    if len(word) > 1 and not any(map(str.isalpha, word)):
        return None
    suit = read_trump(text.strip())
    return NO_TRUMP if suit == "" else suit
