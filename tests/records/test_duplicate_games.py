import pytest

from games.models import Game
from players.models import Player
from tests.records.files import EXPECTED, codes, sample, totals_file
from tests.support.paper import PaperGame
from tests.support.people import Caller
from tests.support.races import race


def test_the_chosen_rules_score_a_sheet_without_scores_but_make_it_no_new_game(ana):
    report = ana.upload(sample("long.csv"), scoring="blackout").ok()["report"]
    assert report["details"][0]["scoring"] == "blackout"
    assert report["games"] != EXPECTED["long.csv"]
    assert ana.upload(sample("long.csv")).ok()["report"]["created"] == 0


def test_a_game_is_known_in_another_layout_after_a_correction_and_when_typed_in(ana):
    PaperGame(
        ana,
        names=["Piet", "zoë", "Joël", "Marie-Hélène"],
        totals=[37, 49, 16, 27],
        played_on="2026-01-23",
    )
    game_id = ana.upload(sample("long.csv")).ok()["report"]["details"][0]["game_id"]
    assert ana.upload(sample("totals.csv")).ok()["report"]["duplicates"] == 3
    penalty = {"revision": 0, "seat": 0, "points": -5, "reason": "Revoke"}
    ana.post(f"paper-games/{game_id}/adjustments/", penalty).ok()
    assert ana.upload(sample("long.csv")).ok()["report"]["created"] == 0


def test_two_games_alike_both_come_in_and_a_grown_file_adds_only_its_news(ana):
    header, row = totals_file("Bart", "Chloé", "Dirk").splitlines()
    created = [
        ana.upload("\n".join([header, *[row] * n])).ok()["report"]["created"] for n in (2, 2, 3)
    ]
    assert created == [2, 0, 1]


def test_a_cancelled_game_can_be_imported_anew(ana):
    game_id = ana.upload(sample("scorecard.csv")).ok()["report"]["details"][0]["game_id"]
    ana.post(f"paper-games/{game_id}/cancel/", {"revision": 0}).ok()
    assert ana.upload(sample("scorecard.csv")).ok()["report"]["created"] == 1


@pytest.mark.django_db(transaction=True)
def test_racing_uploads_of_one_file_store_it_once(ana):
    answers = race(*[lambda: Caller(ana.token).upload(sample("totals.csv"))] * 3)
    assert sorted(answer.ok()["report"]["created"] for answer in answers) == [0, 0, 3]
    assert Player.objects.count() == 11


@pytest.mark.parametrize(
    ("written", "first", "second"),
    [
        ("03/04/2026", {"date_order": "dmy"}, {"date_order": "mdy"}),
        ("", {}, {"played_on": "2026-03-04"}),
        ("", {"played_on": "2026-03-04"}, {}),
        ("2026-03-04", {}, {"same": "Cloé=Chloé"}),
    ],
)
def test_other_options_make_no_new_game_and_say_that_they_changed_nothing(
    ana, written, first, second
):
    file = f"Game,Date,Bart,Cloé,Dirk\n1,{written},41,62,27"
    assert ana.upload(file, **first).ok()["report"]["created"] == 1
    assert "stored_differently" in codes(ana.upload(file, **second))
    assert Game.objects.count() == 1


def test_a_skipped_game_with_more_detail_and_a_corrected_total_are_pointed_out(ana):
    ana.upload(sample("totals.csv")).ok()
    assert codes(ana.upload(sample("long.csv"))) == ["stored_differently"] * 2
    assert codes(ana.upload(sample("totals.csv").replace(b",62,", b",26,"))) == ["similar_game"]
