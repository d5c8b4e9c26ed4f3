from datetime import timedelta

import pytest

from games import bots
from games.models import Review
from games.records import reviews
from tests.support.paper import PaperGame
from tests.support.people import PASSWORD
from tests.support.tables import TestTable


def work():
    while reviews.review_a_round():
        pass


@pytest.fixture
def finished(db, stack_deck):
    """Seat 0 holds the two top trumps, and bids 0."""
    stack_deck((["AD KD", "4H QH", "2C 3C"], "7D"))
    table = TestTable(3, sequence="down", max_cards=2, blind=False)
    table.play(0, 0, 0)
    table.finish()
    return table


def review_of(table, seat=0):
    route = f"{table.path}review/"
    assert table.people[seat].post(route).status == 202
    work()
    return table.people[seat].get(route).ok()


def test_a_review_names_the_costliest_mistake_and_the_better_move(finished):
    worst = review_of(finished)["mistakes"][0]
    assert (worst["move_number"], worst["round"], worst["loss"]) == (0, 1, 14)
    assert worst["chosen"] == {"bid": 0, "points": -2, "error": 0}
    assert [(choice["bid"], choice["points"]) for choice in worst["choices"]] == [
        (2, 12),
        (1, -1),
        (0, -2),
    ]


def test_each_own_move_is_rated_and_a_sound_one_is_no_mistake(finished):
    review = review_of(finished, seat=2)
    assert len(review["moves"]) == (1 + 2) + (1 + 1)
    assert [move for move in review["mistakes"] if move["round"] == 1] == []


def test_only_a_move_with_an_alternative_counts_as_judged(finished):
    review = review_of(finished, seat=0)
    forced = [move for move in review["moves"] if len(move["choices"]) == 1]
    # Both rounds' last cards are forced, and so may be a bid under the hook.
    assert len(forced) >= 2
    assert review["judged"] == len(review["moves"]) - len(forced) >= 2


def test_nothing_is_judged_for_someone_who_never_moved(db):
    table = TestTable(3, sequence="down", max_cards=2)
    assert table.people[0].post(f"{table.path}leave/").status == 204
    table.finish()
    review = review_of(table)
    assert (review["status"], review["moves"], review["judged"]) == ("done", [], 0)


def test_the_search_sees_only_what_the_player_saw(finished, monkeypatch):
    views, judge = [], bots.judge
    monkeypatch.setattr(
        bots, "judge", lambda view, random: views.append(view) or judge(view, random)
    )
    review_of(finished)
    assert (views[0].hand, views[0].bids) == (("AD", "KD"), (None, None, None))
    assert "QH" not in repr(views[0])


def test_a_difference_within_the_noise_is_no_mistake(finished, monkeypatch):
    judge = bots.judge

    def noisy(view, random):
        return [type(each)(each.move, each.points, 5.0) for each in judge(view, random)]

    monkeypatch.setattr(bots, "judge", noisy)
    review = review_of(finished)
    assert (review["moves"][0]["loss"], review["mistakes"]) == (14, [])


def test_a_review_is_stored_and_asked_for_once(finished):
    person, route = finished.people[0], f"{finished.path}review/"
    assert person.get(route).refusal == (404, "no_review")
    assert person.post(route).json["status"] == "working"
    review = review_of(finished)
    again = person.post(route)
    assert (again.status, again.json, reviews.review_a_round()) == (200, review, False)
    assert finished.people[1].get(route).refusal == (404, "no_review")


def test_there_is_no_review_of_a_running_game_or_for_a_spectator(ana, outsider, anonymous):
    table = TestTable([ana], bots=2, public=True, sequence="up", max_cards=2)
    route = f"{table.path}review/"
    table.play_until(lambda game: game.round_number == 2)
    assert ana.post(route).refusal == ana.get(route).refusal == (409, "game_not_finished")
    table.finish()
    assert outsider.post(route).refusal == (403, "not_seated")
    assert anonymous.get(route).status == 401
    paper = PaperGame(ana, names=["ana", "Bart", "Cis"]).play()
    assert ana.post(f"{paper.path}review/").refusal == (409, "not_an_online_game")


def test_a_review_that_keeps_failing_says_so_and_can_be_asked_for_again(
    finished, monkeypatch, time_machine
):
    route = f"{finished.path}review/"
    with monkeypatch.context() as broken:
        broken.setattr(bots, "judge", None)
        assert review_of(finished)["status"] == "working"
        time_machine.move_to(finished.game.ended_at + timedelta(seconds=30))
        for _ in range(reviews.MAX_ATTEMPTS + 1):
            time_machine.shift(2 * reviews.LEASE)
            work()
        assert finished.people[0].get(route).ok()["status"] == "failed"
    assert review_of(finished)["status"] == "done"


def test_a_review_goes_with_its_deleted_account(finished):
    for person in finished.people[:2]:
        assert person.post(f"{finished.path}review/").status == 202
    assert finished.people[0].post("me/delete/", {"password": PASSWORD}).status == 204
    assert [review.seat.number for review in Review.objects.all()] == [1]
