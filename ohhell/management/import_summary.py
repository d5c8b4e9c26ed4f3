"""An import's report as the lines that the command prints."""

import json
from collections import defaultdict
from collections.abc import Iterator

from games.records.imports.report_shapes import ImportedGameJSON, ImportReportJSON
from games.records.sheets.layout_json import LayoutTableJSON

_TABLES_SHOWN = 2
_NAMES_SHOWN = 20


def game_lines(report: ImportReportJSON) -> Iterator[str]:
    games = report["games"] + report["more_games"]
    for game, details in zip(games, report["details"] + report["more_details"], strict=True):
        scoring = f"{details['scoring']} scoring" if details["scoring"] else "scores as written"
        notes = f"{details['rounds']} rounds, {scoring}" if details["rounds"] else "totals only"
        if stored := details["stored"]:
            notes += f"; game {details['index']}, changed from {' '.join(_result(stored).split())}"
        elif details["duplicate"]:
            notes += "; stored already"
        yield f"{_result(game)}  ({notes})"
    if more := report["games_read"] - len(games):
        yield f"and {more} more"
    for missing in report["missing_games"]:
        yield f"{_result(missing)}  (no longer in the file; it stays)"


def _result(game: ImportedGameJSON) -> str:
    seats = sorted(game["seats"], key=lambda seat: seat["place"])
    totals = ", ".join(f"{seat['name']} {seat['total']}" for seat in seats)
    return f"{game['played_on'] or 'no date':10}  {totals}"


def reading_lines(report: ImportReportJSON) -> Iterator[str]:
    """How the file was read."""
    tables = report["layout"]["tables"] if report["layout"] else []
    if tables := [table for table in tables if table["holds"] != "nothing"]:
        shown = "; ".join(map(_describe_table, tables[:_TABLES_SHOWN]))
        more = f"; and {len(tables) - _TABLES_SHOWN} more" if tables[_TABLES_SHOWN:] else ""
        yield f"Layout ({report['layout_source']}): {shown}{more}."
    if others := report["other_layouts"]:
        yield "These may fit too. --json gives each under other_layouts, and --layout takes one:"
        yield from (f"  {other['description']}" for other in others)
    if options := report["remembered_options"]:
        yield f"Remembered: {', '.join('--' + name.replace('_', '-') for name in options)}."
    if matched := report["matched_names"][:_NAMES_SHOWN]:
        pairs = (f"{each['name']} is {each['player']} ({each['source']})" for each in matched)
        yield f"Names: {', '.join(pairs)}."


def _describe_table(table: LayoutTableJSON) -> str:
    line = "row" if table["direction"] == "down" else "column"
    sheet = f" of {json.dumps(table['sheet'], ensure_ascii=False)}" if table["sheet"] else ""
    roles: dict[bool, dict[str, None]] = defaultdict(dict)
    for field in table["fields"]:
        if field["role"] != "ignore":
            roles[field["player"] is not None][field["role"].replace("_", " ")] = None
    parts = [f"{table['holds']} from {line} {table['first']}{sheet}", *roles[False]]
    if roles[True]:
        parts.append(f"each player's {' and '.join(roles[True])}")
    return ", ".join(parts)


def count_line(report: ImportReportJSON, *, compared: bool) -> str:
    counts = f"Games read: {report['games_read']}."
    if compared:
        counts += f" Stored already: {report['duplicates']}. New: {report['new']}."
        counts += f" Changed: {report['changed']}." if report["changed"] else ""
        counts += f" No longer in the file: {report['missing']}." if report["missing"] else ""
    return counts
