"""Where a sheet stands: which round is open, who deals it and who bids next."""

from dataclasses import replace

from games.records.sheet import Entry, Sheet, SheetRound
from games.rules.resolve import shrunk_hand


def clockwise_from(sheet: Sheet, seat: int) -> list[int]:
    """Everyone at the table, from the left of `seat` round to `seat` itself."""
    order = sheet.clockwise
    start = order.index(seat) + 1
    return [other for other in order[start:] + order[:start] if not sheet.seats[other].away]


def at_the_table(sheet: Sheet) -> list[int]:
    return clockwise_from(sheet, 0)


def open_round(sheet: Sheet) -> SheetRound:
    """The round after the last scored one, as far as it is written."""
    scored = sheet.rounds_scored()
    if scored < len(sheet.rounds):
        return sheet.rounds[scored]
    return replace(blank_round(sheet, scored + 1), cards=sheet.hand_sizes[scored])


def blank_round(sheet: Sheet, number: int) -> SheetRound:
    """Who plays and deals that round, unless something else is written."""
    dealer = None
    if number == 1:
        away = sheet.seats[sheet.first_dealer].away
        dealer = clockwise_from(sheet, sheet.first_dealer)[0] if away else sheet.first_dealer
    elif (last_dealer := sheet.rounds[number - 2].dealer) is not None:
        dealer = clockwise_from(sheet, last_dealer)[0]
    return SheetRound(None, [None if seat.away else Entry() for seat in sheet.seats], dealer)


def shrink_coming_hands(sheet: Sheet) -> None:
    """Make each hand that is still to be scored fit the decks, for those who will play it."""
    cards, scored = sheet.decks * sheet.cards_in_a_deck, sheet.rounds_scored()
    for at, hand in enumerate(sheet.hand_sizes[scored:], scored):
        begun = sheet.rounds[at] if at < len(sheet.rounds) else None
        players = sum(map(bool, begun.entries)) if begun else len(at_the_table(sheet))
        if hand is not None and hand * players > cards:
            sheet.hand_sizes[at] = max(1, shrunk_hand(sheet.rules, cards, players))
            if begun:
                begun.cards = sheet.hand_sizes[at]


def add_rounds(sheet: Sheet) -> None:
    """Go on to the next end of the sequence: the rules', or else the sheet's own."""
    rules, planned = sheet.rules, len(sheet.hand_sizes)
    if sheet.hand_sizes != rules.hand_sizes_for(planned):
        own = tuple(cards or 1 for cards in sheet.hand_sizes)
        rules = replace(rules, listed_hand_sizes=own)
    sheet.hand_sizes += rules.hand_sizes_for(rules.rounds_after_going_on(planned))[planned:]
    shrink_coming_hands(sheet)


def keep_open_ended_game_going(sheet: Sheet) -> None:
    """Add rounds when the last one is open, so that the game ends only when it is stopped."""
    if sheet.rules.open_ended and sheet.rounds_scored() == len(sheet.hand_sizes) - 1:
        add_rounds(sheet)


def bidding_order(sheet: Sheet, round: SheetRound) -> list[int]:
    """Everyone who plays the round, from the dealer's left."""
    order = clockwise_from(sheet, len(sheet.seats) - 1 if round.dealer is None else round.dealer)
    return [seat for seat in order if round.entries[seat]]


def still_to_bid(sheet: Sheet, round: SheetRound) -> list[int]:
    order = bidding_order(sheet, round)
    return [seat for seat in order if (entry := round.entries[seat]) and entry.bid is None]


def hooked_bid(sheet: Sheet, round: SheetRound) -> int | None:
    """What the last to bid may not say."""
    if round.cards is None or len(still_to_bid(sheet, round)) != 1:
        return None
    return sheet.rules.hooked_bid(
        round.cards, sum(entry.bid or 0 for entry in round.entries if entry)
    )
