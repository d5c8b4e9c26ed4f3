"""How many generated sheets are read exactly, refused or misread, with no option.

Run as `python -m tests.bench.layouts`. Its seeds are not those of the tests.
"""

from collections import Counter

from tests.sheets.files import as_text, read
from tests.sheets.writers import WRITERS, is_exact, written

SEEDS = range(10_000, 10_500)


def main():
    print("| layout | exact | refused | misread |\n|---|---|---|---|")
    for writer in WRITERS:
        counts = Counter()
        for seed in SEEDS:
            games, rows = written(writer, seed)
            reading = read(as_text(rows))
            counts["refused" if reading.refused else is_exact(reading, games)] += 1
        name = writer.__name__.replace("_", " ")
        print(f"| {name} | {counts[True]} | {counts['refused']} | {counts[False]} |", flush=True)


if __name__ == "__main__":
    main()
