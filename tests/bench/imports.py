"""Time and peak memory of `import_games`, storing included, and of its refusals.

Run as `python -m tests.bench.imports`, with `--postgresql` for a throwaway PostgreSQL. It needs
Linux, and LibreOffice to write the .ods and .xls files.
"""

import argparse
import csv
import json
import os
import re
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from datetime import date, timedelta
from itertools import chain, count, islice
from pathlib import Path
from random import Random

from openpyxl import Workbook

from tests.sheets.files import repacked
from tests.sheets.workbook_files import (
    as_ods,
    ods_cell,
    ods_row,
    ods_with_note,
    xls_with_cell_at,
    xlsx_with_note,
)
from tests.support.processes import clean_environment
from tests.support.servers import MANAGE
from tests.support.services import services

MEMBERS = [
    f"{first} {last}"
    for first in ("Ana", "Bart", "Els", "Gus")
    for last in ("Peeters", "Maes", "Claes", "Wouters")
]
HAND_SIZES = [1, 2, 3, 4, 5, 5, 4, 3, 2, 1]


def _day(game):
    return (date(2000, 1, 1) + timedelta(days=game // 12)).isoformat()


def a_row_per_player_and_round(random):
    yield ["game", "date", "player", "round", "cards", "bid", "tricks"]
    for game in count(1):
        players = random.sample(MEMBERS, 4)
        for number, cards in enumerate(HAND_SIZES, 1):
            winners = random.choices(range(4), k=cards)
            bids = [random.randint(0, min(cards, 2)) for _ in players]
            if sum(bids) == cards:
                bids[-1] = int(not bids[-1])
            for seat, name in enumerate(players):
                yield [game, _day(game), name, number, cards, bids[seat], winners.count(seat)]


def a_row_per_game(random):
    yield ["Date", *MEMBERS]
    for game in count(1):
        playing = random.sample(MEMBERS, 4)
        yield [
            _day(game),
            *(random.randint(0, 199) if name in playing else None for name in MEMBERS),
        ]


def write_file(path, rows):
    if path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(rows)
        return
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(xlsx := path.with_suffix(".xlsx"))
    if path != xlsx:
        convert = ["soffice", "--headless", "--convert-to", path.suffix[1:], xlsx]
        subprocess.run(convert, cwd=path.parent, check=True, capture_output=True)


def large_files(folder):
    # An .xls has at most 65,536 rows.
    for layout, suffix, most in [
        (a_row_per_player_and_round, "csv", 100_000),
        (a_row_per_player_and_round, "xlsx", 100_000),
        (a_row_per_player_and_round, "ods", 100_000),
        (a_row_per_player_and_round, "xls", 60_000),
        (a_row_per_game, "csv", 100_000),
    ]:
        for rows in (most // 10, most):
            path = folder / f"games.{suffix}"
            write_file(path, islice(layout(Random(1)), rows + 1))
            yield f"{layout.__name__.replace('_', ' ')}, {suffix.upper()}, {rows:,} rows", path


def odd_files(folder):
    small = xlsx_with_note("A", 3)
    rows = b"<row><c><v>1</v></c></row>" * 200_001 + b"</sheetData>"
    files = {
        "one game, XLSX": small,
        "a note in SF1048576, XLSX": xlsx_with_note("SF", 1_048_576),
        "a note in SF1048576, ODS": ods_with_note(499, 1_048_576),
        "a note in XFD1048576, XLSX": xlsx_with_note("XFD", 1_048_576),
        "a note in XFD1048576, ODS": ods_with_note(16_383, 1_048_576),
        "a cell in IV65536, XLS": xls_with_cell_at(65_535, 255),
        "200,001 more rows, XLSX": repacked(small, lambda xml: xml.replace(b"</sheetData>", rows)),
        "unpacks to 200 MB, XLSX": repacked(small, lambda xml: xml.ljust(200 << 20)),
        "a row repeated 10^9 times, ODS": as_ods(ods_row(1, repeated=10**9)),
        "3 GB of repeated text, ODS": as_ods(ods_row(ods_cell("x" * 30_000, 100), repeated=1000)),
    }
    for label, data in files.items():
        (folder / "games").write_bytes(data)
        yield label, folder / "games"


def childs_peak(pid):
    """In KB. The usage that wait4 reports is the larger of a process and its child, not both."""
    with suppress(OSError):
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            # Until it has started its own program, a child shows its parent's memory.
            if b"workbooks" in Path(f"/proc/{child}/cmdline").read_bytes():
                return own_peak(child)
    return 0


def own_peak(pid):
    with suppress(OSError):
        if found := re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text()):
            return int(found[1])
    return 0


def measure(path, env):
    """The table's cells: outcome, seconds, CPU seconds, and MB of the command and of its child."""
    subprocess.run([*MANAGE, "migrate", "-v0"], env=env, check=True)
    started, own, child = time.monotonic(), 0, 0
    with tempfile.TemporaryFile() as output:
        arguments = [*MANAGE, "import_games", path, "--json"]
        pid = subprocess.Popen(arguments, env=env, stdout=output, stderr=subprocess.DEVNULL).pid
        while not (ended := os.wait4(pid, os.WNOHANG))[0]:
            own, child = max(own, own_peak(pid)), max(child, childs_peak(pid))
            time.sleep(0.01)
        seconds, (_, status, usage) = time.monotonic() - started, ended
        output.seek(0)
        report = json.load(output)
    errors = [problem["code"] for problem in report["problems"] if problem["level"] == "error"]
    outcome = errors[0] if status else f"{report['created']:,} games"
    cpu = usage.ru_utime + usage.ru_stime
    return outcome, f"{seconds:.1f}", f"{cpu:.1f}", str(own >> 10), str(child >> 10)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true")
    with ExitStack() as stack:
        postgres = stack.enter_context(services())[0] if parser.parse_args().postgresql else None
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        print("| file | outcome | seconds | CPU seconds | peak MB | child's peak MB |")
        print("|---" * 6 + "|")
        for index, (label, path) in enumerate(chain(large_files(folder), odd_files(folder))):
            url = postgres.create_database(f"bench_{index}") if postgres else ""
            env = clean_environment(OHHELL_DATA_DIR=folder / str(index), DATABASE_URL=url)
            print("|", " | ".join([label, *measure(path, env)]), "|", flush=True)


if __name__ == "__main__":
    main()
