import secrets
from dataclasses import replace
from datetime import date, timedelta
from math import sqrt
from statistics import stdev
from types import SimpleNamespace

import pytest

from games.bots import strong
from games.models import Game, Review, Seat
from games.records import accuracy_requests, reviews
from games.records.accuracy import SUMS, accuracy_of_seats, add_up, describe_accuracy
from games.records.accuracy_history import MOST_PERIODS
from games.rules import resolve_rules
from ohhell.guards import rates
from tests.bench import accuracy as bench
from tests.support.paper import PaperGame
from tests.support.people import PASSWORD
from tests.support.tables import TestTable

# Seat 0 holds the two top trumps, so a bid of 0 gives away 14 points and no card matters.
TOP_TRUMPS = (["AD KD", "4H QH", "2C 3C"], "7D")
ONE_CARD = (["5S", "9H", "JC"], "7D")


def work():
    while reviews.review_a_round():
        pass


@pytest.fixture
def play(db, stack_deck):
    def play(*people, **rules):
        stack_deck(TOP_TRUMPS, ONE_CARD)
        rules = {"sequence": "down", "max_cards": 2, "blind": False} | rules
        table = TestTable(list(people) or 3, **rules)
        table.play(0, 0, 0)
        table.finish()
        return table

    return play


def seat_of(table, number=0):
    return table.game.seats.get(number=number)


def accuracy_of(table, number=0):
    seat = seat_of(table, number)
    reviews.request_review(seat)
    work()
    return accuracy_of_seats(table.game.seats.all())[seat.id]


def rated(round, kind, loss, choices=2):
    return {"round": round, "chosen": {kind: 0}, "loss": loss, "choices": [{}] * choices}


def test_the_figures_are_means_over_rounds_with_their_standard_errors():
    moves = [rated(1, "bid", 3), rated(1, "card", 1), rated(1, "card", 2), rated(2, "bid", 0)]
    moves += [rated(3, "card", 6), rated(3, "card", 0, choices=1), rated(4, "bid", 0, choices=1)]
    accuracy = describe_accuracy(add_up(moves, {1: 1, 2: 1, 3: 0.5, 4: 1}))
    assert accuracy["rounds"] == 3
    expected = {"all": ([6, 0, 3], 5), "bids": ([3, 0, 0], 2), "cards": ([3, 0, 3], 3)}
    for kind, (losses, decisions) in expected.items():
        error = round(stdev(losses) / sqrt(3), 3)
        assert accuracy[kind] == {"points": sum(losses) / 3, "error": error, "decisions": decisions}


def test_one_round_has_no_standard_error_and_none_has_no_figure():
    one = describe_accuracy(add_up([rated(1, "bid", 3)], {1: 1}))
    assert one["all"] == {"points": 3, "error": None, "decisions": 1}
    assert describe_accuracy(add_up([], {}))["all"]["points"] is None


def test_a_bad_bid_counts_against_bids_and_equal_cards_lose_nothing(play):
    accuracy = accuracy_of(play())
    assert accuracy["bids"]["points"] * accuracy["rounds"] >= 14
    assert (accuracy["cards"]["points"], accuracy["cards"]["decisions"]) == (0, 1)


def test_identical_games_have_identical_verdicts(play):
    first, second = play(), play()
    assert accuracy_of(first, 1) == accuracy_of(second, 1)
    assert seat_of(first, 1).review.moves == seat_of(second, 1).review.moves


def test_many_seats_take_one_query_that_reads_no_moves(play, django_assert_num_queries):
    table = play()
    accuracy_of(table, 0)
    accuracy_of(table, 1)
    reviews.request_review(seat_of(table, 2))
    reviews.review_a_round()
    with django_assert_num_queries(1) as queries:
        found = accuracy_of_seats(Seat.objects.all())
    assert set(found) == {seat_of(table, 0).id, seat_of(table, 1).id}
    assert "moves" not in queries[0]["sql"]


def test_background_reviews_go_last_and_one_by_one_until_someone_asks(play):
    table = play()

    def after_a_step():
        reviews.review_a_round()
        return list(Review.objects.order_by("seat__number").values_list("rounds_done", flat=True))

    for number in range(3):
        reviews.request_review(seat_of(table, number), background=True)
    assert after_a_step() == [1, 0, 0]
    reviews.request_review(seat_of(table, 2))
    reviews.request_review(seat_of(table, 2), background=True)
    steps = [after_a_step() for _ in range(4)]
    assert steps == [[1, 0, 1], [1, 0, 2], [2, 0, 2], [2, 1, 2]]


