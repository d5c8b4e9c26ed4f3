"""What happens at a real table, through the routes that change one thing at a time."""

from uuid import UUID

import pytest

from games.events.feeds import GameFeed
from games.tables import read_table
from tests.support.paper import PaperGame


def play_open_round(game):
    view = game.read()
    now, seats = view["round"], len(view["seats"])
    tricks = [now["cards"], *[0] * (seats - 1)]
    return game.write(now["number"], bids=[0] * seats, tricks=tricks).ok()


def test_a_fifth_player_makes_the_coming_hands_shrink_and_the_game_reaches_its_end(ana):
    game = PaperGame(ana, names=["A", "B", "C", "D"], hand_sizes=[12, 10, 11, 12, 11, 9])
    play_open_round(game)
    game.write(2, bids=[1, None, None, None]).ok()
    assert game.post("seats", name="Els").ok()["hand_sizes"] == [12, 10, 10, 10, 10, 9]
    assert game.post("undo").ok()["hand_sizes"] == [12, 10, 11, 12, 11, 9]
    game.post("seats", name="Els").ok()
    assert [play_open_round(game)["status"] for _ in range(5)][-1] == "finished"
    assert max(game.post("go-on").ok()["hand_sizes"][6:]) == 10


def test_hands_shrink_for_someone_who_returns_too(ana):
    game = PaperGame(ana, names=["A", "B", "C", "D", "E"])
    game.change("PATCH", "seats/4/", absent=True).ok()
    game.change("PATCH", "", hand_sizes=[13, 13]).ok()
    assert game.change("PATCH", "seats/4/", absent=False).ok()["hand_sizes"] == [10, 10]


@pytest.mark.parametrize("round", [1, 2])
def test_the_last_row_of_a_stopped_game_has_the_totals_and_no_round_follows_it(paper, round):
    paper.play(1).write(2, bids=[1, None, None]).ok()
    paper.post("adjustments", seat=0, points=-20, reason="Revoke", round=round).ok()
    paper.post("finish").ok()
    (row,) = paper.read("scorecard/")["rounds"]
    assert [cell["total"] for cell in row["cells"]] == paper.totals() == [-9, 10, -1]
    assert paper.post("go-on").ok()["round"]["bids"] == [1, None, None]


def test_undo_takes_back_a_names_new_case_and_not_the_change_before(ana):
    game = PaperGame(ana, names=["mcKay", "Lou", "Max"]).play(1)
    assert game.change("PATCH", "seats/0/", name="McKay").ok()["paper"]["revision"] == 2
    assert "kay" not in str(game.history()).lower()
    view = game.post("undo").ok()
    assert (view["seats"][0]["name"], view["round"]["number"]) == ("mcKay", 2)


def join(person, game):
    return person.post("paper-games/join/", {"code": game.read()["join_code"]})


def test_a_withdrawn_code_lets_nobody_in_and_keeps_who_came(paper, bart, outsider):
    old = paper.read()["join_code"]
    join(bart, paper).ok()
    assert bart.post(f"paper-{paper.path}new-code/").ok()["join_code"] != old
    assert outsider.post("paper-games/join/", {"code": old}).status == 404
    paper.write(1, by=bart, bids=[1, None, None]).ok()


def test_only_who_started_the_game_removes_others_who_then_stay_out(paper, ana, bart, outsider):
    join(bart, paper).ok(), join(outsider, paper).ok()
    path, old = f"paper-{paper.path}scorers/", paper.read()["join_code"]
    listed = bart.get(path).ok()["scorers"]
    assert [(each["started_it"], each["removable"]) for each in listed] == [
        (True, False),
        (False, True),
        (False, False),
    ]
    for other in (ana, outsider):
        assert bart.delete(f"{path}{other.player.id}/").refusal == (403, "permission_denied")

    table = read_table(UUID(paper.id))
    feeds = [GameFeed(table, each.player, table.game.last_event) for each in (bart, outsider)]
    ana.delete(f"{path}{bart.player.id}/").ok()
    assert (
        bart.get(paper.path).status == bart.post("paper-games/join/", {"code": old}).status == 404
    )
    for feed in feeds:
        read, arguments = feed.query()
        feed.digest(read(*arguments))
    assert [feed.ended for feed in feeds] == [True, False]
    outsider.delete(f"{path}{outsider.player.id}/").ok()
    assert [each["name"] for each in ana.get(path).ok()["scorers"]] == ["ana"]
