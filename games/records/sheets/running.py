"""Telling scores per round from running totals, and turning the second into the first."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from games.codes import Code
from games.records.import_options import SCORES
from games.records.sheets.cells import Cells
from games.records.sheets.drafts import Draft, Mark
from games.records.sheets.fitting import Result, fit_scoring, gives_all
from games.records.sheets.layout import POINTS, Role
from games.records.sheets.score_patterns import FEWEST_SCORES, are_running_totals, made_earns_more
from games.rules import MIN_SEATS, Rules, resolve_rules
from games.rules.scoring import METHODS
from games.sentences import Sentence

_PER_ROUND, _RUNNING = "round", "running"
_ANY_RULES = resolve_rules(MIN_SEATS)


def settle_scores(drafts: list[Draft], cells: Cells) -> set[Role]:
    """Leaves each round's own score in `Mark.score`. The drafts are those of one table.

    Returns what a lone column of points was found to hold in them: `Role.SCORE` if undecided.
    """
    lone, found = [], set()
    for draft in drafts:
        if not draft.rounds:
            continue
        _drop_carried_totals(draft)
        _constant_totals(draft)
        marks = [mark for _, _, mark in _marks(draft)]
        scores = any(mark.score is not None for mark in marks)
        totals = any(mark.running is not None for mark in marks)
        if scores and totals:
            _check_running(draft, cells)
        elif scores or totals:
            lone.append((draft, _PER_ROUND if scores else _RUNNING, _kind_of_points(draft, cells)))
    shown = {kind for _, _, kind in lone if kind}
    for draft, heading, kind in lone:
        kind = kind or (next(iter(shown)) if len(shown) == 1 else None)
        if not kind and heading == _PER_ROUND and _report_undecided(draft, cells):
            found.add(Role.SCORE)
        elif kind:
            found.add(Role.RUNNING if kind == _RUNNING else Role.ROUND_SCORE)
        _convert(draft, kind or heading)
    return found


def _marks(draft: Draft) -> Iterator[tuple[int, int, Mark]]:
    for number, round in enumerate(draft.rounds, 1):
        for seat, mark in round.marks.items():
            yield number, seat, mark


def _value(mark: Mark) -> int | None:
    return mark.running if mark.score is None else mark.score


def _drop_carried_totals(draft: Draft) -> None:
    """A formula repeats the total of someone who sits out."""
    totals: dict[int, int] = {}
    for _, seat, mark in _marks(draft):
        if mark.running is None:
            continue
        empty = mark.bid is mark.tricks is mark.made is mark.score is None
        if empty and Role.BID in mark.columns and mark.running == totals.get(seat, 0):
            mark.absent, mark.running = True, None
        else:
            totals[seat] = mark.running


def _constant_totals(draft: Draft) -> None:
    """Some programs repeat a player's final total on each of their rows."""
    marks = [(seat, mark) for _, seat, mark in _marks(draft) if mark.running is not None]
    distinct = {(seat, mark.running) for seat, mark in marks}
    if Role.PLAYER in draft.table.columns and len(marks) > 2 * len(draft.names) >= 2 * len(
        distinct
    ):
        for seat, mark in marks:
            draft.totals.setdefault(seat, (mark.running or 0, draft.place(mark, *POINTS)))
            mark.running = None


def _adjusted(draft: Draft) -> Counter[tuple[int, int | None]]:
    points: Counter[tuple[int, int | None]] = Counter()
    for adjustment in draft.adjustments:
        points[adjustment.seat, adjustment.round] += adjustment.points
    return points


