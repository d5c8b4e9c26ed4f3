"""A game as a scorecard that opens in a spreadsheet, and that `read_sheets` reads back."""

from dataclasses import dataclass

from openpyxl.styles import Alignment, Border, Font, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from games.records.sheet import Entry, Sheet
from games.records.sheets.headings import UNKNOWN
from games.records.sheets.output import BOLD, SHADE, Value, csv_bytes, workbook_of, xlsx_bytes
from games.rules.cards import SUIT_NAMES
from games.rules.options import NO_TRUMP

_TRUMP_NAMES = {**SUIT_NAMES, NO_TRUMP: "No trump"}


@dataclass
class _Card:
    title: list[list[Value]]
    table: list[list[Value]]
    """The names, the headings, the rounds and the totals."""
    shared: int
    """The number of columns before the first player's."""
    each: int


def scorecard_csv(sheet: Sheet, status: str = "finished") -> bytes:
    card = _card(sheet, status)
    return csv_bytes([*card.title, [], *card.table])


def scorecard_xlsx(sheet: Sheet, status: str = "finished") -> bytes:
    card = _card(sheet, status)
    workbook, page = workbook_of("Scorecard", [*card.title, [], *card.table])
    _style_worksheet(page, card, [seat.name for seat in sheet.seats])
    return xlsx_bytes(workbook)


def _card(sheet: Sheet, status: str) -> _Card:
    title: list[list[Value]] = [["Oh Hell"]]
    details: dict[str, Value] = {"Date": sheet.played_on, "Time": sheet.start_time}
    title += [[label, value] for label, value in details.items() if value is not None]
    title += [["Scoring", sheet.rules.scoring], ["Status", status]]
    shared, each = _headings(sheet)
    names: list[Value] = [None] * len(shared)
    for seat in sheet.seats:
        names += [seat.name, *[None] * (len(each) - 1)]
    table: list[list[Value]] = [
        names,
        [*shared, *each * len(sheet.seats), *["Reason"] * bool(sheet.adjustments)],
    ]
    totals = [seat.total or 0 for seat in sheet.seats]

    def add(start: dict[str, Value], players: list[dict[str, Value]], *end: Value) -> None:
        own = [player.get(heading) for player in players for heading in each]
        table.append([*map(start.get, shared), *own, *end])

    def add_adjustments(label: str, after: int | None) -> None:
        for adjustment in sheet.adjustments:
            played = adjustment.round and adjustment.round <= len(sheet.rounds)
            if (adjustment.round if played else None) == after:
                totals[adjustment.seat] += adjustment.points
                players: list[dict[str, Value]] = [{} for _ in totals]
                players[adjustment.seat] = {
                    "Score": adjustment.points,
                    "Total": totals[adjustment.seat],
                }
                add({"Round": label}, players, adjustment.reason)

    for number, round in enumerate(sheet.rounds, 1):
        scores, players = sheet.scores(number), []
        for index, entry in enumerate(round.entries):
            players.append(_entry(entry, each[0]))
            if entry and scores:
                totals[index] += scores[index] or 0
                players[-1] |= {"Score": scores[index], "Total": totals[index]}
        start: dict[str, Value] = {
            "Round": number,
            "Cards": round.cards or UNKNOWN,
            "Dealer": None if round.dealer is None else sheet.seats[round.dealer].name,
            "Trump": _trump(sheet, number),
        }
        add(start, players)
        add_adjustments("Adjustment", number)
    add_adjustments("Final adjustment", None)
    add({"Round": "Total"}, [{"Total": total} for total in totals])
    return _Card(title, table, len(shared), len(each))


def _headings(sheet: Sheet) -> tuple[list[str], list[str]]:
    """Those of the round and those of each player, without columns that would stay empty."""
    rounds = sheet.rounds
    entries = [entry for round in rounds for entry in round.entries if entry]
    shared = {
        "Round": True,
        "Cards": bool(rounds),
        "Dealer": any(round.dealer is not None for round in rounds),
        "Trump": any(_trump(sheet, number) for number in range(1, len(rounds) + 1)),
    }
    each = {
        "Bid": bool(rounds),
        "Tricks": any(entry.tricks is not None for entry in entries),
        "Made": any(entry.made is not None for entry in entries),
        "Score": bool(rounds or sheet.adjustments),
        "Total": True,
    }
    return [name for name in shared if shared[name]], [name for name in each if each[name]]


def _trump(sheet: Sheet, number: int) -> str | None:
    """None for a turned card that nobody wrote down."""
    round = sheet.rounds[number - 1]
    return _TRUMP_NAMES.get(round.trump or sheet.planned_trump(round, number))


def _entry(entry: Entry | None, first: str) -> dict[str, Value]:
    if entry is None:
        return {first: "\u2013"}
    return {
        "Bid": UNKNOWN if entry.bid is None else entry.bid,
        "Tricks": entry.tricks,
        "Made": None if entry.made is None else "yes" if entry.made else "no",
        # An empty cell would be taken for a score that the rules should give.
        "Score": UNKNOWN if entry.score is None and entry.outcome is not None else entry.score,
    }


def _style_worksheet(page: Worksheet, card: _Card, names: list[str]) -> None:
    top = len(card.title) + 2
    bottom, width = top + len(card.table) - 1, len(card.table[1])
    starts = [card.shared + 1 + seat * card.each for seat in range(len(names) + 1)]
    rule = Side("thin")
    page["A1"].font = Font(bold=True, size=14)
    for line in range(2, top - 1):
        page.cell(line, 2).alignment = Alignment(horizontal="left")
    for row in page.iter_rows(top, bottom, 1, width):
        for column, cell in enumerate(row, 1):
            cell.alignment = Alignment(horizontal="center" if column < starts[-1] else "left")
            cell.border = Border(left=rule if column in starts else None)
            if cell.row in (top, top + 1, bottom):
                cell.font, cell.fill = BOLD, SHADE
    widths = {"Round": 16, "Cards": 12, "Dealer": 14, "Trump": 11, "Reason": 40}
    for column, heading in enumerate(card.table[1], 1):
        seat = (column - starts[0]) // card.each
        room = (len(names[seat]) + 2) / card.each if 0 <= seat < len(names) else 0
        size = max(widths.get(str(heading), 12 if column == 2 else 7), room)
        page.column_dimensions[get_column_letter(column)].width = size
    for start in starts[:-1] if card.each > 1 else ():
        page.merge_cells(None, top, start, top, start + card.each - 1)
    page.freeze_panes = f"B{top + 2}"
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    page.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
