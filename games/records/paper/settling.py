"""After cells were written: what follows from them, and whether the sheet is still possible."""

from dataclasses import replace

from games.codes import Code
from games.records.paper import edits
from games.records.paper.progress import (
    at_the_table,
    blank_round,
    keep_open_ended_game_going,
    shrink_coming_hands,
)
from games.records.paper.round_edits import (
    require_bid_first,
    require_enough_cards,
    require_possible,
    require_scored,
    require_two_players,
)
from games.records.sheet import Ending, Sheet, SheetRound
from games.refusals import Refusal
from games.sentences import Sentence


def settle(sheet: Sheet, before: Sheet, *, hook_broken: bool) -> None:
    _drop_blank_round(sheet)
    _require_a_plan(sheet, before)
    players, earlier = len(at_the_table(sheet)), len(at_the_table(before))
    if players != earlier:
        sheet.rules = sheet.rules_for(players)
    if players > earlier:
        shrink_coming_hands(sheet)
    for number, round in enumerate(sheet.rounds, 1):
        was = _as_it_was(before, number, len(sheet.seats))
        if round != was:
            _settle_round(sheet, number, was, hook_broken=hook_broken)
    if (sheet.hand_sizes, sheet.decks) != (before.hand_sizes, before.decks):
        edits.require_cards_for_every_round(sheet, "hand_sizes")
    if sheet.ending == Ending.STOPPED:
        sheet.ending = Ending.NONE
        edits.stop(sheet)
    elif sheet.ending == Ending.NONE:
        keep_open_ended_game_going(sheet)


def _drop_blank_round(sheet: Sheet) -> None:
    """A round in which nothing is written any more is not begun, so the one before can reopen."""
    while sheet.rounds and sheet.scores(len(sheet.rounds)) is None:
        last, number = sheet.rounds[-1], len(sheet.rounds)
        blank = blank_round(sheet, number)
        if (last.entries, last.dealer, last.trump) != (blank.entries, blank.dealer, None):
            return
        sheet.rounds.pop()


def _require_a_plan(sheet: Sheet, before: Sheet) -> None:
    if not before.hand_sizes:
        if sheet.hand_sizes:
            raise edits.totals_have_no_hand_sizes()
        if any(seat.total is None for seat in sheet.seats):
            raise Refusal(Code.INVALID, Sentence("Give everyone a total."), "total")
    elif any(seat.total is not None for seat in sheet.seats):
        raise edits.totals_follow_from_rounds()
    elif len(sheet.hand_sizes) < max(len(sheet.rounds), 1):
        message = Sentence(
            "Round %(round)s has begun, so it cannot be dropped.", round=len(sheet.rounds) or 1
        )
        raise Refusal(Code.INVALID, message, "hand_sizes")
    elif sheet.hand_sizes != before.hand_sizes and None in sheet.hand_sizes[len(sheet.rounds) :]:
        raise Refusal(Code.INVALID, Sentence("Give the cards of each round."), "hand_sizes")


def _as_it_was(before: Sheet, number: int, seats: int) -> SheetRound:
    if number > len(before.rounds):
        return SheetRound(None, [None] * seats)
    round = before.rounds[number - 1]
    return replace(round, entries=(round.entries + [None] * seats)[:seats])


def _settle_round(sheet: Sheet, number: int, was: SheetRound, *, hook_broken: bool) -> None:
    round = sheet.rounds[number - 1]
    require_two_players(round)
    for seat, entry in zip(sheet.seats, round.entries, strict=True):
        if entry is not None:
            entry.made = None if None not in (entry.bid, entry.tricks) else entry.made
            require_bid_first(entry, seat.name)
    require_enough_cards(sheet, round.cards, sum(map(bool, round.entries)), "cards")
    require_possible(sheet, number, was, hook_broken=hook_broken)
    if number < len(sheet.rounds):
        require_scored(sheet, number)
    elif sheet.scores(number) is None:
        for seat, entry in zip(sheet.seats, round.entries, strict=True):
            if entry is not None and seat.away:
                message = Sentence("%(name)s is not at the table.", name=seat.name)
                raise Refusal(Code.SEAT_AWAY, message, "seat")
