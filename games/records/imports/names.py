"""Names in a file that may be misspellings. They are pointed out, and merged only on request."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from django.core.exceptions import ValidationError

from games.records.reading import Problem, ReadGame
from players.folding import fold
from players.names import validate_name

MOST_SUGGESTIONS = 100
# Shorter names that differ by a letter, such as Jan and Jon, are mostly different people.
SHORTEST_TO_MISSPELL = 4


def read_same(pairs: Sequence[str]) -> dict[str, str]:
    """Pairs such as "Cloé=Chloé", as a mapping."""
    same = {}
    for pair in pairs:
        written, _, meant = (" ".join(part.split()) for part in pair.partition("="))
        if not written or not meant:
            raise ValidationError('Write two names as "written=meant".', code="invalid")
        validate_name(meant)
        same[written] = meant
    return same


def rename(games: Sequence[ReadGame], same: Mapping[str, str]) -> Iterator[Problem]:
    """Replace each name that is a key of `same` by its value."""
    replacements = {fold(written): meant for written, meant in same.items()}
    used = set()
    for game in games:
        for seat in game.sheet.seats:
            if (key := fold(seat.name)) in replacements:
                seat.name = replacements[key]
                used.add(key)
        names = [fold(seat.name) for seat in game.sheet.seats]
        if len(set(names)) < len(names):
            message = "Two players of this game would get the same name. Check --same."
            yield Problem("error", "duplicate_name", message, game.worksheet, game.line)
    for written in same:
        if fold(written) not in used:
            yield Problem(
                "warning", "unused_name", f'--same names "{written}", but the file does not.'
            )


def near_matches(games: Sequence[ReadGame], known: Sequence[str]) -> Iterator[Problem]:
    """For each new name, a similar one that it never shares a table with."""
    spelling = {fold(name): name for name in known}
    tables: defaultdict[str, set[int]] = defaultdict(set)
    for index, game in enumerate(games):
        for seat in game.sheet.seats:
            spelling.setdefault(key := fold(seat.name), seat.name)
            tables[key].add(index)
    stored = set(map(fold, known))
    by_pattern: dict[str, str] = {}
    suggested = 0
    # The stored and the common names come first, so that the rarer one is taken for the slip.
    for key in sorted(spelling, key=lambda key: (key not in stored, -len(tables[key]))):
        similar = [by_pattern.setdefault(pattern, key) for pattern in _patterns(key)]
        meant = next(
            (other for other in similar if other != key and tables[key].isdisjoint(tables[other])),
            None,
        )
        if meant and key not in stored and (suggested := suggested + 1) <= MOST_SUGGESTIONS:
            game, pair = games[min(tables[key])], (spelling[key], spelling[meant])
            message = '"{0}" looks like "{1}". They are kept apart; --same "{0}={1}" merges them.'
            yield Problem(
                "warning", "similar_name", message.format(*pair), game.worksheet, game.line
            )


def _patterns(name: str) -> list[str]:
    """Names that are one slip apart share one of these, which avoids comparing every pair."""
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", name) if sign.isalnum())
    if len(bare) < SHORTEST_TO_MISSPELL:
        return [bare] if bare else []
    shortened = [bare[:at] + bare[at + 1 :] for at, sign in enumerate(bare[:20]) if sign.isalpha()]
    return [bare, *shortened]
