from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.leagues.maths.draw import draw_tables, table_sizes

pytestmark = pytest.mark.standalone


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def cost(tables, met):
    return sum(met[pair] for pair in meetings(tables))


def least_cost(people, sizes, met):
    """By trying every draw."""
    if not people:
        return 0
    return min(
        cost([(people[0], *others)], met)
        + least_cost([p for p in people[1:] if p not in others], sizes - Counter([size]), met)
        for size in sizes
        for others in combinations(people[1:], size - 1)
    )


@pytest.mark.parametrize(
    ("people", "sizes"), [(3, [3]), (6, [6]), (7, [4, 3]), (12, [6, 6]), (14, [5, 5, 4])]
)
def test_table_sizes(people, sizes):
    assert table_sizes(people) == sizes


def test_from_eight_people_tables_are_balanced_and_hold_four_to_six():
    for people in range(8, 501):
        sizes = table_sizes(people)
        assert sum(sizes) == people
        assert 4 <= min(sizes) <= max(sizes) <= min(6, min(sizes) + 1)


@pytest.mark.parametrize("people", ["", "a", "abca"])
def test_a_draw_needs_two_people_each_once(people):
    with pytest.raises(ValueError, match=r"at least 2|twice"):
        draw_tables(people, [], Random(1))


@pytest.mark.parametrize("count", range(7, 14))
@pytest.mark.parametrize("games", [2, 9, 60])
def test_a_small_draw_is_as_good_as_the_best(count, games):
    random, people = Random(f"{count} {games}"), list(range(count))
    earlier = [random.sample(range(count + 2), 5) for _ in range(games)]
    tables, met = draw_tables(people, iter(earlier), random), meetings(earlier)
    assert sorted(person for table in tables for person in table) == people
    assert [len(table) for table in tables] == table_sizes(count)
    assert cost(tables, met) == least_cost(people, Counter(table_sizes(count)), met)


def test_a_third_meeting_is_avoided_before_a_second():
    earlier = ["abcdefgh", "ab", "cd", "ef", "gh"]
    for seed in range(5):
        together = meetings(draw_tables("abcdefgh", earlier, Random(seed)))
        assert together.keys().isdisjoint(meetings(earlier[1:]))


def test_sixty_people_play_five_nights_without_a_repeat():
    random, earlier = Random(1), []
    for _ in range(5):
        earlier += draw_tables(range(60), earlier, random)
    assert set(meetings(earlier).values()) == {1}


def test_a_seed_settles_the_draw():
    first, again = (draw_tables("abcdefghijk", ["abcde", "efghi"], Random(3)) for _ in range(2))
    assert first == again


def test_anyone_may_get_the_first_seat():
    assert {draw_tables("abcd", [], Random(seed))[0][0] for seed in range(40)} == set("abcd")
