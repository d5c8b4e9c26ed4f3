"""Random games on paper, for property tests."""

from datetime import date, time
from math import ceil

from hypothesis import strategies as st

from games.records.checks import breaks_hook
from games.records.paper_rules import resolve_paper_rules
from games.records.sheet import (
    WRITTEN,
    Adjustment,
    Ending,
    Entry,
    Flag,
    Sheet,
    SheetRound,
    SheetSeat,
)
from games.rules.scoring import METHODS
from players.folding import fold, name_fault

AWKWARD = [
    *("=SUM(A1)", "+31", "-", "@home", "'=1", "'t Hart", '"Bo"', "a,b;c", "_x0041_", "?", "x"),
    *("Total", "Bid", "Tricks", "Round", "Player", "Date", "Scoring", "Adjustment", "Place"),
    *("7", "1", "1.234", "2026-03-14", "yes", "Ana bid", "Bo bid", "Zoë", "李", "sep=;"),
]
_LETTERS = "abcXYZéñß 019'\"=+-@,;.|<&"
texts = st.sampled_from(AWKWARD) | st.text(_LETTERS, min_size=1, max_size=12).map(
    lambda text: " ".join(text.split()) or "Ana"
)
names = texts.filter(lambda name: not name_fault(name))
points = st.integers(-2000, 2000)


@st.composite
def sheets(draw):
    """A complete, ended game without impossible rounds. A broken hook is flagged."""
    seats = [SheetSeat(n) for n in draw(st.lists(names, min_size=2, max_size=10, unique_by=fold))]
    kind = draw(st.sampled_from(["tricks", "tricks", "made", "scores", "totals"]))
    scoring = draw(st.sampled_from([*METHODS, WRITTEN])) if kind == "tricks" else WRITTEN
    sheet = Sheet(resolve_paper_rules(len(seats), {"scoring": scoring}), seats)
    sheet.played_on = draw(st.none() | st.dates(date(1990, 1, 1), date(2060, 1, 1)))
    if sheet.played_on:
        sheet.start_time = draw(st.sampled_from([None, time(19, 30), time(9, 5, 7)]))
    if kind == "totals":
        for seat in seats:
            seat.total = draw(points)
    else:
        _play(draw, sheet, kind)
    after = st.sampled_from([None, *range(1, len(sheet.rounds) + 1)])
    adjustments = st.builds(Adjustment, st.integers(0, len(seats) - 1), points, texts, after)
    sheet.adjustments = sorted(
        draw(st.lists(adjustments, max_size=3)), key=lambda a: (a.round is None, a.round)
    )
    return sheet


def _play(draw, sheet, kind):
    count, players = draw(st.integers(1, 6)), len(sheet.seats)
    # The first two play throughout. The others may join late and leave early.
    stay = st.just([0, count - 1]) | st.lists(st.integers(0, count - 1), min_size=2, max_size=2)
    stays = [[0, count - 1]] * 2 + [sorted(draw(stay)) for _ in range(players - 2)]
    for index in range(count):
        cards = draw(st.integers(1, 13))
        playing = [seat for seat, (first, last) in enumerate(stays) if first <= index <= last]
        winners = draw(st.lists(st.sampled_from(playing), min_size=cards, max_size=cards))
        entries = [None] * players
        for seat in playing:
            bid = None if kind == "scores" else draw(st.integers(0, min(cards, 4)))
            entries[seat] = Entry(
                bid,
                tricks=winners.count(seat) if kind == "tricks" else None,
                made=bid == winners.count(seat) if kind == "made" else None,
                score=draw(points) if sheet.rules.scoring == WRITTEN else None,
            )
        dealer = draw(st.none() | st.sampled_from(playing))
        sheet.rounds.append(
            SheetRound(cards, entries, dealer, draw(st.sampled_from([None, *"CDHS"])))
        )
        sheet.decks = max(sheet.decks, ceil(cards * len(playing) / 52))
    last = sheet.rounds[-1]
    if kind != "scores" and draw(st.booleans()):
        last.entries = [entry and Entry(entry.bid) for entry in last.entries]
        sheet.ending = Ending.STOPPED
    for round in sheet.rounds:
        round.flags = [Flag.HOOK_BROKEN] if breaks_hook(sheet.rules, round) else []
    for seat, entry in zip(sheet.seats, last.entries, strict=True):
        seat.away = entry is None
    sheet.hand_sizes = [round.cards for round in sheet.rounds]
    sheet.first_dealer = sheet.rounds[0].dealer or 0
