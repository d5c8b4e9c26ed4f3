"""Replaying the record of an online game, which must be one that the rules allow."""

from games.records.imports.json_values import Value
from games.records.reading import ReadGame
from games.records.sheet import Entry, SheetRound
from games.rules import (
    DECK,
    Card,
    Deal,
    InvalidRules,
    RoundState,
    RuleError,
    Rules,
    left_of,
    resolve_rules,
)
from games.rules.cards import sort_hand
from games.rules.options import TURNED
from games.rules.plan import planned_trump
from games.sentences import gettext_noop


def replay_record(record: Value, game: ReadGame) -> None:
    """Fill in the game's cards and bots, or raise `Malformed`."""
    sheet = game.sheet
    seats = len(sheet.seats)
    try:
        sheet.rules = resolve_rules(seats, record["rules"].mapping())
    except InvalidRules as error:
        refusal = gettext_noop("%(path)s are not those of an online game. %(reasons)s")
        raise record["rules"].refuse_rules(refusal, error) from None
    # The table may have agreed to stop early, or to go on.
    if not sheet.rounds or sheet.hand_sizes != sheet.rules.hand_sizes_for(len(sheet.rounds)):
        raise record["rounds"].refuse(
            gettext_noop("%(path)s do not have the hand sizes that the rules give.")
        )
    if sheet.adjustments:
        raise record["adjustments"].refuse(
            gettext_noop("%(path)s cannot be part of an online game.")
        )
    game.played = []
    rounds = record["rounds"].items(len(sheet.rounds), len(sheet.rounds))
    for number, (round, written) in enumerate(zip(rounds, sheet.rounds, strict=True), 1):
        state = _replay_round(round, written, sheet.rules, number)
        if game.played and state.deal.dealer != left_of(game.played[-1].deal.dealer, seats):
            raise round["dealer"].refuse(
                gettext_noop("%(path)s is not the seat to the left of the dealer before.")
            )
        written.trump = state.trump
        written.entries = [Entry(*pair) for pair in zip(state.bids, state.tricks_won, strict=True)]
        game.played.append(state)
    for number, seat in enumerate(record["seats"].items(seats, seats)):
        if seat["bot"].raw is not None and not sheet.seats[number].away:
            game.bots[number] = seat["bot"].text(20)
        elif seat["forfeited"].optional_boolean():
            game.forfeits.add(number)


def _card(value: Value, rules: Rules) -> Card:
    card = value.choice(DECK, gettext_noop("%(path)s must be a card such as AS or TH."))
    if card not in rules.deck:
        refusal = gettext_noop("%(path)s is below %(rank)s, the lowest card in this game's deck.")
        raise value.refuse(refusal, rank=rules.lowest_rank)
    return card


def _read_deal(round: Value, rules: Rules, number: int, seats: int, cards: int) -> Deal:
    hands = tuple(
        sort_hand(_card(card, rules) for card in hand.items(cards, cards))
        for hand in round["hands"].items(seats, seats)
    )
    dealt = [card for hand in hands for card in hand]
    trump_card = None
    if planned_trump(rules, number, len(dealt)) == TURNED:
        trump_card = _card(round["trump_card"], rules)
    elif round["trump_card"].raw is not None:
        raise round["trump_card"].refuse(
            gettext_noop("%(path)s must be null, because no card is turned up in this round.")
        )
    if len({*dealt, trump_card}) <= len(dealt):
        raise round["hands"].refuse(
            gettext_noop("%(path)s and the trump card hold one card twice.")
        )
    return Deal(round["dealer"].integer(0, seats - 1), hands, trump_card)


def _replay_round(round: Value, written: SheetRound, rules: Rules, number: int) -> RoundState:
    seats, cards = len(written.entries), written.cards or 0
    state = RoundState.start(rules, number, _read_deal(round, rules, number, seats, cards))

    def after(value: Value, *, bid: bool = False) -> RoundState:
        try:
            move = value.integer(0, cards) if bid else _card(value, rules)
            return state.after(state.turn or 0, move)
        except RuleError as error:
            refusal = gettext_noop("%(path)s is against the rules for seat %(seat)s: %(reason)s")
            raise value.refuse(refusal, seat=state.turn, reason=error.sentence) from None

    bids = round["bids"].items(seats, seats)
    for _ in range(seats):
        state = after(bids[state.turn or 0], bid=True)
    for trick in round["tricks"].items(cards, cards):
        for card in trick["cards"].items(seats, seats):
            state = after(card)
        _require(trick["leader"], state.tricks[-1].leader)
        _require(trick["winner"], state.tricks[-1].winner)
    _require(round["tricks_won"], list(state.tricks_won))
    _require(round["scores"], list(state.scores()))
    return state


def _require(value: Value, replayed: object) -> None:
    if value.raw not in (None, replayed):
        refusal = gettext_noop("%(path)s is not what the cards give, which is %(expected)s.")
        raise value.refuse(refusal, expected=replayed)
