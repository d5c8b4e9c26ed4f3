"""Options that cannot go together, or not with the table, and what would work instead."""

from collections.abc import Iterator

from games.rules.cards import DECK
from games.rules.catalogue import OPTION_NAMED, most_cards
from games.rules.options import Rules
from games.rules.scoring import ANDERSON, HOUSE
from games.sentences import Sentence, Term


def conflicts(rules: Rules, seats: int, decks: int) -> Iterator[tuple[str, Sentence]]:
    """Each conflict, with the option to change."""
    yield from _hand_size_conflicts(rules, seats, decks)
    yield from _scoring_conflicts(rules)


def _term(option: str) -> Term:
    return OPTION_NAMED[option].term


def _hand_size_conflicts(rules: Rules, seats: int, decks: int) -> Iterator[tuple[str, Sentence]]:
    most = most_cards(seats, decks)
    if rules.max_cards > most:
        message = Sentence(
            "%(seats)s seats with %(cards)s cards each need more than the %(deck)s cards there "
            "are. With %(seats)s seats, %(field)s can be at most %(most)s.",
            seats=seats,
            cards=rules.max_cards,
            deck=decks * len(DECK),
            field=_term("max_cards"),
            most=most,
        )
        yield "max_cards", message
    if rules.min_cards > rules.max_cards:
        values = {
            "field": _term("min_cards"),
            "other": _term("max_cards"),
            "min_cards": rules.min_cards,
            "max_cards": rules.max_cards,
            "most": min(rules.max_cards, most),
        }
        fault = Sentence("%(field)s (%(min_cards)s) is above %(other)s (%(max_cards)s).", **values)
        if rules.min_cards <= most:
            remedy = Sentence(
                "Set %(field)s to at most %(most)s, or %(other)s to %(min_cards)s.", **values
            )
        else:
            remedy = Sentence("Set %(field)s to at most %(most)s.", **values)
        yield "min_cards", fault.then(remedy)


def _scoring_conflicts(rules: Rules) -> Iterator[tuple[str, Sentence]]:
    scoring = Term(rules.scoring, OPTION_NAMED["scoring"].choices[rules.scoring])
    house = _term("house_scoring")
    if rules.vienna and rules.scoring == ANDERSON:
        message = Sentence(
            "Vienna does not go with %(scoring)s scoring. "
            "Turn %(field)s off, or pick any other scoring.",
            scoring=scoring,
            field=_term("vienna"),
        )
        yield "vienna", message
    if rules.scoring == HOUSE and rules.house_scoring is None:
        message = Sentence(
            "House scoring needs its numbers in %(field)s, such as %(example)s.",
            field=house,
            example='{"made_base": 5, "made_factor": 1, "missed_factor": -1}',
        ).on_screen(Sentence("Fill in at least one number under %(field)s.", field=house))
        yield "house_scoring", message
    if rules.scoring != HOUSE and rules.house_scoring is not None:
        values = {"field": house, "scoring": scoring, "other": _term("scoring")}
        message = Sentence(
            '%(field)s does not apply to %(scoring)s scoring. Set %(other)s to "house", '
            "or leave %(field)s out.",
            **values,
        ).on_screen(
            Sentence(
                "The numbers under %(field)s do not apply to %(scoring)s scoring. "
                "Set %(other)s to House, or empty them.",
                **values,
            )
        )
        yield "house_scoring", message
