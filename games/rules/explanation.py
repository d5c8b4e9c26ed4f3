"""A game's rules in a few paragraphs, for someone who has not played before."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

from games.rules.cards import DECK, SUIT_NAMES
from games.rules.options import NO_TRUMP, TURNED, Rules
from games.rules.plan import plan_rounds
from games.rules.scoring import METHODS, VIENNA_BONUS
from games.sentences import Plural, Sentence, gettext_noop


class ParagraphJSON(TypedDict):
    title: str
    text: str


_ALWAYS = {
    TURNED: gettext_noop("The next card is turned up, and its suit is trump."),
    NO_TRUMP: gettext_noop("Nothing is trump."),
    "C": gettext_noop("Clubs are always trump."),
    "D": gettext_noop("Diamonds are always trump."),
    "H": gettext_noop("Hearts are always trump."),
    "S": gettext_noop("Spades are always trump."),
}
_TRUMP_NAMES = {
    **SUIT_NAMES,
    NO_TRUMP: gettext_noop("No trump"),
    TURNED: gettext_noop("The suit of a card that is turned up"),
}
_FIRST_LEAD = {
    "dealer_left": gettext_noop("The dealer's left leads the first trick."),
    "dealer": gettext_noop("The dealer leads the first trick."),
    "highest_bidder": gettext_noop(
        "The highest bidder leads the first trick, and of equal bids the earliest."
    ),
}


def how_to_play(rules: Rules, seats: int, decks: int = 1) -> list[ParagraphJSON]:
    aim = Sentence("Win exactly as many tricks as you bid. The highest total at the end wins.")
    paragraphs: list[tuple[Sentence, Iterable[Sentence]]] = [
        (Sentence("The aim"), [aim]),
        (Sentence("The deal"), [*_rounds(rules), *_deck(rules), *_trump(rules, seats, decks)]),
        (Sentence("Bidding"), _bidding(rules)),
        (Sentence("Playing"), _playing(rules)),
        (Sentence("Scoring"), scoring_sentences(rules)),
    ]
    if rules.is_blind(min(rules.hand_sizes())):
        blind = Sentence(
            "In a one-card round you see everyone's card but your own. Bid on that, and the cards "
            "play themselves."
        )
        paragraphs.append((Sentence("Blind rounds"), [blind]))
    return [
        {"title": str(title), "text": " ".join(map(str, sentences))}
        for title, sentences in paragraphs
    ]


def _rounds(rules: Rules) -> Iterator[Sentence]:
    sizes = rules.hand_sizes()
    first = sizes[0]
    furthest = max(sizes) if first == min(sizes) else min(sizes)
    if not rules.open_ended:
        yield Plural("There is %(count)s round.", "There are %(count)s rounds.", len(sizes))
    if first == furthest:
        yield Sentence("Cards: %(cards)s each.", cards=first)
    elif rules.listed_hand_sizes is not None:
        yield Sentence("Cards, round by round: %(sizes)s.", sizes=sizes)
    elif first != sizes[-1]:
        yield Sentence("Cards: from %(first)s each to %(last)s.", first=first, last=furthest)
    else:
        yield Sentence(
            "Cards: from %(first)s each to %(turn)s and back.", first=first, turn=furthest
        )
        if (times := sizes.count(furthest)) > 1:
            yield Plural(
                "The %(cards)s-card round is played %(count)s time.",
                "The %(cards)s-card round is played %(count)s times.",
                times,
                cards=furthest,
            )
    if rules.open_ended:
        yield Sentence("That repeats until everyone agrees to stop.")


def _deck(rules: Rules) -> Iterator[Sentence]:
    if len(rules.deck) < len(DECK):
        yield Sentence(
            "The deck has %(cards)s cards, from the %(rank)s up.",
            cards=len(rules.deck),
            rank=rules.lowest_rank,
        )


def _trump(rules: Rules, seats: int, decks: int) -> Iterator[Sentence]:
    if len(set(rules.trumps)) == 1:
        yield Sentence(_ALWAYS[rules.trumps[0]])
    else:
        yield Sentence(
            "Trump changes each round, in this order: %(trumps)s.", trumps=_named(rules.trumps)
        )
    rounds = list(enumerate(plan_rounds(rules, seats, decks), 1))
    if middle := [number for number, _ in rounds if rules.is_middle_without_trump(number)]:
        yield Plural(
            "Round %(numbers)s has no trump.",
            "Rounds %(numbers)s have no trump.",
            len(middle),
            numbers=middle,
        )
    if any(round["trump"] != rules.planned_trump(number) for number, round in rounds):
        yield Sentence(
            "With %(cards)s cards each the whole deck is dealt, and nothing is trump.",
            cards=rules.largest_hand,
        )


def _named(trumps: Iterable[str]) -> list[Sentence]:
    return [Sentence(_TRUMP_NAMES[trump]) for trump in trumps]


def _bidding(rules: Rules) -> Iterator[Sentence]:
    yield Sentence("From the dealer's left, everyone says how many tricks they will win.")
    if not rules.hook or rules.hook_from_cards > rules.largest_hand:
        return
    if rules.hook_from_cards == 1:
        yield Sentence(
            "The dealer may not make the bids add up to the cards, so someone must miss."
        )
    else:
        yield Sentence(
            "From %(cards)s cards on, the dealer may not make the bids add up to the cards, "
            "so someone must miss.",
            cards=rules.hook_from_cards,
        )


def _playing(rules: Rules) -> Iterator[Sentence]:
    yield Sentence(_FIRST_LEAD[rules.first_lead])
    yield Sentence("Follow the suit that was led if you can; otherwise play any card.")
    if set(rules.trumps) == {NO_TRUMP}:
        yield Sentence("The highest card of the suit led wins the trick.")
    else:
        yield Sentence(
            "The highest trump wins the trick, or else the highest card of the suit led."
        )
        if rules.break_trump:
            yield Sentence(
                "Trump may not be led until one has been played, unless you hold nothing else."
            )
    yield Sentence("Aces are high, and the winner leads next.")


def scoring_sentences(rules: Rules) -> Iterator[Sentence]:
    def score(bid: int, won: int) -> int:
        return rules.score(bid=bid, won=won, cards=2, round_number=1)

    if method := METHODS.get(rules.scoring):
        yield Sentence(method.explanation)
    else:
        made = {"zero": score(0, 0), "one": score(1, 1), "two": score(2, 2)}
        if rules.vienna:
            yield Sentence("A made bid of 1 scores %(one)s and of 2 scores %(two)s.", **made)
        else:
            yield Sentence(
                "A made bid of 0 scores %(zero)s, of 1 scores %(one)s and of 2 scores %(two)s.",
                **made,
            )
        yield Sentence(
            "A bid of 2 scores %(one_off)s with one trick, and %(two_off)s with none.",
            one_off=score(2, 1),
            two_off=score(2, 0),
        )
        if score(0, 1) != score(2, 1):
            yield Sentence("A bid of 0 scores %(points)s with one trick.", points=score(0, 1))
    if rules.vienna:
        yield Sentence("A made bid of 0 scores the hand size plus %(bonus)s.", bonus=VIENNA_BONUS)
    if rules.double_trumps:
        yield Sentence(
            "A round counts double when it is played with: %(trumps)s.",
            trumps=_named(dict.fromkeys(rules.double_trumps)),
        )
