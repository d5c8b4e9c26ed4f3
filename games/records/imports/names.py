"""Names in a file that may be misspellings. They are pointed out, and merged only on request."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice

from games.codes import Code
from games.records.import_options import SAME
from games.records.imports.cast import Cast
from games.records.imports.outlines import Outline
from games.records.reading import Problem
from games.sentences import Sentence
from players.folding import fold

MOST_SUGGESTIONS = 100
# Shorter names that differ by a letter, such as Jan and Jon, are mostly different people.
SHORTEST_TO_MISSPELL = 4
# This bounds the work for a file full of names that are all alike.
_TRIED_PER_PATTERN = 10


def suggest_matches(cast: Cast, outlines: Sequence[Outline], known: Sequence[str]) -> list[Problem]:
    """Add to the cast's suggestions, and warn of each."""
    for key, meant in islice(_similar_names(cast, outlines, known), MOST_SUGGESTIONS):
        cast.suggestions.setdefault(key, meant)
    warnings = []
    for key, meant in cast.suggestions.items():
        message = Sentence(
            '"%(name)s" looks like "%(other)s". They are kept apart; %(option)s merges them.',
            name=cast.spellings[key],
            other=meant,
            option=SAME.set_to(f'"{cast.spellings[key]}={meant}"'),
        )
        warnings.append(cast.first_game(key).problem("warning", Code.SIMILAR_NAME, message))
    return warnings


def _similar_names(
    cast: Cast, outlines: Sequence[Outline], known: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """Each new name, and a similar one that it never plays a round with."""
    spelling = {fold(name): name for name in known}
    stored = set(spelling)
    rounds: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for index, outline in enumerate(outlines):
        for name, played in zip(outline.names, outline.played, strict=True):
            person = cast[name]
            spelling.setdefault(person.key, person.name)
            rounds[person.key][index] = rounds[person.key].get(index, 0) | played

    def rank(key: str) -> tuple[bool, int]:
        return key not in stored, -sum(map(int.bit_count, rounds[key].values()))

    def are_apart(key: str, other: str) -> bool:
        return not any(bits & rounds[other].get(at, 0) for at, bits in rounds[key].items())

    by_pattern: defaultdict[str, list[str]] = defaultdict(list)
    # Stored and common names come first, so that the rarer name is taken for the misspelling.
    for key in sorted(spelling, key=rank):
        patterns = _patterns(key)
        if key in cast.people and key not in stored and key not in cast.matched_by:
            similar = (o for each in patterns for o in by_pattern[each][:_TRIED_PER_PATTERN])
            if meant := next((other for other in similar if are_apart(key, other)), None):
                yield key, spelling[meant]
        for pattern in patterns:
            by_pattern[pattern].append(key)


def _patterns(name: str) -> list[str]:
    """Names that are one typo apart share one of these, which avoids comparing every pair."""
    bare = _bare(name)
    if len(bare) < SHORTEST_TO_MISSPELL:
        return [bare] if bare else []
    shortened = [bare[:at] + bare[at + 1 :] for at, sign in enumerate(bare[:20]) if sign.isalpha()]
    return [bare, *shortened]


def resembles(name: str, other: str) -> bool:
    """For folded names. Far looser than a typo, so it only backs up what the games say."""
    name, other = _bare(name), _bare(other)
    return name in other or other in name or SequenceMatcher(None, name, other).ratio() >= 0.6


def _bare(name: str) -> str:
    return "".join(sign for sign in unicodedata.normalize("NFKD", name) if sign.isalnum())
