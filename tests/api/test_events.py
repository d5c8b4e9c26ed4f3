from random import Random

import pytest

from tests.support.following import follow
from tests.support.tables import TestTable, all_events


def test_every_viewer_gets_every_number(db, anonymous):
    table = TestTable(3, public=True, max_cards=2)
    table.finish()
    expected = list(range(1, table.view()["last_event"] + 1))
    for caller in (*table.people, anonymous):
        assert [event["seq"] for event in all_events(caller, table.path)] == expected


def test_pages_join_up_in_both_directions(table):
    table.finish()
    ana = table.people[0]
    first = ana.get(f"{table.path}events/?page_size=10").ok()
    second = ana.get(first["next"]).ok()
    assert [event["seq"] for event in second["results"]] == list(range(11, 21))
    assert (first["previous"], ana.get(second["previous"]).ok()) == (None, first)


@pytest.mark.parametrize("after", [1000, 10**30])
def test_there_is_nothing_past_the_last_event(table, after):
    page = table.people[0].get(f"{table.path}events/?after={after}").ok()
    assert (page["results"], page["next"]) == ([], None)


@pytest.mark.parametrize("query", ["after=-1", "after=x", "since=3", "page_size=0"])
def test_a_bad_query_is_refused(table, query):
    answer = table.people[0].get(f"{table.path}events/?{query}")
    assert (answer.status, answer.error["attr"]) == (400, query.split("=")[0])


@pytest.mark.parametrize("blind", [True, False])
def test_an_earlier_view_plus_the_later_events_is_a_fresh_view(
    ana, bart, outsider, anonymous, blind
):
    table = TestTable([ana, bart], seats=4, public=True, max_cards=2, blind=blind)
    views = {caller: caller.get(table.path).ok() for caller in (bart, anonymous)}

    def catch_up():
        for caller, view in views.items():
            views[caller] = follow(view, all_events(caller, table.path, view["last_event"]))
            assert views[caller] == caller.get(table.path).ok()

    for change in (
        lambda: ana.put(f"{table.path}bots/2/"),
        lambda: ana.delete(f"{table.path}bots/2/"),
        lambda: outsider.post(f"{table.path}join/"),
        lambda: ana.post(f"{table.path}leave/"),
        lambda: ana.post(f"{table.path}join/"),
        lambda: bart.put(f"{table.path}bots/3/"),
    ):
        change().ok()
        catch_up()
    table.people.append(outsider)
    random = Random(1)
    while table.game.status == "playing":
        table.step(random)
        catch_up()


def test_a_cancellation_can_be_followed_too(ana):
    table = TestTable([ana], seats=3)
    before = table.view()
    after = ana.post(f"{table.path}cancel/").ok()
    assert follow(before, table.events(after=before["last_event"])) == after
