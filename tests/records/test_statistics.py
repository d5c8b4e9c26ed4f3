import pytest

from tests.support.paper import PaperGame
from tests.support.tables import TestTable

TABLE = ["ana", "Bart", "Chloé"]


def statistics(viewer, player_id, query=""):
    return viewer.get(f"players/{player_id}/statistics/{query}").ok()


def pick(mapping, *names):
    return [mapping[name] for name in names]


@pytest.fixture
def season(ana):
    PaperGame(ana, names=TABLE, played_on="2026-01-10").play()
    PaperGame(ana, names=TABLE, played_on="2026-02-10", totals=[5, 5, 9])
    flags = PaperGame(ana, names=TABLE, played_on="2026-03-10", hand_sizes=[2])
    flags.write(1, bids=[0, 0, 0], made=[False, True, True], scores=[-1, 10, 10]).ok()
    PaperGame(ana, names=TABLE).play(2)
    PaperGame(ana, names=TABLE).play().post("cancel").ok()


def test_finished_games_count_and_each_round_only_where_it_can(season, ana):
    found = statistics(ana, ana.player.id)
    assert pick(found, "games", "wins", "average_place") == [3, 1, 2.0]
    assert pick(found, "rounds", "exact_bids", "exact_rate") == [4, 2, 0.5]
    assert pick(found, "rounds_with_tricks", "overbids", "underbids") == [3, 1, 0]
    assert pick(found, "zero_bids", "zero_bids_made") == [1, 0]
    assert [pick(size, "cards", "rounds", "exact_bids") for size in found["by_hand_size"]] == [
        [1, 1, 0],
        [2, 2, 1],
        [3, 1, 1],
    ]
    assert [
        pick(row, "name", "games", "ahead", "behind", "tied") for row in found["head_to_head"]
    ] == [
        ["Bart", 3, 1, 1, 1],
        ["Chloé", 3, 1, 2, 0],
    ]


def test_a_period_includes_both_its_ends(season, ana):
    found = statistics(ana, ana.player.id, "?played_from=2026-02-10&played_to=2026-03-10")
    assert pick(found, "games", "rounds", "overbid_rate") == [2, 1, None]
    assert statistics(ana, ana.player.id, "?kind=online")["games"] == 0
    backwards = f"players/{ana.player.id}/statistics/?played_from=2026-02-10&played_to=2026-01-01"
    assert ana.get(backwards).status == 400


def test_a_player_without_a_login_has_statistics_for_whoever_keeps_them(season, ana):
    bart = next(
        player for player in ana.get("players/").ok()["results"] if player["name"] == "Bart"
    )
    assert pick(statistics(ana, bart["id"]), "games", "underbids", "zero_bids_made") == [3, 1, 3]


def test_others_see_only_what_follows_from_games_they_may_see(season, ana, outsider):
    assert pick(statistics(outsider, ana.player.id), "games", "rounds", "head_to_head") == [
        0,
        0,
        [],
    ]
    unlisted = PaperGame(ana, names=TABLE, public=True).play().read()
    assert outsider.get(f"players/{unlisted['seats'][1]['player_id']}/statistics/").status == 404
    TestTable([ana], bots=2, public=True, max_cards=1).finish()
    assert statistics(outsider, ana.player.id)["games"] == 1


def test_online_games_count_but_not_the_bids_a_bot_made(ana, bart):
    table = TestTable([ana, bart], bots=1, max_cards=2)
    table.play_until(lambda game: game.round_number == 2)
    ana.post(f"{table.path}leave/").ok()
    table.finish()
    assert pick(statistics(ana, ana.player.id), "games", "rounds") == [1, 1]
    found = statistics(bart, bart.player.id)
    assert (found["rounds"], [row["name"] for row in found["head_to_head"]]) == (3, ["ana"])