def test_a_review_from_an_earlier_release_gets_its_figures_unasked(play):
    table = play()
    before = accuracy_of(table)
    Review.objects.update(**dict.fromkeys(SUMS))
    assert accuracy_of_seats(Seat.objects.all()) == {}
    assert table.people[0].get(f"{table.path}review/").ok()["accuracy"] == before
    assert table.people[0].get(f"{table.path}accuracy/").ok()["seats"][0]["accuracy"] == before
    assert history(table.people[0])["games_in_review"] == 1
    work()
    assert list(accuracy_of_seats(Seat.objects.all()).values()) == [before]


def test_an_old_review_that_cannot_be_read_is_made_again(play):
    table = play()
    before = accuracy_of(table)
    Review.objects.update(moves=[{}], **dict.fromkeys(SUMS))
    work()
    assert list(accuracy_of_seats(Seat.objects.all()).values()) == [before]


@pytest.mark.parametrize(
    "rules",
    [
        {"double_trumps": ["D"]},
        {
            "scoring": "house",
            "house_scoring": {"made_base": 100, "made_factor": 10, "missed_factor": -10},
        },
    ],
)
def test_larger_stakes_do_not_change_the_figure(play, rules):
    plain, larger = play(), play(**rules)
    expected, found = accuracy_of(plain)["all"], accuracy_of(larger)["all"]
    assert seat_of(larger).review.moves[0]["loss"] >= 28
    assert found == pytest.approx(expected, abs=0.01)


def test_rounds_that_a_bot_played_do_not_dilute_the_figure(db, stack_deck):
    stack_deck(TOP_TRUMPS)
    table = TestTable(3, hand_sizes=[2, 2, 2], blind=False)
    table.play(0, 0, 0)
    assert table.people[0].post(f"{table.path}leave/").status == 204
    table.finish()
    accuracy = accuracy_of(table)
    assert (accuracy["rounds"], accuracy["cards"]["decisions"]) == (1, 0)
    assert accuracy["all"] == {"points": 14, "error": None, "decisions": 1}


@pytest.mark.standalone
def test_accuracy_orders_the_bots(monkeypatch):
    monkeypatch.setattr(strong, "JUDGING_EFFORT", 20_000)
    rules = resolve_rules(bench.SEATS, {"hand_sizes": [6]})
    easy, normal, best = (
        bench.accuracy_of(list(bench.reviewed_rounds(level, rules, 40, seed=1)))["all"]["points"]
        for level in bench.WEAKEST_FIRST
    )
    assert easy > normal > best


def statuses(answer):
    return [seat["status"] for seat in answer["seats"]]


def test_one_player_asks_and_whoever_sees_the_game_gets_everyones_figures(
    play, outsider, anonymous
):
    table = play(public=True)
    route = f"{table.path}accuracy/"
    assert outsider.post(route).refusal == (403, "not_seated")
    assert statuses(anonymous.get(route).ok()) == ["not_requested"] * 3
    assert not Review.objects.exists()
    asked = table.people[1].post(route)
    assert (asked.status, statuses(asked.json)) == (202, ["working"] * 3)
    work()
    done = anonymous.get(route).ok()
    assert [seat["accuracy"] for seat in done["seats"]] == [
        person.get(f"{table.path}review/").ok()["accuracy"] for person in table.people
    ]
    assert done["seats"][0]["accuracy"]["bids"]["points"] >= 7
    again = table.people[0].post(route)
    assert (again.status, again.json) == (200, done)


def test_there_is_no_accuracy_for_bots_running_games_or_paper(ana):
    table = TestTable([ana], bots=2, max_cards=1)
    route = f"{table.path}accuracy/"
    assert ana.post(route).refusal == ana.get(route).refusal == (409, "game_not_finished")
    assert not Review.objects.exists()
    table.finish()
    assert [seat["seat"] for seat in ana.post(route).ok()["seats"]] == [0]
    paper = PaperGame(ana, names=["ana", "Bart", "Cis"]).play()
    assert ana.post(f"{paper.path}accuracy/").refusal == (409, "not_an_online_game")


def test_nobody_brings_back_a_deleted_accounts_review(play):
    table = play()
    assert table.people[0].post("me/delete/", {"password": PASSWORD}).status == 204
    seats = table.people[1].post(f"{table.path}accuracy/").ok()["seats"]
    assert ([seat["seat"] for seat in seats], Review.objects.count()) == ([1, 2], 2)


