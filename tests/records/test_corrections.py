from random import Random

import pytest

from tests.support.paper import PaperGame


def test_correcting_an_early_round_after_the_end_recomputes_everything(paper):
    paper.play().write(1, tricks=[0, 2, 0], reason="Misheard").ok()
    rows = paper.read("scorecard/")["rounds"]
    assert [[cell["total"] for cell in row["cells"]] for row in rows] == [
        [-1, -2, 10],
        [11, -3, 20],
        [10, 7, 31],
    ]
    assert [seat["place"] for seat in paper.read()["seats"]] == [2, 3, 1]


def test_the_history_says_who_changed_what_and_when(paper, bart, clock):
    bart.post("paper-games/join/", {"code": paper.read()["join_code"]}).ok()
    paper.play(1).write(1, tricks=[0, 1, 1], reason="Misheard", by=bart).ok()
    latest, first = paper.history()
    assert (latest["author"]["name"], latest["reason"], first["author"]["name"]) == (
        "bart",
        "Misheard",
        "ana",
    )
    assert latest["at"][:19] == clock.now.isoformat()[:19]
    (change,) = latest["changes"]
    assert (change["part"], change["number"]) == ("round", 1)
    tricks = [
        [entry["tricks"] for entry in change[side]["entries"]] for side in ("before", "after")
    ]
    assert tricks == [[1, 0, 1], [0, 1, 1]]


def test_undo_across_a_rounds_end_restores_score_and_turn(paper):
    paper.play(1).write(2, bids=[None, 0, 0]).ok()
    bidding = paper.state()
    paper.write(2, bids=[2, 0, 0]).ok()
    playing = paper.state()
    paper.write(2, tricks=[2, 1, 0]).ok()
    for earlier in (playing, bidding):
        paper.post("undo").ok()
        assert paper.state() == earlier
    assert [(entry["action"], entry["undone"]) for entry in paper.history()[:3]] == [
        ("undo", False),
        ("undo", False),
        ("round", True),
    ]


def test_a_corrected_result_replaces_its_written_score(paper):
    paper.write(1, bids=[1, 0, 0], tricks=[1, 0, 1], scores=[50, 50, 50]).ok()
    paper.write(1, tricks=[1, 1, 0]).ok()
    assert paper.totals() == [50, -1, 10]


def test_another_scoring_rescores_the_game(paper):
    paper.play().change("PATCH", "", rules={"scoring": "blackout"}).ok()
    assert paper.totals() == [23, 20, 21]
    assert paper.change("PATCH", "", rules={"scoring": "written"}).refusal == (400, "scores_needed")
    assert paper.change("PATCH", "", rules={"max_cards": 5}).error["attr"] == "rules.max_cards"


def test_the_rounds_to_come_can_change_but_not_those_played(paper):
    assert paper.play().change("PATCH", "", hand_sizes=[2, 3]).error["attr"] == "hand_sizes"
    view = paper.change("PATCH", "", hand_sizes=[2, 3, 1, 5]).ok()
    assert (view["status"], view["round"]["cards"], view["ended_at"]) == ("playing", 5, None)


def test_a_misspelt_name_is_corrected_without_renaming_anyone(ana):
    right, wrong = PaperGame(ana), PaperGame(ana, names=["Bart", "Cloe", "Dirk"])
    assert wrong.change("PATCH", "seats/1/", name="dirk").refusal == (400, "duplicate_name")
    assert wrong.change("PATCH", "seats/1/", name="chloé").ok()["seats"] == right.read()["seats"]


def test_a_cancelled_game_takes_no_change_but_undo(paper):
    assert paper.play(1).post("cancel").ok()["status"] == "cancelled"
    assert paper.write(1, trump="H").refusal == (409, "game_not_playing")
    assert paper.post("undo").ok()["status"] == "playing"


def random_change(game, random):
    view = game.read()
    seats = range(len(view["seats"]))
    scored = game.read("record/")["rounds"]
    if random.random() < 0.65 and (view["round"] or scored):
        round = (
            view["round"]
            if view["round"] and (not scored or random.random() < 0.7)
            else random.choice(scored)
        )
        playing = [
            s
            for s in seats
            if (
                round["scores"][s] is not None
                if "scores" in round
                else not view["seats"][s]["absent"]
            )
        ]
        winners = random.choices(playing, k=round["cards"])
        body = {"bids": [random.randint(0, 1) if seat in playing else None for seat in seats]}
        if random.random() < 0.7:
            body["tricks"] = [winners.count(seat) if seat in playing else None for seat in seats]
        return game.write(round["number"], hook_broken=True, trump=random.choice("CDHS"), **body)
    seat = random.choice(seats)
    return random.choice(
        [
            lambda: game.post("seats", name=f"Guest {random.random()}", after_seat=seat),
            lambda: game.change("PATCH", f"seats/{seat}/", absent=random.random() < 0.6),
            lambda: game.post("adjustments", seat=seat, points=random.randint(-9, 9), reason="Why"),
            lambda: game.post("adjustments/0/remove"),
            lambda: game.change(
                "PATCH", "", rules={"scoring": random.choice(["squares", "anderson"])}
            ),
            lambda: game.change("PATCH", "", played_on=f"2026-01-0{random.randint(1, 9)}"),
            lambda: game.post("finish"),
        ]
    )()


@pytest.mark.parametrize("seed", range(5))
def test_undoing_any_run_of_changes_passes_back_through_every_state(ana, seed):
    game, random = PaperGame(ana, hand_sizes=[2, 3, 1, 2]), Random(seed)
    states = [game.state()]
    for _ in range(18):
        assert random_change(game, random).status < 500
        if game.read()["paper"]["revision"] == len(states):
            states.append(game.state())
    assert len(states) > 8
    for earlier in reversed(states[:-1]):
        game.post("undo").ok()
        assert game.state() == earlier
    assert game.post("undo").refusal == (409, "nothing_to_undo")


def test_filling_in_the_tricks_keeps_the_written_scores(paper):
    paper.write(1, bids=[1, 0, 0], made=[True, True, False], scores=[14, 14, -5]).ok()
    paper.write(1, tricks=[1, 0, 1]).ok()
    assert paper.totals() == [14, 14, -5]


def test_another_scoring_keeps_only_the_written_scores_that_were_special(paper):
    paper.write(1, bids=[1, 0, 0], tricks=[1, 0, 1], scores=[11, 50, -1]).ok()
    paper.change("PATCH", "", rules={"scoring": "triples"}).ok()
    assert paper.totals() == [13, 50, -3]


def test_the_first_dealer_can_change_until_the_round_is_scored(paper):
    paper.write(1, bids=[1, None, None]).ok()
    assert paper.change("PATCH", "", first_dealer=1).ok()["round"]["dealer"] == 1
    assert paper.play(1).change("PATCH", "", first_dealer=0).error["attr"] == "first_dealer"


def test_a_name_can_be_given_its_capital(ana):
    game = PaperGame(ana, names=["piet", "Bart", "Dirk"])
    assert game.change("PATCH", "seats/0/", name="Piet").ok()["seats"][0]["name"] == "Piet"


def test_nobody_joins_a_finished_game_without_a_total(ana, paper):
    assert paper.play().post("seats", name="Els").refusal == (409, "game_not_playing")
    totals = PaperGame(ana, totals=[-1, -2, -3])
    assert totals.post("seats", name="Els").error["attr"] == "total"
    assert totals.post("seats", name="Els", total=-9).ok()["seats"][3]["place"] == 4
