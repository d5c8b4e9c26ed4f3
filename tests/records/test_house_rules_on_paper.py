"""By default a game has hands of 2, 3 and 1, and scores 11, 10, -1 in its first round."""

from tests.support.paper import PaperGame


def trumps(game):
    return [(row["trump"], row["doubled"]) for row in game.read("scorecard/")["rounds"]]


def test_a_fixed_trump_needs_no_writing_and_can_be_overruled(ana):
    game = PaperGame(ana, rules={"trumps": ["S", "none"], "double_trumps": ["S"]})
    assert game.read()["round"].items() >= {"trump": "S", "doubled": True}.items()
    game.play(2)
    assert (trumps(game), game.totals()) == ([("S", True), (None, False)], [34, 19, 8])
    game.write(1, trump="H").ok()
    assert (trumps(game)[0], game.totals()) == (("H", False), [23, 9, 9])


def test_writing_a_turned_trump_later_doubles_the_round_and_can_be_undone(ana):
    game = PaperGame(ana, rules={"double_trumps": ["S"]}).play(1)
    game.write(1, trump="S").ok()
    assert game.totals() == [22, 20, -2]
    game.post("undo").ok()
    assert game.totals() == [11, 10, -1]


def test_a_trump_that_was_not_written_down_is_not_no_trump(ana):
    rules = {"trumps": ["turned", "none"], "double_trumps": ["none"]}
    assert trumps(PaperGame(ana, rules=rules).play(2)) == [(None, False), (None, True)]


def test_a_written_score_is_not_doubled_again(ana):
    game = PaperGame(ana, rules={"trumps": ["S"], "double_trumps": ["S"]})
    game.write(1, bids=[1, 0, 0], tricks=[1, 0, 1], scores=[22, None, None]).ok()
    assert game.totals() == [22, 20, -2]


def test_changing_what_counts_double_rescores_the_rounds_so_far(ana):
    game = PaperGame(ana, rules={"preset": "kachuful"}).play(1)
    view = game.change("PATCH", "", rules={"double_trumps": ["S"]}).ok()
    assert (view["rules"]["trumps"], game.totals()) == ([*"SDCH"], [22, 20, 0])
    game.post("undo").ok()
    assert game.totals() == [11, 10, 0]


def test_the_middle_round_is_that_of_the_sheets_own_list(ana):
    game = PaperGame(ana, rules={"trumps": ["S"], "middle_no_trump": True}).play()
    assert [trump for trump, _ in trumps(game)] == ["S", None, "S"]


def test_a_stripped_deck_limits_the_hands(ana):
    game = PaperGame(ana, rules={"lowest_rank": "9"})
    assert game.write(1, cards=9).refusal == (400, "incompatible_options")
    game.write(1, cards=8).ok()
    tall = PaperGame(ana, hand_sizes=[10])
    refused = tall.change("PATCH", "", rules={"lowest_rank": "9"})
    assert refused.refusal == (400, "incompatible_options")


def test_a_deck_that_is_stripped_to_fit_takes_a_late_joiner_and_the_record_comes_back(ana, bart):
    rules = {"max_cards": 8, "strip_deck": True, "turn_per_player": True}
    game = PaperGame(ana, rules=rules, hand_sizes=[8])
    game.post("seats", name="Els").ok()
    game.write(1, bids=[2, 2, 2, 1], tricks=[2, 2, 2, 2]).ok()
    assert bart.upload(game.read("record/")).ok()["report"]["created"] == 1


def test_a_stripped_deck_follows_the_table_and_earlier_rounds_keep_theirs(ana):
    rules = {"max_cards": 8, "strip_deck": True, "double_trumps": ["none"]}
    game = PaperGame(ana, rules=rules, hand_sizes=[8, 8, 6])
    game.write(1, bids=[2, 2, 2], tricks=[2, 2, 4]).ok()
    joined = game.post("seats", name="Els").ok()
    assert (joined["rules"]["lowest_rank"], joined["paper"]["planned_trump"]) == ("7", "none")
    assert (trumps(game), game.totals()) == ([(None, True)], [24, 24, -4, 0])
    assert game.change("PATCH", "seats/3/", absent=True).ok()["rules"]["lowest_rank"] == "9"
    assert game.post("undo").ok()["rules"]["lowest_rank"] == "7"


def test_a_preset_with_house_scoring_can_have_written_scores(ana, bart):
    game = PaperGame(ana, rules={"preset": "plump", "scoring": "written"}, hand_sizes=[2])
    game.write(1, scores=[1, 2, 3]).ok()
    assert bart.upload(game.read("record/")).ok()["report"]["created"] == 1


def test_a_finished_game_can_go_on_with_its_own_list(ana):
    game = PaperGame(ana).play()
    view = game.post("go-on").ok()
    assert (view["status"], view["hand_sizes"]) == ("playing", [2, 3, 1, 2, 3, 1])
    assert (view["round"]["number"], view["round"]["dealer"], view["ended_at"]) == (4, 2, None)
    retry = ana.post(f"paper-{game.path}go-on/", {"revision": view["paper"]["revision"] - 1})
    assert retry.ok() == view
    assert game.post("undo").ok()["status"] == "finished"


def test_going_on_after_stopping_early_resumes_the_plan(ana):
    game = PaperGame(ana).play(1)
    game.post("finish").ok()
    view = game.post("go-on").ok()
    assert (view["status"], view["hand_sizes"]) == ("playing", [2, 3, 1])


def test_totals_and_a_game_of_200_rounds_cannot_go_on(ana):
    assert PaperGame(ana, totals=[1, 2, 3]).post("go-on").refusal == (400, "invalid")
    assert PaperGame(ana, hand_sizes=[1] * 200).post("go-on").refusal == (409, "game_too_long")


def test_an_open_ended_game_ends_only_when_it_is_stopped(ana):
    game = PaperGame(ana, rules={"open_ended": True}).play()
    assert (game.read()["status"], game.read()["round"]["cards"]) == ("playing", 2)
    view = game.post("finish").ok()
    assert [seat["place"] for seat in view["seats"]] == [1, 3, 2]
