"""A game's rules in a few paragraphs, for someone who has not played before."""

from games.rules.cards import DECK
from games.rules.options import Rules
from games.rules.scoring import METHODS, VIENNA_BONUS


def how_to_play(rules: Rules, seats: int) -> list[dict[str, str]]:
    paragraphs = {
        "The aim": "Win exactly as many tricks as you bid. The highest total at the end wins.",
        "The deal": _deal(rules, seats),
        "Bidding": "From the dealer's left, everyone says how many tricks they will win."
        + _hook(rules),
        "Playing": "Follow the suit that was led if you can; otherwise play any card. The highest "
        "trump wins the trick, or else the highest card of the suit led. Aces are high, and the "
        "winner leads next.",
        "Scoring": _scoring(rules),
    }
    if rules.is_blind(rules.min_cards):
        paragraphs["Blind rounds"] = (
            "In a one-card round you see everyone's card but your own. Bid on that, and the cards "
            "play themselves."
        )
    return [{"title": title, "text": text} for title, text in paragraphs.items()]


def _deal(rules: Rules, seats: int) -> str:
    sizes = rules.hand_sizes()
    if len(set(sizes)) == 1:
        course = f"{sizes[0]} each"
    else:
        turn = {rules.min_cards, rules.max_cards} - {sizes[0]}
        course = f"from {sizes[0]} each to {turn.pop()}" + " and back" * (sizes[0] == sizes[-1])
    rounds = f"There are {len(sizes)} rounds" if len(sizes) > 1 else "There is one round"
    text = f"{rounds}. Cards: {course}. The next card is turned up, and its suit is trump."
    if rules.max_cards * seats == len(DECK):
        text += f" With {rules.max_cards} cards each the whole deck is dealt, and nothing is trump."
    return text


def _hook(rules: Rules) -> str:
    if not rules.hook or rules.hook_from_cards > rules.max_cards:
        return ""
    start = f"From {rules.hook_from_cards} cards on, the" if rules.hook_from_cards > 1 else "The"
    return f" {start} dealer may not make the bids add up to the cards, so someone must miss."


def _scoring(rules: Rules) -> str:
    if method := METHODS.get(rules.scoring):
        text = f"A made bid scores {method.made_text}. A missed bid scores {method.missed_text}."
    else:
        zero, one, two, off_one, off_two = (
            rules.score(bid=bid, won=won, cards=2, round_number=1)
            for bid, won in ((0, 0), (1, 1), (2, 2), (2, 1), (2, 0))
        )
        made = f"1 scores {one} and of 2 scores {two}"
        text = (
            f"A made bid of {made if rules.vienna else f'0 scores {zero}, of {made}'}. "
            f"A bid of 2 scores {off_one} with one trick, and {off_two} with none."
        )
    return text + f" A made bid of 0 scores the hand size plus {VIENNA_BONUS}." * rules.vienna
