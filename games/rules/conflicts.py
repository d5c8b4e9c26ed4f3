"""Options that cannot go together, or not with the table, and what would work instead."""

from collections.abc import Iterator

from games.rules.cards import rank_to_fit
from games.rules.catalogue import OPTION_NAMED
from games.rules.options import Rules
from games.rules.presets import most_cards
from games.rules.scoring import ANDERSON, HOUSE
from games.sentences import Sentence, Term


def conflicts(
    rules: Rules, seats: int, decks: int, *, paper: bool
) -> Iterator[tuple[str, Sentence]]:
    """Each conflict, with the option to change."""
    yield from _hand_size_conflicts(rules, seats, decks, paper=paper)
    yield from _turn_conflicts(rules, seats)
    yield from _deck_conflicts(rules, seats, decks)
    yield from _scoring_conflicts(rules)


def _term(option: str) -> Term:
    return OPTION_NAMED[option].term


def _too_large(rules: Rules, seats: int, decks: int, most: int, option: str) -> Sentence:
    cards, deck = rules.largest_hand, decks * len(rules.deck)
    values = {"seats": seats, "cards": cards, "deck": deck, "field": _term(option), "most": most}
    if seats * cards > deck:
        fault = Sentence(
            "%(seats)s seats with %(cards)s cards each need more than the %(deck)s cards "
            "there are.",
            **values,
        )
    else:
        fault = Sentence("A hand holds at most %(most)s cards.", **values)
    if option == "hand_sizes":
        remedy = Sentence(
            "With %(seats)s seats, no entry of %(field)s can be above %(most)s.", **values
        )
    else:
        remedy = Sentence("With %(seats)s seats, %(field)s can be at most %(most)s.", **values)
    rank = rank_to_fit(seats * cards, decks)
    if cards <= most_cards(seats, decks, rank):
        remedy = remedy.then(
            Sentence("Or set %(other)s to %(rank)s.", other=_term("lowest_rank"), rank=rank)
        )
    return fault.then(remedy)


def _hand_size_conflicts(
    rules: Rules, seats: int, decks: int, *, paper: bool
) -> Iterator[tuple[str, Sentence]]:
    most = most_cards(seats, decks, rules.lowest_rank, paper=paper)
    is_listed = rules.listed_hand_sizes is not None
    if rules.largest_hand > most:
        option = "hand_sizes" if is_listed else "max_cards"
        yield option, _too_large(rules, seats, decks, most, option)
    if rules.min_cards > rules.max_cards and not is_listed:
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


def _turn_conflicts(rules: Rules, seats: int) -> Iterator[tuple[str, Sentence]]:
    if rules.turn_rounds is None:
        return
    option = "turn_per_player" if rules.turn_per_player else "turn_rounds"
    if rules.listed_hand_sizes is not None:
        message = Sentence(
            "%(other)s says every round already. Repeat the round there, and leave %(field)s out.",
            field=_term(option),
            other=_term("hand_sizes"),
        )
    elif rules.sequence in ("up", "down"):
        sequence = OPTION_NAMED["sequence"]
        message = Sentence(
            "Hands that only go up or down never turn. Set %(other)s to %(one)s or %(two)s, "
            "or leave %(field)s out.",
            field=_term(option),
            other=sequence.term,
            one=Term("up_down", sequence.choices["up_down"]),
            two=Term("down_up", sequence.choices["down_up"]),
        )
    elif rules.turn_per_player and rules.turn_rounds != seats:
        message = _only_one_of("turn_per_player", "turn_rounds")
    elif rules.repeat_turn and (rules.turn_per_player or rules.turn_rounds != 2):
        message = _only_one_of(option, "repeat_turn")
    else:
        return
    yield option, message


def _deck_conflicts(rules: Rules, seats: int, decks: int) -> Iterator[tuple[str, Sentence]]:
    if rules.strip_deck and rules.lowest_rank != rank_to_fit(seats * rules.largest_hand, decks):
        yield "strip_deck", _only_one_of("strip_deck", "lowest_rank")


def _only_one_of(option: str, other: str) -> Sentence:
    return Sentence(
        "%(field)s and %(other)s set the same thing in different ways. Use only one of them.",
        field=_term(option),
        other=_term(other),
    )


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
