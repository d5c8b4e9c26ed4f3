"""Reporting impossible rounds and broken hooks at their cells."""

from dataclasses import replace

from games.records.checks import breaks_hook, round_faults
from games.records.reading import ReadOptions
from games.records.sheet import Flag, Sheet
from games.records.sheets.drafts import Draft
from games.records.sheets.headings import Role
from games.records.sheets.problems import Problems


def settle_hook(sheets: list[Sheet], options: ReadOptions) -> None:
    """Turns the hook off where the bids add up too often for it to be a slip."""
    if "hook" in options.rules:
        return
    broken = [sum(breaks_hook(sheet.rules, round) for round in sheet.rounds) for sheet in sheets]
    rounds = sum(len(sheet.rounds) for sheet in sheets)
    # Without the hook, the bids add up in something like one round in four.
    habit = sum(broken) >= max(3, rounds / 10)
    for sheet, count in zip(sheets, broken, strict=True):
        if habit or count >= max(2, len(sheet.rounds) / 5):
            sheet.rules = replace(sheet.rules, hook=False)


def report_faults(draft: Draft, sheet: Sheet, options: ReadOptions, problems: Problems) -> None:
    for number, (source, round) in enumerate(zip(draft.rounds, sheet.rounds, strict=True), 1):
        for fault in round_faults(sheet, number):
            if not source.marks:
                continue
            first = next(iter(source.marks.values()))
            mark = first if fault.seat is None else source.marks[fault.seat]
            place = draft.place(mark, Role.BID if fault.field == "bids" else Role.TRICKS)
            if fault.flag is Flag.IMPOSSIBLE and not options.accept_impossible:
                message = f"{fault.message} Correct it, or keep it with --accept-impossible."
                problems.error(fault.code, message, place)
                continue
            problems.warn(fault.code, str(fault.message), place)
            if fault.flag not in round.flags:
                round.flags.append(fault.flag)
