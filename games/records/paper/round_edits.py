"""Writing in a round, or correcting one."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from games.records.checks import made_fault, round_faults
from games.records.paper.progress import open_round
from games.records.sheet import MIN_PLAYERS, Ending, Entry, Flag, Sheet, SheetRound
from games.refusals import Conflict, Missing
from games.rules import DECK, RuleError

_COLUMNS = {"bids": "bid", "tricks": "tricks", "made": "made", "scores": "score"}


def write_round(sheet: Sheet, number: int, hook_broken: bool = False, **given: Any) -> None:
    """Replace the fields that are given: `cards`, `dealer`, `trump`, and the lists by seat."""
    correcting = 1 <= number <= sheet.rounds_scored()
    round = sheet.rounds[number - 1] if correcting else _begin_round(sheet, number)
    before = deepcopy(round)
    for field in ("cards", "dealer", "trump"):
        setattr(round, field, given.get(field, getattr(round, field)))
    sheet.hand_sizes[number - 1] = round.cards
    if round.dealer is not None:
        require_seat(sheet, round.dealer, "dealer")
    _write_entries(sheet, round, given, correcting=correcting)
    if _numbers(round) != _numbers(before):
        _judge(sheet, number, before, hook_broken=hook_broken)
    if correcting and sheet.scores(number) is None:
        raise RuleError(
            "scores_needed",
            f"Round {number} would be left without a score. Give everyone's bid and tricks, or "
            "the scores where the rules cannot work them out.",
            "scores",
        )


def require_seat(sheet: Sheet, seat: int, field: str) -> None:
    if seat >= len(sheet.seats):
        raise RuleError("invalid", f"The seats are numbered 0 to {len(sheet.seats) - 1}.", field)


def require_enough_cards(sheet: Sheet, cards: int | None, players: int, field: str) -> None:
    if cards is not None and cards * players > sheet.decks * len(DECK):
        raise RuleError(
            "incompatible_options",
            f"{players} players with {cards} cards each need {-(-cards * players // len(DECK))} "
            f"decks, and decks is {sheet.decks}. Raise that, or deal fewer cards.",
            field,
        )


def _begin_round(sheet: Sheet, number: int) -> SheetRound:
    if not 1 <= number <= len(sheet.hand_sizes):
        raise Missing(f"This game has {len(sheet.hand_sizes)} rounds.")
    if number > len(sheet.rounds) and sheet.ending != Ending.NONE:
        raise Conflict("game_not_playing", "The game is over. Undo its end to play on.")
    if number > (expected := sheet.rounds_scored() + 1):
        raise Conflict("round_not_reached", f"Round {expected} has to be scored first.")
    if number > len(sheet.rounds):
        sheet.rounds.append(open_round(sheet))
    return sheet.rounds[-1]


def _write_entries(
    sheet: Sheet, round: SheetRound, given: Mapping[str, Any], *, correcting: bool
) -> None:
    columns = {field: given[field] for field in _COLUMNS if field in given}
    for field, values in columns.items():
        if len(values) != len(sheet.seats):
            message = f"Give {len(sheet.seats)} values, one for each seat, with null for none."
            raise RuleError("invalid", message, field)
    for seat, old in enumerate(round.entries):
        entry = _changed_entry(old or Entry(), {f: values[seat] for f, values in columns.items()})
        name = sheet.seats[seat].name
        if correcting:
            # In a scored round, whoever has nothing written did not play.
            round.entries[seat] = None if entry == Entry() else entry
        elif old is not None:
            round.entries[seat] = entry
        elif entry != Entry():
            raise RuleError("seat_away", f"{name} is not at the table.", next(iter(columns)))
        if entry.bid is None and entry.score is None and (entry.tricks, entry.made) != (None, None):
            raise RuleError("bids_first", f"{name} has not bid yet.", "bids")
        said_made = columns.get("made", [None] * len(sheet.seats))[seat]
        if said_made is not None and said_made != entry.outcome:
            message = f"{name} bid {entry.bid} and won {entry.tricks}, which contradicts made."
            raise RuleError("invalid", message, "made")
    if sum(entry is not None for entry in round.entries) < MIN_PLAYERS:
        raise RuleError("invalid", f"A round has at least {MIN_PLAYERS} players.", "bids")


def _changed_entry(old: Entry, values: Mapping[str, Any]) -> Entry:
    entry = deepcopy(old)
    for field, value in values.items():
        setattr(entry, _COLUMNS[field], value)
    if entry.bid is not None and entry.tricks is not None:
        entry.made = None
    # A written score belonged to the old bid and result. Filling in a gap changes neither.
    pairs = ((old.bid, entry.bid), (old.tricks, entry.tricks), (old.outcome, entry.outcome))
    if "scores" not in values and any(was not in (None, now) for was, now in pairs):
        entry.score = None
    return entry


def _bids(round: SheetRound) -> object:
    return round.cards, [entry and entry.bid for entry in round.entries]


def _numbers(round: SheetRound) -> object:
    return _bids(round), [entry and (entry.tricks, entry.made) for entry in round.entries]


def _judge(sheet: Sheet, number: int, before: SheetRound, *, hook_broken: bool) -> None:
    round = sheet.rounds[number - 1]
    require_enough_cards(sheet, round.cards, sum(map(bool, round.entries)), "cards")
    confirmed = hook_broken or (Flag.HOOK_BROKEN in before.flags and _bids(round) == _bids(before))
    round.flags = []
    for fault in round_faults(sheet, number):
        if fault.flag != Flag.HOOK_BROKEN:
            raise RuleError(fault.code, fault.message, fault.field)
        if not confirmed:
            message = f"{fault.message} If it really happened, confirm it with hook_broken."
            raise RuleError(fault.code, message, fault.field)
        round.flags.append(fault.flag)
    if impossible := made_fault(sheet, number):
        raise RuleError(impossible.code, impossible.message, impossible.field)