def _check_running(draft: Draft, cells: Cells) -> None:
    """With both columns the scores count, and the last running total is the final one."""
    adjusted, totals, off = _adjusted(draft), Counter[int](), Counter[int]()
    last: dict[int, Mark] = {}
    for number, round in enumerate(draft.rounds, 1):
        for seat, mark in round.marks.items():
            if mark.score is None and mark.running is not None:
                mark.score = mark.running - totals[seat] - off[seat]
            totals[seat] += mark.score or 0
            if mark.running is not None and mark.running != totals[seat] + off[seat]:
                message = Sentence(
                    "The scores give %(total)s here, not %(written)s.",
                    total=totals[seat] + off[seat],
                    written=mark.running,
                )
                cells.problems.warn(Code.RUNNING_TOTAL, message, draft.place(mark, *POINTS))
                off[seat], last[seat] = mark.running - totals[seat], mark
        if adjusted:
            totals.update({seat: adjusted[seat, number] for seat in range(len(draft.names))})
    for seat, mark in last.items():
        final = totals[seat] + off[seat] + adjusted[seat, None]
        draft.totals.setdefault(seat, (final, draft.place(mark, *POINTS)))


def _readings(draft: Draft) -> Iterator[tuple[Mark, int, int | None]]:
    """Each written number, and the round's score if that number is a running total."""
    totals: dict[int, int | None] = {}
    for _, seat, mark in _marks(draft):
        if mark.absent:
            continue
        value, before = _value(mark), totals.get(seat, 0)
        if value is not None:
            yield mark, value, None if before is None else value - before
        totals[seat] = value


def _kind_of_points(draft: Draft, cells: Cells) -> str | None:
    """What a lone column of points holds, by its heading, the option or its numbers."""
    readings = list(_readings(draft))
    if not readings:
        return None
    first = readings[0][0]
    if first.score is not None and (Role.ROUND_SCORE in first.columns or draft.adjustments):
        return _PER_ROUND
    if first.score is None and Role.RUNNING in first.columns:
        return _RUNNING
    if cells.options.scores:
        return cells.options.scores
    rules = cells.rules.at(len(draft.names))
    fits_round = _fits_a_method(draft, rules, {id(mark): value for mark, value, _ in readings})
    if fits_round != _fits_a_method(draft, rules, {id(mark): step for mark, _, step in readings}):
        return _PER_ROUND if fits_round else _RUNNING
    as_round = _inconsistencies(rules, [(mark, value) for mark, value, _ in readings])
    as_running = _inconsistencies(
        rules, [(mark, step) for mark, _, step in readings if step is not None]
    )
    if 2 * as_running < as_round and as_round > 1:
        return _RUNNING
    if 2 * as_round < as_running and (as_running > 1 or first.score is not None):
        return _PER_ROUND
    sums, last = Counter[int](), {}
    for _, seat, mark in _marks(draft):
        if (value := _value(mark)) is not None:
            sums[seat] += value
            last[seat] = value
    as_sum = sum(total == sums[seat] for seat, (total, _) in draft.totals.items())
    as_last = sum(total == last.get(seat) for seat, (total, _) in draft.totals.items())
    if 2 * abs(as_sum - as_last) >= len(draft.names):
        return _PER_ROUND if as_sum > as_last else _RUNNING
    return _kind_by_pattern(draft, readings)


def _kind_by_pattern(draft: Draft, readings: list[tuple[Mark, int, int | None]]) -> str | None:
    """For a scoring that is not known."""
    values = [(mark.outcome, value) for mark, value, _ in readings]
    steps = [(mark.outcome, step) for mark, _, step in readings if step is not None]
    if len(values) >= FEWEST_SCORES and made_earns_more(values) != made_earns_more(steps):
        return _PER_ROUND if made_earns_more(values) else _RUNNING
    as_round = _other_rewards([(mark, value) for mark, value, _ in readings])
    as_running = _other_rewards([(mark, step or 0) for mark, _, step in readings])
    if min(as_round, as_running) == 0 and max(as_round, as_running) > 2:
        return _RUNNING if as_round else _PER_ROUND
    by_seat = defaultdict(list)
    for _, seat, mark in _marks(draft):
        if (value := _value(mark)) is not None:
            by_seat[seat].append(value)
    is_running = are_running_totals(list(by_seat.values()))
    return None if is_running is None else _RUNNING if is_running else _PER_ROUND