def test_each_new_review_counts_toward_one_limit(play, settings, monkeypatch):
    first = play()
    ana, second, _ = first.people[0], play(*first.people), play(*first.people)
    # An hour that does not end, and that no other test has counted in.
    moment = secrets.randbelow(10**9) * 3600
    monkeypatch.setattr(rates, "time", SimpleNamespace(time=lambda: moment))
    settings.THROTTLE = True
    monkeypatch.setattr(rates, "ACCOUNT_ACCURACY", replace(rates.ACCOUNT_ACCURACY, limit=5))
    assert [ana.post(f"{first.path}accuracy/").status for _ in range(3)] == [202] * 3
    assert ana.post(f"{second.path}accuracy/").refusal == (429, "throttled")
    assert ana.post("me/reviews/").ok()["requested"] == 2
    play(*first.people)
    assert ana.post("me/reviews/").refusal == (429, "throttled")
    assert Review.objects.count() == 5


def history(person, viewer=None, query=""):
    path = f"players/{person.player.id}/statistics/{query}"
    return (viewer or person).get(path).ok()["accuracy"]


def test_earlier_games_are_filled_in_latest_first(play, monkeypatch):
    monkeypatch.setattr(accuracy_requests, "EARLIER_GAMES_AT_ONCE", 3)
    tables = [play()]
    ana = tables[0].people[0]
    tables += [play(*tables[0].people) for _ in range(3)]
    PaperGame(ana, names=[ana.player.name, "Bart", "Cis"]).play()
    assert ana.post("me/reviews/", {"played_to": "2001-01-01"}).ok()["requested"] == 0
    assert ana.post("me/reviews/", {"played_to": "soon"}).status == 400
    assert ana.post("me/reviews/").ok() == {"requested": 3, "games_unreviewed": 1}
    queued = dict(Review.objects.values_list("seat__game", "background"))
    assert [queued.get(table.id) for table in tables] == [None, True, False, False]

    def counts():
        found = history(ana)
        return found["games"], found["games_in_review"], found["games_unreviewed"]

    assert counts() == (0, 3, 1)
    work()
    assert counts() == (3, 0, 1)
    assert history(ana)["all"]["points"] == accuracy_of(tables[0])["all"]["points"]


def add_reviewed_games(person, losses, rounds, **game):
    """One game a day from 1 January 2020, in each round of which a bid gave away its loss."""
    for day, loss in enumerate(losses):
        played_on = date(2020, 1, 1) + timedelta(days=day)
        made = Game.objects.create(
            status="finished", rules={}, hand_sizes=[1] * rounds, played_on=played_on, **game
        )
        seat = Seat.objects.create(game=made, number=0, player=person.player, place=1)
        moves = [rated(number, "bid", loss) for number in range(rounds)]
        sums = add_up(moves, dict.fromkeys(range(rounds), 1))
        Review.objects.create(seat=seat, rounds_done=rounds, **sums)


def test_the_history_pools_short_games_and_follows_the_filters(ana):
    add_reviewed_games(ana, [4, 2, 1, 1, 1], rounds=4)
    first, second = history(ana)["periods"]
    assert (first["games"], first["played_from"], first["played_to"]) == (
        2,
        "2020-01-01",
        "2020-01-02",
    )
    error = round(stdev([4, 2] * 4) / sqrt(8), 3)
    assert first["bids"] == {"points": 3, "error": error, "decisions": 8}
    assert (second["games"], second["rounds"], second["all"]["points"]) == (3, 12, 1)
    assert history(ana)["all"]["points"] == 1.8
    assert history(ana, query="?played_to=2020-01-01")["all"]["points"] == 4
    assert history(ana, query="?kind=paper")["periods"] == []


@pytest.mark.parametrize("games", [30, 31, 61, 119])
def test_a_long_history_has_a_bounded_number_of_periods(ana, games):
    add_reviewed_games(ana, [1] * games, rounds=9)
    periods = history(ana)["periods"]
    assert MOST_PERIODS / 2 <= len(periods) <= MOST_PERIODS
    assert sum(period["games"] for period in periods) == games


def test_others_see_the_accuracy_of_only_the_games_that_they_may_see(ana, outsider):
    add_reviewed_games(ana, [1], rounds=9, public=True)
    add_reviewed_games(ana, [5], rounds=9)
    add_reviewed_games(ana, [9], rounds=9, public=True, voided=True)
    assert history(ana)["all"]["points"] == 3
    assert history(ana, outsider)["all"]["points"] == 1
