import pytest

from games.models import Game
from games.records.paper.edits import Details
from games.records.paper.round_edits import RoundFields
from ohhell.api.paper_inputs import DetailsChange, RoundChange, SheetChange
from players.models import Player
from tests.support.paper import NAMES, PaperGame


def open_round(game, *fields):
    round = game.read()["round"]
    return [round[field] for field in fields]


def test_the_server_says_who_deals_how_many_cards_and_which_bid_is_hooked(paper):
    said = ("number", "cards", "dealer", "phase", "turn", "hooked_bid")
    assert open_round(paper, *said) == [1, 2, 2, "bidding", 0, None]
    paper.write(1, bids=[1, 0, None]).ok()
    assert open_round(paper, *said) == [1, 2, 2, "bidding", 2, 1]
    paper.write(1, bids=[1, 0, 0]).ok()
    assert open_round(paper, *said, "bids") == [1, 2, 2, "playing", None, None, [1, 0, 0]]
    paper.write(1, tricks=[1, 0, None]).ok()
    assert paper.totals() == [0, 0, 0]
    paper.write(1, tricks=[1, 0, 1]).ok()
    assert open_round(paper, *said) == [2, 3, 0, "bidding", 1, None]
    assert paper.totals() == [11, 10, -1]


def test_the_last_round_finishes_the_game(paper):
    view = paper.play().read()
    assert (view["status"], view["round"]) == ("finished", None)
    assert [(seat["total"], seat["place"]) for seat in view["seats"]] == [(22, 1), (19, 3), (20, 2)]
    assert paper.write(4, bids=[0, 0, 0]).status == 404


def test_the_rules_give_the_hand_sizes_and_several_decks_allow_more(ana):
    names = [f"Player {letter}" for letter in "ABCDEFGHI"]
    body = {"names": names, "rules": {"sequence": "down", "min_cards": 7, "max_cards": 8}}
    assert ana.post("paper-games/", body).refusal == (400, "incompatible_options")
    assert ana.post("paper-games/", {**body, "decks": 2}).ok()["hand_sizes"] == [8, 7]


@pytest.mark.parametrize(
    ("body", "attr", "words"),
    [
        ({"names": ["Bart"]}, "names", "at least 2"),
        ({"names": ["Bart", "Dirk", " bart "]}, "names", "Bart is on the sheet already"),
        ({"hand_sizes": [18]}, "hand_sizes", "2 decks"),
        ({"hand_sizes": [0]}, "hand_sizes.0", "greater than"),
        ({"first_dealer": 3}, "first_dealer", "0 to 2"),
        ({"totals": [1, 2]}, "totals", "3 totals"),
        ({"totals": [1, 2, 3], "hand_sizes": [1]}, "hand_sizes", "totals only"),
        ({"rules": {"hok": False}}, "rules.hok", "hook"),
    ],
)
def test_a_bad_start_names_its_cause_and_stores_nothing(ana, body, attr, words):
    answer = ana.post("paper-games/", {"names": NAMES, **body})
    assert (answer.status, answer.error["attr"]) == (400, attr)
    assert words in answer.error["detail"]
    assert (Game.objects.count(), Player.objects.count()) == (0, 1)


@pytest.mark.parametrize(
    ("number", "body", "refusal", "words"),
    [
        (2, {"bids": [0, 0, 0], "tricks": [1, 1, 0]}, (400, "tricks_do_not_add_up"), "Round 2"),
        (2, {"bids": [0, 0, 0], "tricks": [2, 2, None]}, (400, "tricks_do_not_add_up"), "4"),
        (2, {"bids": [0, 0, 0], "tricks": [8, 0, 0]}, (400, "tricks_out_of_range"), "Bart"),
        (2, {"bids": [4, None, None]}, (400, "bid_out_of_range"), "Round 2"),
        (2, {"bids": [1, 1, 1]}, (400, "hook"), "hook_broken"),
        (2, {"bids": [2, 2, 0], "made": [True, True, None]}, (400, "tricks_do_not_add_up"), "made"),
        (2, {"tricks": [1, 1, 1]}, (400, "bids_first"), "Bart"),
        (2, {"bids": [0, 0]}, (400, "invalid"), "3 values"),
        (2, {"cards": 18}, (400, "incompatible_options"), "decks"),
        (2, {"dealer": 3}, (400, "invalid"), "0 to 2"),
        (3, {"bids": [0, 0, 0]}, (409, "round_not_reached"), "Round 2"),
        (0, {"bids": [0, 0, 0]}, (404, "not_found"), "3 rounds"),
        (1, {"tricks": [1, 1, 1]}, (400, "tricks_do_not_add_up"), "Round 1"),
        (1, {"tricks": [1, None, None]}, (400, "scores_needed"), "Round 1"),
        (1, {"made": [False, None, None]}, (400, "invalid"), "contradicts"),
    ],
)
def test_what_cannot_be_is_refused_and_changes_nothing(paper, number, body, refusal, words):
    before = paper.play(1).state(), paper.history()
    answer = paper.write(number, **body)
    assert answer.refusal == refusal
    assert words in answer.error["detail"]
    assert (paper.state(), paper.history()) == before


def test_a_broken_hook_is_kept_once_confirmed_and_unflagged_once_corrected(paper):
    def flags():
        return paper.read("scorecard/")["rounds"][0]["flags"]

    paper.write(1, bids=[1, 0, 1], hook_broken=True).ok()
    paper.write(1, tricks=[1, 0, 1]).ok()
    assert flags() == ["hook_broken"]
    assert paper.write(1, bids=[0, 1, 1]).refusal == (400, "hook")
    paper.write(1, bids=[1, 0, 0]).ok()
    assert flags() == []


