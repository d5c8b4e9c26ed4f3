"""Names in a file that may be misspellings. They are pointed out, and merged only on request."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.codes import Code
from games.records.import_options import SAME
from games.records.reading import Problem, ReadGame
from games.records.sheet import MAX_ROUNDS, Sheet
from games.sentences import Sentence
from players.folding import fold, tidy_name
from players.names import validate_name

MOST_SUGGESTIONS = 100
# Shorter names that differ by a letter, such as Jan and Jon, are mostly different people.
SHORTEST_TO_MISSPELL = 4


def read_same(pairs: Sequence[str]) -> dict[str, str]:
    """Pairs such as "Cloé=Chloé", as a mapping."""
    same = {}
    for pair in pairs:
        written, _equals, meant = map(tidy_name, pair.partition("="))
        if not written or not meant:
            raise ValidationError(_('Write two names as "written=meant".'), code=Code.INVALID)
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
        if not _merge_namesakes(game.sheet):
            message = Sentence(
                "Two players of this game would get the same name. Check the option %(option)s.",
                option=SAME.term,
            ).on_screen(
                Sentence("Two players of this game would be one member. Check the names below.")
            )
            yield game.problem("error", Code.DUPLICATE_NAME, message)
    for written in same:
        if fold(written) not in used:
            message = Sentence(
                'The option %(option)s names "%(name)s", but the file does not.',
                option=SAME.term,
                name=written,
            )
            yield Problem("warning", Code.UNUSED_NAME, message)


def _merge_namesakes(sheet: Sheet) -> bool:
    """Join the columns of one name, which fails if they ever play the same round."""
    names = [fold(seat.name) for seat in sheet.seats]
    for extra in reversed(range(len(names))):
        if (kept := names.index(names[extra])) == extra:
            continue
        if not _rounds_of(sheet, kept).isdisjoint(_rounds_of(sheet, extra)):
            return False
        renumbered = {
            at: kept if at == extra else at - (at > extra) for at in range(len(sheet.seats))
        }
        sheet.seats[kept].away &= sheet.seats.pop(extra).away
        for round in sheet.rounds:
            entry = round.entries.pop(extra)
            round.entries[kept] = round.entries[kept] or entry
            round.dealer = None if round.dealer is None else renumbered[round.dealer]
        for adjustment in sheet.adjustments:
            adjustment.seat = renumbered[adjustment.seat]
        sheet.seating = [renumbered[seat] for seat in sheet.seating if seat != extra]
        sheet.first_dealer = renumbered[sheet.first_dealer]
    return True


def _rounds_of(sheet: Sheet, seat: int) -> set[int]:
    """A game of totals only counts as one round, which everyone played."""
    return (
        {at for at, round in enumerate(sheet.rounds) if round.entries[seat]}
        if sheet.rounds
        else {0}
    )


def near_matches(games: Sequence[ReadGame], known: Sequence[str]) -> Iterator[Problem]:
    for written, meant, game in islice(similar_names(games, known), MOST_SUGGESTIONS):
        message = Sentence(
            '"%(name)s" looks like "%(other)s". They are kept apart; %(option)s merges them.',
            name=written,
            other=meant,
            option=SAME.set_to(f'"{written}={meant}"'),
        )
        yield game.problem("warning", Code.SIMILAR_NAME, message)


def similar_names(
    games: Sequence[ReadGame], known: Sequence[str]
) -> Iterator[tuple[str, str, ReadGame]]:
    """Each new name, a similar one that it never plays a round with, and its first game."""
    spelling = {fold(name): name for name in known}
    first_game: dict[str, ReadGame] = {}
    rounds: defaultdict[str, set[int]] = defaultdict(set)
    for index, game in enumerate(games):
        for number, seat in enumerate(game.sheet.seats):
            spelling.setdefault(key := fold(seat.name), seat.name)
            first_game.setdefault(key, game)
            rounds[key].update(index * MAX_ROUNDS + at for at in _rounds_of(game.sheet, number))
    stored = set(map(fold, known))
    by_pattern: dict[str, str] = {}
    # Stored and common names come first, so that the rarer name is taken for the misspelling.
    for key in sorted(spelling, key=lambda key: (key not in stored, -len(rounds[key]))):
        similar = [by_pattern.setdefault(pattern, key) for pattern in _patterns(key)]
        meant = next(
            (other for other in similar if other != key and rounds[key].isdisjoint(rounds[other])),
            None,
        )
        if meant and key not in stored:
            yield spelling[key], spelling[meant], first_game[key]


def _patterns(name: str) -> list[str]:
    """Names that are one typo apart share one of these, which avoids comparing every pair."""
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", name) if sign.isalnum())
    if len(bare) < SHORTEST_TO_MISSPELL:
        return [bare] if bare else []
    shortened = [bare[:at] + bare[at + 1 :] for at, sign in enumerate(bare[:20]) if sign.isalpha()]
    return [bare, *shortened]