def _other_rewards(scores: list[tuple[Mark, int]]) -> int:
    """How often a bid earns another amount than it did before."""
    rewards = {(mark.bid, score) for mark, score in scores if mark.bid is not None and score > 0}
    return len(rewards) - len({bid for bid, _ in rewards})


def _inconsistencies(rules: Rules, scores: list[tuple[Mark, int]]) -> int:
    """How often the same result scores differently, or a miss does better than a made bid."""
    alike = defaultdict(set)
    for mark, score in scores:
        if mark.outcome or (mark.outcome is False and mark.tricks is not None):
            alike[mark.bid, mark.tricks].add(score)
    if rules.double_trumps:
        for seen in alike.values():
            seen -= {2 * score for score in seen if score}
        scores = [(m, s if m.outcome or s % 2 else s // 2) for m, s in scores]
    made = [score for mark, score in scores if mark.outcome]
    lowest = min((score for score in made if score > 0), default=None)
    odd = sum(m.outcome is False and lowest is not None and s >= lowest for m, s in scores)
    return odd + sum(score < 0 for score in made) + sum(len(s) - 1 for s in alike.values())


def _report_undecided(draft: Draft, cells: Cells) -> bool:
    """Report an undecided Score column. True for an error; one that varies much gets a warning."""
    readings = [(value, step) for _, value, step in _readings(draft) if step is not None]
    if all(value == step for value, step in readings):
        return False
    # After a miss, a running total drops a little, but a round's score drops by most of its value.
    falls = sum(step < -4 and 3 * value <= value - step for value, step in readings)
    size, movement = (sum(abs(reading[n]) for reading in readings) for n in (0, 1))
    mark = next(mark for _, _, mark in _marks(draft) if mark.score is not None)
    place = draft.place(mark, *POINTS)
    if (draft.summed and movement >= 0.4 * size) or (falls > 1 and movement >= 0.6 * size):
        if cells.problems.is_new(Code.SCORES_PER_ROUND):
            message = Sentence(
                "These were read as scores per round. If not, use %(option)s.",
                option=SCORES.set_to(_RUNNING),
            )
            cells.problems.warn(Code.SCORES_PER_ROUND, message, place)
        return False
    draft.damaged = True
    message = Sentence(
        "These may be scores per round or running totals. Use %(option)s or %(other)s.",
        option=SCORES.set_to(_PER_ROUND),
        other=SCORES.set_to(_RUNNING),
    )
    cells.problems.error(Code.AMBIGUOUS_SCORES, message, place)
    return True


def _fits_a_method(draft: Draft, rules: Rules, scores: dict[int, int | None]) -> bool:
    """A named method, or the house scoring of `rules`. `scores` are by the id of their mark."""
    # The rounds' trumps are not settled yet, so any round may be one that counts double.
    doubled = None if rules.double_trumps else False
    results = [
        Result(
            mark.bid,
            mark.tricks,
            mark.outcome,
            draft.rounds[number - 1].cards,
            number,
            score,
            doubled,
        )
        for number, _, mark in _marks(draft)
        if (score := scores.get(id(mark))) is not None
        and mark.bid is not None
        and mark.outcome is not None
    ]
    if rules.house_scoring and gives_all(rules, results):
        return True
    return fit_scoring(_ANY_RULES, results).scoring in METHODS


def _convert(draft: Draft, kind: str) -> None:
    readings = list(_readings(draft))
    if kind == _RUNNING:
        last = {seat: mark for _, seat, mark in _marks(draft) if not mark.absent}
        for seat, mark in last.items():
            if (value := _value(mark)) is not None:
                draft.totals.setdefault(seat, (value, draft.place(mark, *POINTS)))
    for mark, value, step in readings:
        mark.score = step if kind == _RUNNING else value
    end = draft.rounds[-1]
    zeros = [mark for mark, _, step in readings if step == 0 and mark.bid is None]
    repeats = zeros == list(end.marks.values())
    if kind == _RUNNING and repeats and end.number is end.cards is None and len(draft.rounds) > 1:
        # The final totals were written again, without a label.
        draft.rounds.pop()
