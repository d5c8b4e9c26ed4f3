from datetime import date, time

import pytest

from games.leagues.maths.finishes import Finish, finishing_places, order_of_play

pytestmark = pytest.mark.standalone


def test_tied_people_share_a_place_and_the_next_is_skipped():
    assert finishing_places([Finish(-3), Finish(40), Finish(40), Finish(7)]) == [4, 1, 1, 3]


def test_the_absent_share_the_last_place_whatever_their_totals():
    finishes = [Finish(99, absent=True), Finish(5), Finish(0, absent=True), Finish(9)]
    assert finishing_places(finishes) == [3, 2, 3, 1]
    assert finishing_places([Finish(1, absent=True), Finish(2, absent=True)]) == [1, 1]


def test_games_go_by_date_then_time_then_entry():
    day, next_day = date(2026, 3, 14), date(2026, 3, 15)
    games = [
        (None, None, 9),
        (day, time(0), 8),
        (day, time(20), 6),
        (day, time(20), 7),
        (day, None, 2),
        (day, None, 3),
        (next_day, time(9), 1),
    ]
    keys = [order_of_play(*game) for game in games]
    assert keys == sorted(set(keys))
