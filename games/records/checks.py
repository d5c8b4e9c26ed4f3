"""What cannot have happened in a round on paper."""

from collections.abc import Iterator
from typing import NamedTuple

from games.records.sheet import Flag, Sheet, SheetRound
from games.rules import Rules


class Fault(NamedTuple):
    code: str
    message: str
    flag: Flag
    """What marks a round that is accepted with this fault."""
    field: str
    """`bids`, `tricks` or `made`."""
    seat: int | None = None


def round_faults(sheet: Sheet, number: int) -> Iterator[Fault]:
    """Everything that is wrong with a round, which may be half filled in."""
    round = sheet.rounds[number - 1]
    own = list(_entry_faults(sheet, round, number))
    yield from own
    if not any(fault.field == "tricks" for fault in own):
        yield from _trick_count_faults(round, number)
    if breaks_hook(sheet.rules, round):
        message = f"Round {number}: the bids add up to {round.cards}, which the hook forbids."
        yield Fault("hook", message, Flag.HOOK_BROKEN, "bids")


def made_fault(sheet: Sheet, number: int) -> Fault | None:
    """Whether the made bids take more tricks than there are, or leave some to nobody."""
    round = sheet.rounds[number - 1]
    entries = [entry for entry in round.entries if entry]
    if round.cards is None or not any(entry.made and entry.tricks is None for entry in entries):
        return None
    tricks = [
        entry.bid if entry.tricks is None and entry.made else entry.tricks for entry in entries
    ]
    won = sum(count or 0 for count in tricks)
    if won > round.cards or (won < round.cards and None not in tricks):
        message = (
            f"Round {number}: the made bids come to {won} tricks, but {round.cards} were played."
        )
        return Fault("tricks_do_not_add_up", message, Flag.IMPOSSIBLE, "made")
    return None


def breaks_hook(rules: Rules, round: SheetRound) -> bool:
    bids = [entry.bid for entry in round.entries if entry]
    if round.cards is None or not bids or None in bids:
        return False
    # Whoever dealt, the last bid was hooked exactly when the sum comes out.
    return rules.hooked_bid(round.cards, sum(bid or 0 for bid in bids[:-1])) == bids[-1]


def _entry_faults(sheet: Sheet, round: SheetRound, number: int) -> Iterator[Fault]:
    if round.cards is None:
        return
    for seat, entry in enumerate(round.entries):
        if entry is None:
            continue
        start, size = f"Round {number}: {sheet.seats[seat].name}", f"a {round.cards}-card round"
        if entry.bid is not None and entry.bid > round.cards:
            message = f"{start} cannot bid {entry.bid} in {size}."
            yield Fault("bid_out_of_range", message, Flag.IMPOSSIBLE, "bids", seat)
        if entry.tricks is not None and entry.tricks > round.cards:
            message = f"{start} cannot win {entry.tricks} tricks in {size}."
            yield Fault("tricks_out_of_range", message, Flag.IMPOSSIBLE, "tricks", seat)


def _trick_count_faults(round: SheetRound, number: int) -> Iterator[Fault]:
    tricks = [entry.tricks for entry in round.entries if entry]
    won = sum(count or 0 for count in tricks)
    if round.cards is not None and (
        won > round.cards or (won < round.cards and None not in tricks)
    ):
        message = f"Round {number}: the tricks add up to {won}, but {round.cards} were played."
        yield Fault("tricks_do_not_add_up", message, Flag.IMPOSSIBLE, "tricks")
