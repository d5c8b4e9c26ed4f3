"""Drawing a club night's tables, with as few repeated opponents as a short search finds."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import permutations
from random import Random
from typing import TypeVar

T = TypeVar("T", bound=Hashable)

# The search is bounded by work and not by the clock, so that a seed always gives the same draw.
STEPS_PER_PERSON = 400
MOST_SWAPS_WEIGHED = 5_000_000
MOST_STEPS = 15_000
# After this many rejected swaps for each person in the draw, the search accepts a swap that raises
# the cost by one more.
PATIENCE = 0.1


def table_sizes(people: int) -> list[int]:
    """Balanced tables of about five, largest first. Only two people make a table of two."""
    if people < 2:
        raise ValueError("A table needs at least 2 people.")
    tables = max(round(people / 5), -(-people // 6))
    size, larger = divmod(people, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def draw_tables(
    people: Sequence[T], earlier_tables: Iterable[Collection[T]], random: Random
) -> list[list[T]]:
    """Seat people at tables of `table_sizes`, minimising the earlier meetings of their pairs."""
    sizes = table_sizes(len(people))
    shuffled = random.sample(people, len(people))
    start = [table for table, size in enumerate(sizes) for _ in range(size)]
    table_of = _search(start, _meetings(shuffled, earlier_tables), random)
    tables: list[list[T]] = [[] for _ in sizes]
    for person, table in zip(shuffled, table_of, strict=True):
        tables[table].append(person)
    for seats in tables:
        random.shuffle(seats)
    return tables


def _meetings(people: Sequence[T], earlier_tables: Iterable[Collection[T]]) -> list[list[int]]:
    number = {person: index for index, person in enumerate(people)}
    if len(number) < len(people):
        raise ValueError("Someone is in the draw twice.")
    met = [[0] * len(people) for _ in people]
    for table in earlier_tables:
        for a, b in permutations({number[person] for person in table if person in number}, 2):
            met[a][b] += 1
    return met


class _Seating:
    """An assignment of people to tables, by index, with each person's cost at every table."""

    def __init__(self, table_of: list[int], met: list[list[int]]) -> None:
        self.table_of = list(table_of)
        self.met = met
        self.opponents = [[(b, times) for b, times in enumerate(row) if times] for row in met]
        self.cost_at = [[0] * len(met) for _ in range(max(table_of) + 1)]
        for person, table in enumerate(table_of):
            for opponent, times in self.opponents[person]:
                self.cost_at[table][opponent] += times

    def costs(self) -> list[int]:
        return [self.cost_at[table][person] for person, table in enumerate(self.table_of)]

    def swaps(self, person: int, costs: list[int]) -> list[tuple[int, int]]:
        """The change in cost of swapping with each person at another table, and who that is."""
        home = self.table_of[person]
        moving = [table[person] - costs[person] for table in self.cost_at]
        at_home, met = self.cost_at[home], self.met[person]
        return [
            (moving[table] + at_home[other] - costs[other] - 2 * met[other], other)
            for other, table in enumerate(self.table_of)
            if table != home
        ]

    def swap(self, a: int, b: int) -> None:
        for person, table in ((a, self.table_of[b]), (b, self.table_of[a])):
            left, joined = self.cost_at[self.table_of[person]], self.cost_at[table]
            for opponent, times in self.opponents[person]:
                left[opponent] -= times
                joined[opponent] += times
            self.table_of[person] = table


def _search(start: list[int], met: list[list[int]], random: Random) -> list[int]:
    """Tabu search: a person with a repeated opponent makes their best swap.

    For a few steps, neither of the two may then be picked as the partner in another swap.
    """
    if max(start) == 0:
        return start
    count = len(start)
    seating = _Seating(start, met)
    costs = seating.costs()
    cost = lowest = sum(costs) // 2
    best = start
    tabu_until = [0] * count
    refusals = 0
    for step in range(min(STEPS_PER_PERSON * count, MOST_STEPS, MOST_SWAPS_WEIGHED // count)):
        if lowest == 0:
            break
        person = random.choice([person for person in range(count) if costs[person]])
        allowed = [
            swap
            for swap in seating.swaps(person, costs)
            if tabu_until[swap[1]] <= step or cost + swap[0] < lowest
        ]
        if not allowed:
            continue
        change = min(allowed)[0]
        # Each rejection raises the extra cost that is accepted, so the search escapes local minima.
        if change > refusals / (PATIENCE * count):
            refusals += 1
            continue
        if change > 0:
            refusals = 0
        other = random.choice([other for gain, other in allowed if gain == change])
        seating.swap(person, other)
        tabu_until[person] = tabu_until[other] = step + random.randint(2, 6)
        costs = seating.costs()
        cost += change
        if cost < lowest:
            lowest, best = cost, list(seating.table_of)
    return best
