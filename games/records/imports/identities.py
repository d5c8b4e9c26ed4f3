"""Working out who a file's names are, from what is given, remembered and stored."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from games.codes import Code
from games.records.import_options import SAME
from games.records.imports.cast import MatchedBy, person_of
from games.records.imports.memory import Match
from games.records.imports.names import resembles
from games.records.imports.outcome import Outcome
from games.records.imports.outlines import Person
from games.records.imports.pairing import Pairing
from games.records.imports.stored_games import StoredGame
from games.sentences import Sentence
from players.roster import Roster


def identify_and_pair(
    outcome: Outcome, roster: Roster, remembered: Mapping[str, Match], stored: Sequence[StoredGame]
) -> Pairing:
    """Names help to pair games, and paired games tell who a name is, so this does both."""
    cast = outcome.cast
    for key in cast.people:
        cast.look_up(key, roster)
    contested = _match_as_remembered(outcome, roster, remembered)
    cast.match_as_given(outcome.options.same, roster)
    for key in [key for key, by in cast.matched_by.items() if by == MatchedBy.REMEMBERED]:
        if cast.shares_a_round(key, cast.people[key]):
            cast.look_up(key, roster)
    pairing, before = Pairing(outcome, stored), dict(cast.people)
    for key in contested - _borne_out(outcome, pairing):
        if cast.matched_by.get(key) == MatchedBy.REMEMBERED:
            cast.look_up(key, roster)
    _match_by_games(outcome, pairing, roster, remembered)
    return pairing if cast.people == before else Pairing(outcome, stored)


def _match_as_remembered(
    outcome: Outcome, roster: Roster, remembered: Mapping[str, Match]
) -> set[str]:
    """Returns the names that someone else has come to have since."""
    cast, contested = outcome.cast, set()
    for key in cast.people.keys() & remembered.keys():
        person, by_name = person_of(remembered[key].entry, roster), cast.people[key].player_id
        if person.player_id != by_name:
            cast.match(key, person, MatchedBy.REMEMBERED)
            if by_name is not None and not remembered[key].overrules:
                contested.add(key)
    return contested


def _borne_out(outcome: Outcome, pairing: Pairing) -> set[str]:
    """The remembered names whose player sits in a stored game that the file has under that name."""
    cast = outcome.cast
    return {
        cast.folded[name]
        for at, stored in pairing.pairs.items()
        for name in outcome.outlines[at].names
        if cast.folded[name] in cast.matched_by
        and any(person.player_id == cast[name].player_id for person in stored.people)
    }


def _match_by_games(
    outcome: Outcome, pairing: Pairing, roster: Roster, remembered: Mapping[str, Match]
) -> None:
    """An unknown name above someone's stored results is that person."""
    cast = outcome.cast
    votes: defaultdict[str, Counter[Person]] = defaultdict(Counter)
    written_before = set()
    for at, stored in pairing.pairs.items():
        outline = outcome.outlines[at]
        if all(cast[name].player_id for name in outline.names):
            continue
        for key, person in pairing.likeness.strangers(at, stored).items():
            if (
                key not in cast.matched_by
                and key in cast.people
                and person.player_id in roster.names
            ):
                votes[key][person] += 1
                if outline.key == stored.key:
                    written_before.add(key)
    for key, counted in votes.items():
        ((person, games),) = counted.most_common(1)
        if 2 * games <= counted.total() or cast.shares_a_round(key, person):
            continue
        spellings = [k for k, m in remembered.items() if m.entry.player.id == person.player_id]
        is_alike = any(resembles(key, each) for each in (person.key, *spellings))
        has_gone = all(other.key != person.key for other in cast.people.values())
        if key in written_before:
            cast.match(key, person, MatchedBy.GAMES)
        elif has_gone and (is_alike or games > 1):
            cast.match(key, person, MatchedBy.GAMES)
            warning = _recognised(cast.spellings[key], person.name)
            first_game = cast.first_game(key)
            outcome.reading.problems.append(
                first_game.problem("warning", Code.RECOGNISED_NAME, warning)
            )
        elif has_gone or is_alike:
            cast.suggestions[key] = person.name


def _recognised(name: str, other: str) -> Sentence:
    return Sentence(
        '"%(name)s" has the stored results of "%(other)s", and is taken to be them. '
        "If it is someone else, use %(option)s.",
        name=name,
        other=other,
        option=SAME.set_to(f'"{name}={name}"'),
    )
