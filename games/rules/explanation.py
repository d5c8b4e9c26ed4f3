"""A game's rules in a few paragraphs, for someone who has not played before."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

from games.rules.cards import DECK
from games.rules.options import Rules
from games.rules.scoring import METHODS, VIENNA_BONUS
from games.sentences import Plural, Sentence


class ParagraphJSON(TypedDict):
    title: str
    text: str


def how_to_play(rules: Rules, seats: int) -> list[ParagraphJSON]:
    aim = Sentence("Win exactly as many tricks as you bid. The highest total at the end wins.")
    paragraphs: list[tuple[Sentence, Iterable[Sentence]]] = [
        (Sentence("The aim"), [aim]),
        (Sentence("The deal"), _deal(rules, seats)),
        (Sentence("Bidding"), _bidding(rules)),
        (Sentence("Playing"), _playing()),
        (Sentence("Scoring"), _scoring(rules)),
    ]
    if rules.is_blind(rules.min_cards):
        blind = Sentence(
            "In a one-card round you see everyone's card but your own. Bid on that, and the cards "
            "play themselves."
        )
        paragraphs.append((Sentence("Blind rounds"), [blind]))
    return [
        {"title": str(title), "text": " ".join(map(str, sentences))}
        for title, sentences in paragraphs
    ]


def _deal(rules: Rules, seats: int) -> Iterator[Sentence]:
    sizes = rules.hand_sizes()
    first = sizes[0]
    furthest = rules.max_cards if first == rules.min_cards else rules.min_cards
    yield Plural("There is %(count)s round.", "There are %(count)s rounds.", len(sizes))
    if first == furthest:
        yield Sentence("Cards: %(cards)s each.", cards=first)
    elif first == sizes[-1]:
        yield Sentence(
            "Cards: from %(first)s each to %(turn)s and back.", first=first, turn=furthest
        )
    else:
        yield Sentence("Cards: from %(first)s each to %(last)s.", first=first, last=furthest)
    yield Sentence("The next card is turned up, and its suit is trump.")
    if rules.max_cards * seats == len(DECK):
        yield Sentence(
            "With %(cards)s cards each the whole deck is dealt, and nothing is trump.",
            cards=rules.max_cards,
        )


def _bidding(rules: Rules) -> Iterator[Sentence]:
    yield Sentence("From the dealer's left, everyone says how many tricks they will win.")
    if not rules.hook or rules.hook_from_cards > rules.max_cards:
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


def _playing() -> Iterator[Sentence]:
    yield Sentence(
        "Follow the suit that was led if you can; otherwise play any card. The highest trump wins "
        "the trick, or else the highest card of the suit led. Aces are high, and the winner leads "
        "next."
    )


def _scoring(rules: Rules) -> Iterator[Sentence]:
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
    if rules.vienna:
        yield Sentence("A made bid of 0 scores the hand size plus %(bonus)s.", bonus=VIENNA_BONUS)
