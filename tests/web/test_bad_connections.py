import pytest
from playwright.sync_api import expect

from tests.web.visitors import PHONE, ranking

pytestmark = pytest.mark.standalone


def own_moves(visitor):
    events = visitor.game("events/")["results"]
    return [event for event in events if event.get("made_by") == "player"]


def test_the_table_recovers_from_a_restart_and_a_reload(visit, server):
    ana = visit()
    ana.new_game(Smallest_hand=3, Largest_hand=3)
    ana.await_turn()
    ana.move()
    ana.await_turn()
    server.kill()
    ana.move()
    expect(ana.page.locator("#offline")).to_be_visible()
    server.start()
    ana.await_turn()
    expect(ana.page.locator("#offline")).to_be_hidden()
    assert len(own_moves(ana)) == 2
    table = ana.page.locator(".game").inner_text()
    ana.page.reload()
    expect(ana.page.locator(".game")).to_have_text(table, use_inner_text=True)
    ana.play_to_the_end()
    assert ana.places() == ranking(ana.game())
    ana.forgive("net::ERR_")


def test_neither_a_double_tap_nor_a_lost_answer_plays_twice(visit):
    ana, lost = visit(PHONE, pace=0), []
    ana.new_game(Smallest_hand=5)
    ana.await_turn()
    with ana.single_tap():
        ana.choices.first.dblclick()
    ana.page.locator(".hand [data-move]").first.wait_for()
    assert len(own_moves(ana)) == 1

    def lose_the_answer(route):
        lost.append(route.fetch().status)
        route.abort()

    ana.page.route("**/moves/", lose_the_answer, times=1)
    with ana.page.expect_response("**/moves/"):
        ana.move()
    assert (lost, len(own_moves(ana))) == ([200], 2)
    ana.forgive("net::ERR_FAILED")


def test_a_phone_that_was_away_catches_up(visit):
    ana = visit(PHONE)
    ana.new_game(Smallest_hand=2, Largest_hand=2)
    ana.await_turn()
    ana.context.set_offline(True)
    while (view := ana.game())["status"] == "playing":
        for kind, legal in (("bid", "legal_bids"), ("card", "legal_cards")):
            for move in view["me"][legal][:1]:
                ana.api(
                    f"games/{view['id']}/moves/", {"move_number": view["move_number"], kind: move}
                )
    ana.context.set_offline(False)
    ana.page.locator(".places").wait_for()
    assert ana.places() == ranking(view)
    ana.forgive("net::ERR_")


def test_a_late_answer_does_not_hold_up_the_next_turn(visit):
    ana, held = visit(), []
    ana.new_game(Smallest_hand=5)
    ana.page.route("**/moves/", lambda route: held.append((route, route.fetch())), times=1)
    ana.move()
    ana.page.locator(".hand [data-move]").first.wait_for()
    ana.move_and_wait()
    assert len(own_moves(ana)) == 2
    for route, answer in held:
        route.fulfill(response=answer)
