"""Going through a finished game, and the review of one's moves."""

import pytest
from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone


def replay_of(visitor, friends, *, plays):
    """Finish the game without the table's page, and open its replay."""
    visitor.page.goto("about:blank")
    if not plays:
        visitor.api(f"{friends.path}leave/", {})

    def finished():
        friends.move()
        view = visitor.api(friends.path)
        moves = [{"bid": bid} for bid in view["me"]["legal_bids"]]
        moves += [{"card": card} for card in view["me"]["legal_cards"]]
        if plays and moves:
            visitor.api(f"{friends.path}moves/", {"move_number": view["move_number"], **moves[0]})
        return view["status"] == "finished" and view

    view = eventually(finished, "the game's end")
    visitor.open(f"/{friends.path}replay/")
    return view


def numbers(locator):
    return [int(text.split()[0].replace("\u2212", "-")) for text in locator.all_inner_texts()]


def test_the_replay_shows_how_each_round_and_the_game_ended(visit, invite):
    ana = visit(PHONE)
    friends = invite(ana, rules={"hand_sizes": [2, 2]})
    ana.api("me/", {"name": "Annemarie Vandenberghe"}, "PATCH")
    view, page = replay_of(ana, friends, plays=True), ana.page
    own = page.locator(".replay li.own")
    expect(own.locator(".who")).to_have_text("Annemarie Vandenbergheyou")
    assert own.locator(".name").evaluate("name => name.scrollWidth <= name.clientWidth")
    assert ana.fits_the_screen()

    rounds = page.get_by_label("Round", exact=True)
    rounds.focus()
    rounds.select_option(label="Round 2")
    page.wait_for_url("**?move=9")
    page.keyboard.press("ArrowLeft")
    ana.sees("End of round 1")
    first = ana.api(f"{friends.path}scorecard/")["rounds"][0]["cells"]
    assert numbers(page.locator(".replay .scored")) == [cell["score"] for cell in first]
    expect(page.locator(".replay .tally")).to_have_text(
        [f"{cell['tricks']} of {cell['bid']}" for cell in first]
    )
    page.keyboard.press("ArrowLeft")
    page.wait_for_url("**?move=8")

    ana.open(f"/{friends.path}replay/?move={view['move_number'] - 1}")
    expect(page.locator(".slot .card")).to_have_count(2)
    ana.press("Next")
    page.wait_for_url("**?after_round=2")
    page.reload()
    expect(page.locator(".slot .card")).to_have_count(3)
    winner = page.locator(".replay ol > li").nth(view["last_trick"]["winner"])
    expect(winner.locator(".winning")).to_be_visible()
    assert numbers(page.locator(".replay .total")) == [seat["total"] for seat in view["seats"]]
    expect(ana.control("Next")).to_be_disabled()


def test_someone_who_never_moved_is_not_praised(visit, invite):
    ana = visit(PHONE)
    friends = invite(ana, rules={"hand_sizes": [2]})
    view = replay_of(ana, friends, plays=False)
    # The worker may still be loading the bots, which takes longer than `sees` waits.
    ana.page.get_by_text("You made no move in this game, so there is nothing to review.").wait_for()
    positions = (ana.api(f"{friends.path}positions/{n}/") for n in range(view["move_number"]))
    own = next(each for each in positions if each["next_move"]["seat"] == view["me"]["seat"])
    ana.open(f"/{friends.path}replay/?move={own['move_number']}")
    ana.sees(f"A bot bid {own['next_move']['bid']} for you")

    # The deal decides how many choices a real game has, so these counts are put into the answer.
    done = ana.api(f"{friends.path}review/") | {"moves": [{"move_number": -1}]}
    ana.page.route("**/review/", lambda route: route.fulfill(json=done))
    honest = view | {"seats": [seat | {"forfeited": False} for seat in view["seats"]]}
    for done["judged"], game, sentence in (
        (0, honest, "None of the moves that you made had an alternative"),
        (2, honest, "You had only 2 choices to make, and none was a clear mistake."),
        (12, view, "A bot made most of your moves."),
        (12, honest, "No clear mistakes in 12 choices. Well played."),
    ):
        ana.page.route(
            f"**/v1/{friends.path}", lambda route, _, game=game: route.fulfill(json=game)
        )
        ana.page.reload()
        ana.sees(sentence)


def test_six_long_names_are_whole_on_a_phones_scorecard(visit):
    scorer = visit(PHONE)
    scorer.become_a_guest("Annemarie")
    names = ["Annemarie", "Annelies", "Bartholomeus", "Maximiliaan", "Wilhelmina", "Jan-Willem"]
    game = scorer.api("paper-games/", {"names": names, "totals": [110, 120, 130, 140, 150, 160]})
    headings = scorer.open(f"/games/{game['id']}/").page.locator(".scorecard thead .name")
    expect(headings).to_have_text(names)
    expect(headings.last).to_be_visible()
    is_whole = "it => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight"
    assert all(heading.evaluate(is_whole) for heading in headings.all())
    expect(scorer.page.get_by_text("Swipe the scorecard")).to_be_hidden()
