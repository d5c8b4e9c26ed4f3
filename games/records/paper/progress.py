"""Where a sheet stands: which round is open, who deals it and who bids next."""

from games.records.sheet import Entry, Sheet, SheetRound


def clockwise_from(sheet: Sheet, seat: int) -> list[int]:
    """Everyone at the table, from the left of `seat` round to `seat` itself."""
    order = sheet.clockwise
    start = order.index(seat) + 1
    return [other for other in order[start:] + order[:start] if not sheet.seats[other].away]


def open_round(sheet: Sheet) -> SheetRound:
    """The round after the last scored one, as far as it is written."""
    scored = sheet.rounds_scored()
    if scored < len(sheet.rounds):
        return sheet.rounds[scored]
    dealer = None
    if not scored:
        away = sheet.seats[sheet.first_dealer].away
        dealer = clockwise_from(sheet, sheet.first_dealer)[0] if away else sheet.first_dealer
    elif (last_dealer := sheet.rounds[-1].dealer) is not None:
        dealer = clockwise_from(sheet, last_dealer)[0]
    entries = [None if seat.away else Entry() for seat in sheet.seats]
    return SheetRound(sheet.hand_sizes[scored], entries, dealer)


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
