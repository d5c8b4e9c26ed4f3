"""Reporting impossible rounds and broken hooks at their cells."""

from dataclasses import replace

from games.records.checks import Fault, breaks_hook, check_round
from games.records.import_options import ReadOptions
from games.records.reading import CORRECT_OR_ACCEPT
from games.records.sheet import Sheet
from games.records.sheets.drafts import Draft
from games.records.sheets.layout import Role
from games.records.sheets.problems import Place, Problems


def settle_hook(sheets: list[Sheet], options: ReadOptions) -> None:
    """Turns the hook off where the bids add up too often for it to be a slip."""
    if "hook" in options.rule_options:
        return
    broken = [sum(breaks_hook(sheet.rules, round) for round in sheet.rounds) for sheet in sheets]
    rounds = sum(len(sheet.rounds) for sheet in sheets)
    # Without the hook, the bids add up in something like one round in four.
    habit = sum(broken) >= max(3, rounds / 10)
    for sheet, count in zip(sheets, broken, strict=True):
        if habit or count >= max(2, len(sheet.rounds) / 5):
            sheet.rules = replace(sheet.rules, hook=False)


def report_faults(draft: Draft, sheet: Sheet, options: ReadOptions, problems: Problems) -> None:
    for number, source in enumerate(draft.rounds, 1):
        if not source.marks:
            continue
        verdict = check_round(sheet, number, options.accepted_flags)
        for fault in verdict.refused:
            problems.error(fault.code, fault.message.then(CORRECT_OR_ACCEPT), _place(draft, fault))
        for fault in verdict.accepted:
            problems.warn(fault.code, fault.message, _place(draft, fault))


def _place(draft: Draft, fault: Fault) -> Place:
    """The cell at fault. For a fault of the whole round, that is the first player's."""
    marks = draft.rounds[fault.round - 1].marks
    mark = next(iter(marks.values())) if fault.seat is None else marks[fault.seat]
    return draft.place(mark, Role.BID if fault.field == "bids" else Role.TRICKS)
