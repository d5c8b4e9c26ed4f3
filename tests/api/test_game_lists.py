from base64 import b64encode

import pytest

from tests.support.tables import TestTable


def ids(caller, path):
    return [game["id"] for game in caller.get(path).ok()["results"]]


def test_my_games_are_mine_newest_first(ana, bart):
    first, second = TestTable([ana], seats=3), TestTable([bart, ana], seats=4)
    TestTable([bart], seats=3, public=True)
    assert ids(ana, "games/") == [str(second.id), str(first.id)]


def test_my_turn_follows_the_turn(table):
    def waiting_for():
        return [bool(ids(person, "games/?my_turn=true")) for person in table.people]

    assert waiting_for() == [True, False, False]
    table.play(0)
    assert waiting_for() == [False, True, False]
    assert ids(table.people[0], "games/?my_turn=false") == [str(table.id)]
    assert table.people[1].get("games/").json["results"][0]["my_turn"] is True
    table.finish()
    assert waiting_for() == [False, False, False]


def test_filters_narrow_the_list(ana):
    waiting = str(TestTable([ana], seats=5, public=True).id)
    playing = str(TestTable([ana], bots=2).id)
    assert ids(ana, "games/?status=playing") == [playing]
    assert ids(ana, "games/?status=playing&status=waiting") == [playing, waiting]
    assert ids(ana, "games/?public=true") == [waiting]
    assert ids(ana, "games/?public=false") == [playing]
    assert ids(ana, "games/?seats=5") == [waiting]
    assert ids(ana, "games/?created_before=2001-01-01T00:00:00Z") == []
    assert ids(ana, "games/?created_after=2001-01-01") == [playing, waiting]


@pytest.mark.parametrize(
    "query",
    [
        "my_turn=maybe",
        "myturn=true",
        "status=won",
        "seats=99",
        "page_size=0",
        "page_size=x",
        "created_before=9999-12-31T23:59:59-05:00",
    ],
)
def test_a_bad_filter_is_never_ignored(ana, query):
    answer = ana.get(f"games/?{query}")
    assert (answer.status, answer.error["attr"]) == (400, query.split("=")[0])


def test_pages_cover_every_game_in_a_constant_number_of_queries(ana, django_assert_num_queries):
    created = [str(TestTable([ana], seats=3).id) for _ in range(7)]
    seen, url = [], "games/?page_size=3"
    while url:
        with django_assert_num_queries(3):
            page = ana.get(url).ok()
        seen += [game["id"] for game in page["results"]]
        url = page["next"]
    assert seen == created[::-1]


def test_the_lobby_lists_public_games_to_join_or_to_watch(ana, anonymous):
    TestTable([ana], seats=3)
    waiting, playing = TestTable([ana], seats=3, public=True), TestTable([ana], bots=2, public=True)
    assert ids(anonymous, "lobby/") == [str(waiting.id)]
    assert ids(anonymous, "lobby/?status=playing") == [str(playing.id)]


# As a real request is, outside a transaction that PostgreSQL's refusal of the value would abort.
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("position", ["x", "0001-01-01T00:00:00%2B23:00", "%00", "9" * 30])
def test_a_made_up_cursor_never_fails(ana, position):
    cursor = b64encode(f"p={position}".encode()).decode()
    for route in ("games/", "players/"):
        assert ana.get(f"{route}?cursor={cursor}").status in (200, 404)
