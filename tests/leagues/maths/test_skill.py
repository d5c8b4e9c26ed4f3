from itertools import permutations
from math import isfinite
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.leagues.maths.finishes import Finish, finishing_places
from games.leagues.maths.skill import LUCK, NEWCOMER, Skill, chance_ahead, is_provisional, rate

pytestmark = pytest.mark.standalone

quick = settings(max_examples=80, derandomize=True, deadline=None, database=None)

skills = st.builds(Skill, st.floats(800, 2200), st.floats(10, 150), st.integers(0, 500))
totals = st.integers(-3, 3) | st.integers(-1_000_000, 1_000_000)
finishes = st.builds(Finish, totals, st.sampled_from([False, False, False, True]))
tables = st.lists(st.tuples(skills, finishes), min_size=2, max_size=20)


def rated(table):
    return rate([skill for skill, _ in table], [finish for _, finish in table])


@quick
@given(tables, st.randoms())
def test_seat_order_never_matters(table, random):
    seats = random.sample(range(len(table)), len(table))
    after = rated(table)
    assert rated([table[seat] for seat in seats]) == [after[seat] for seat in seats]


@quick
@given(tables)
def test_equals_who_tie_get_equal_changes(table):
    after = rated([*table, table[0]])
    assert after[0] == after[-1]


@quick
@given(skills, st.lists(finishes, min_size=2, max_size=20))
def test_among_equals_a_better_place_earns_more(skill, finishes):
    after = zip(finishing_places(finishes), rate([skill] * len(finishes), finishes), strict=True)
    for (place, new), (other_place, other) in permutations(after, 2):
        assert (new.rating > other.rating) == (place < other_place)


@quick
@given(tables, skills, finishes, finishes)
def test_from_equal_skills_a_better_place_never_earns_less_in_any_company(table, skill, a, b):
    first, second = finishing_places([a, b])
    better, worse = (a, b) if first <= second else (b, a)
    after = rated([(skill, better), (skill, worse), *table])
    assert after[0].rating >= after[1].rating


@quick
@given(tables, st.integers(-100, 100))
def test_multiplying_all_scores_by_ten_or_adding_to_them_changes_nothing(table, extra):
    scaled = [(skill, Finish(total * 10 + extra, absent)) for skill, (total, absent) in table]
    assert rated(scaled) == rated(table)


@quick
@given(tables, skills, totals)
def test_the_total_of_someone_absent_counts_for_nothing(table, skill, total):
    after = rated([(skill, Finish(total, absent=True)), *table])
    assert after == rated([(skill, Finish(0, absent=True)), *table])
    assert after[0].rating <= skill.rating


@quick
@given(tables)
def test_a_win_never_costs_and_a_last_place_never_earns(table):
    places = finishing_places([finish for _, finish in table])
    for (old, _), new, place in zip(table, rated(table), places, strict=True):
        assert isfinite(new.rating)
        assert (new.deviation > 0, new.games) == (True, old.games + 1)
        assert place > 1 or new.rating >= old.rating
        assert place < max(places) or new.rating <= old.rating


@quick
@given(st.lists(skills, min_size=2, max_size=20), finishes)
def test_a_table_where_all_tie_moves_no_rating(table, finish):
    after = rate(table, [finish] * len(table))
    assert [skill.rating for skill in after] == [skill.rating for skill in table]


@quick
@given(skills, skills)
def test_of_two_people_the_winner_gains_and_the_loser_loses(a, b):
    winner, loser = rate([a, b], [Finish(11), Finish(10)])
    assert (winner.rating > a.rating, loser.rating < b.rating) == (True, True)


@quick
@given(skills, skills)
def test_the_chances_of_a_pair_add_up_to_one(a, b):
    assert chance_ahead(a, b) + chance_ahead(b, a) == pytest.approx(1)


def test_uncertainty_brings_a_chance_nearer_to_even():
    sure = chance_ahead(Skill(1600, 0, 99), Skill(1500, 0, 99))
    assert 0.5 < chance_ahead(Skill(1600, 70, 1), NEWCOMER) < sure == pytest.approx(0.64, abs=0.005)


def test_a_wider_margin_earns_more():
    narrow, wide = (rate([NEWCOMER] * 3, [Finish(t), Finish(50), Finish(0)]) for t in (51, 150))
    assert wide[0].rating > narrow[0].rating


def test_a_newcomer_is_provisional_for_ten_games():
    table = [NEWCOMER] * 4
    for _ in range(10):
        assert is_provisional(table[0])
        table = rate(table, [Finish(total) for total in range(4)])
    assert not is_provisional(table[0])


def test_ratings_settle_within_their_deviation_of_the_truth():
    random = Random(1)
    truth = [1300 + 40 * person for person in range(11)]
    known, errors = [NEWCOMER] * 11, []
    for game in range(3000):
        table = random.sample(range(11), 5)
        played = [Finish(round(random.gauss(truth[person], LUCK))) for person in table]
        for person, skill in zip(table, rate([known[at] for at in table], played), strict=True):
            known[person] = skill
            errors += [abs(skill.rating - truth[person]) / skill.deviation] * (game > 300)
    assert fmean(error < 2 for error in errors) > 0.95


@pytest.mark.parametrize(("people", "results"), [(0, 0), (1, 1), (3, 2)])
def test_a_game_needs_two_people_and_a_finish_for_each(people, results):
    with pytest.raises(ValueError, match="at least 2 people"):
        rate([NEWCOMER] * people, [Finish(1)] * results)
