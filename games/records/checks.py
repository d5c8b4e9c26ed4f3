"""What cannot have happened in a round on paper, and whether the round is accepted anyway."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from games.codes import Code
from games.records.sheet import Flag, Sheet, SheetRound
from games.rules import Rules
from games.sentences import Plural, Sentence


class Fault(NamedTuple):
    code: Code
    round: int
    detail: Sentence
    """Without the round's number, for showing beside the round."""
    field: Literal["bids", "tricks", "made"]
    seat: int | None = None

    @property
    def flag(self) -> Flag:
        """What marks a round that is accepted with this fault."""
        return Flag.HOOK_BROKEN if self.code == Code.HOOK else Flag.IMPOSSIBLE

    @property
    def message(self) -> Sentence:
        values = {**self.detail.values, "round": self.round, "fault": self.detail}
        return Sentence("Round %(round)s: %(fault)s", **values)


class Verdict(NamedTuple):
    accepted: list[Fault]
    refused: list[Fault]


def check_round(
    sheet: Sheet, number: int, accept: Collection[Flag], *, check_made: bool = False
) -> Verdict:
    """Sort a round's faults by whether their flag is in `accept`, and flag the round for those.

    The round may be half filled in. `check_made` is for rounds that are being typed: in a file,
    made-or-missed is often noted loosely, and the written scores stand.
    """
    round, verdict = sheet.rounds[number - 1], Verdict([], [])
    faults = list(round_faults(sheet, number))
    if check_made and (fault := made_fault(sheet, number)):
        faults.append(fault)
    for fault in faults:
        if fault.flag not in accept:
            verdict.refused.append(fault)
            continue
        verdict.accepted.append(fault)
        if fault.flag not in round.flags:
            round.flags.append(fault.flag)
    return verdict


def round_faults(sheet: Sheet, number: int) -> Iterator[Fault]:
    round = sheet.rounds[number - 1]
    own = list(_entry_faults(sheet, round, number))
    yield from own
    if not any(fault.field == "tricks" for fault in own):
        yield from _trick_count_faults(round, number)
    if breaks_hook(sheet.rules, round):
        detail = Sentence(
            "The bids add up to %(cards)s, which the hook forbids.", cards=round.cards
        )
        yield Fault(Code.HOOK, number, detail, "bids")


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
        detail = Plural(
            "The tricks of the made bids come to %(tricks)s, but %(count)s was played.",
            "The tricks of the made bids come to %(tricks)s, but %(count)s were played.",
            round.cards,
            tricks=won,
            cards=round.cards,
        )
        return Fault(Code.TRICKS_DO_NOT_ADD_UP, number, detail, "made")
    return None


def breaks_hook(rules: Rules, round: SheetRound) -> bool:
    bids = [entry.bid for entry in round.entries if entry]
    if round.cards is None or not bids or None in bids:
        return False
    # Only the sum matters, so any bid can stand for the dealer's.
    return rules.hooked_bid(round.cards, sum(bid or 0 for bid in bids[:-1])) == bids[-1]


def _entry_faults(sheet: Sheet, round: SheetRound, number: int) -> Iterator[Fault]:
    if round.cards is None:
        return
    for seat, entry in enumerate(round.entries):
        if entry is None:
            continue
        values = {"name": sheet.seats[seat].name, "cards": round.cards}
        if entry.bid is not None and entry.bid > round.cards:
            detail = Sentence(
                "%(name)s cannot bid %(bid)s in a %(cards)s-card round.", bid=entry.bid, **values
            )
            yield Fault(Code.BID_OUT_OF_RANGE, number, detail, "bids", seat)
        if entry.tricks is not None and entry.tricks > round.cards:
            detail = Sentence(
                "%(name)s cannot win %(tricks)s tricks in a %(cards)s-card round.",
                tricks=entry.tricks,
                **values,
            )
            yield Fault(Code.TRICKS_OUT_OF_RANGE, number, detail, "tricks", seat)


def _trick_count_faults(round: SheetRound, number: int) -> Iterator[Fault]:
    tricks = [entry.tricks for entry in round.entries if entry]
    won = sum(count or 0 for count in tricks)
    if round.cards is not None and (
        won > round.cards or (won < round.cards and None not in tricks)
    ):
        detail = Plural(
            "The tricks add up to %(tricks)s, but %(count)s was played.",
            "The tricks add up to %(tricks)s, but %(count)s were played.",
            round.cards,
            tricks=won,
            cards=round.cards,
        )
        yield Fault(Code.TRICKS_DO_NOT_ADD_UP, number, detail, "tricks")