def test_stopping_early_drops_the_unscored_round(paper):
    assert paper.post("finish").refusal == (409, "nothing_scored")
    paper.play(1).write(2, bids=[1, 1, 0]).ok()
    view = paper.post("finish").ok()
    assert (view["status"], view["paper"]["stopped"], paper.totals()) == (
        "finished",
        True,
        [11, 10, -1],
    )
    assert len(paper.read("record/")["rounds"]) == 1


def test_a_late_joiner_sits_where_they_say_and_deals_in_turn(paper):
    paper.play(1).post("seats", name="Els", after_seat=0).ok()
    assert open_round(paper, "dealer", "turn") == [0, 3]
    paper.write(2, bids=[0, 0, 0, 2], tricks=[1, 0, 0, 2]).ok()
    assert open_round(paper, "dealer", "turn") == [3, 1]
    assert paper.totals() == [10, 20, 9, 12]
    assert paper.read("record/")["rounds"][0]["scores"] == [11, 10, -1, None]


def test_a_leaver_keeps_their_total_and_is_passed_over(paper):
    paper.play(1).write(2, bids=[None, 1, None]).ok()
    paper.change("PATCH", "seats/0/", absent=True).ok()
    assert open_round(paper, "dealer", "turn", "bids") == [1, 2, [None] * 3]
    assert paper.write(2, bids=[0, 0, 0]).refusal == (400, "seat_away")
    assert paper.change("PATCH", "seats/1/", absent=True).refusal == (409, "too_few_players")
    paper.write(2, bids=[None, 3, 1], tricks=[None, 3, 0]).ok()
    assert (paper.totals(), paper.read()["seats"][0]["absent"]) == ([11, 23, -2], True)


def test_a_penalty_counts_from_its_round_and_can_be_removed(paper):
    assert paper.post("adjustments", seat=0, points=-5).error["attr"] == "reason"
    paper.play().post("adjustments", seat=0, points=-5, reason="Revoke", round=2).ok()
    card = paper.read("scorecard/")
    assert [row["cells"][0]["total"] for row in card["rounds"]] == [11, 18, 17]
    assert card["adjustments"] == [{"seat": 0, "points": -5, "reason": "Revoke", "round": 2}]
    assert [seat["place"] for seat in paper.read()["seats"]] == [3, 2, 1]
    paper.post("adjustments/0/remove").ok()
    assert paper.totals() == [22, 19, 20]


def test_made_or_missed_needs_scores_only_where_the_rules_cannot_tell(ana):
    blackout, belgian = (
        PaperGame(ana, rules={"scoring": name}) for name in ("blackout", "belgian")
    )
    for game in (blackout, belgian):
        game.write(1, bids=[1, 2, 2], made=[True, False, False]).ok()
    assert (blackout.totals(), belgian.totals()) == ([11, 0, 0], [0, 0, 0])
    belgian.write(1, scores=[None, -1, -1]).ok()
    assert belgian.totals() == [11, -1, -1]
    assert belgian.read("record/")["rounds"][0]["tricks_won"] == [None] * 3


def test_a_group_may_write_its_own_scores(ana):
    game = PaperGame(ana, rules={"scoring": "written"})
    game.write(1, bids=[1, 0, 0], scores=[7, 7, 0]).ok()
    game.write(1, tricks=[1, 0, 1]).ok()
    assert game.totals() == [7, 7, 0]


def test_a_game_may_be_known_by_its_totals_alone(ana):
    game = PaperGame(ana, totals=[41, 62, 41], played_on="2026-03-14")
    view = game.read()
    assert (view["status"], view["played_on"], view["start_time"]) == (
        "finished",
        "2026-03-14",
        None,
    )
    assert [seat["place"] for seat in view["seats"]] == [2, 1, 2]
    game.change("PATCH", "", totals=[41, 26, 41]).ok()
    assert game.totals() == [41, 26, 41]


def test_a_name_is_the_same_player_in_the_next_game_but_never_a_stranger(ana, bart):
    first = PaperGame(ana, names=["ANA", "bart", "Chloé"]).read()["seats"]
    second = PaperGame(ana, names=["Ana", "Bart", " chloé"]).read()["seats"]
    assert first == second
    assert first[0]["player_id"] == str(ana.player.id)
    assert bart.get("games/").ok()["results"] == []
    assert PaperGame(bart).read()["seats"][1]["player_id"] != first[2]["player_id"]
    assert len(ana.get("players/").ok()["results"]) == 3


@pytest.mark.parametrize(
    ("body", "typed"), [(RoundChange, RoundFields), (DetailsChange, Details)], ids=str
)
def test_an_edit_takes_exactly_the_fields_of_its_request(body, typed):
    assert body().fields.keys() - SheetChange().fields.keys() == typed.__annotations__.keys()


def test_the_view_gives_the_order_of_bidding_without_those_who_left(ana):
    body = {"names": ["A", "B", "C", "D"], "first_dealer": 1}
    path = f"paper-games/{ana.post('paper-games/', body).ok()['id']}/"
    ana.post(f"{path}seats/", {"revision": 0, "name": "E", "after_seat": 2}).ok()
    view = ana.patch(f"{path}seats/0/", {"revision": 1, "absent": True}).ok()
    assert view["paper"]["bidding_order"] == [2, 4, 3, 1]
    assert ana.post(f"{path}cancel/", {"revision": 2}).ok()["paper"]["bidding_order"] == []
