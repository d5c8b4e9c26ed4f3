"""What happens at a real table, on a small phone."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.servers import PASSWORD
from tests.web.sheets import NO_CONNECTION, numbers, sheet_of

pytestmark = pytest.mark.standalone

SMALL = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
TABLET = {"viewport": {"width": 1024, "height": 768}}
FIVE = ["Annelies", "Bartholomeus", "Catharina", "Dan", "Evelien"]


def totals(visitor):
    return visitor.game("scorecard/")["totals"]


def test_a_fifth_player_joins_the_default_game_which_then_reaches_its_end(visit):
    scorer = visit(SMALL)
    scorer.start_sheet(*FIVE[:4], largest_hand=12)
    scorer.more("Someone joins")
    scorer.write("Name", FIVE[4])
    scorer.press("Seat them")
    scorer.sees("They now have at most 10 cards")
    scorer.press("OK")
    sizes = scorer.game()["hand_sizes"]
    assert sizes == [*range(1, 10), *[10] * 5, *range(9, 0, -1)]
    for number, cards in enumerate(sizes, 1):
        if number == 11:
            scorer.page.evaluate("scrollTo(0, 0)")
            scorer.sees("10 cards each")
            dealer = scorer.page.locator(".entries tr", has_text="deals").bounding_box()
            keypad = scorer.page.locator(".keypad").bounding_box()
            assert dealer["y"] + dealer["height"] <= keypad["y"]
            assert keypad["y"] + keypad["height"] <= 640
        # Ten numbers, ten taps.
        scorer.tap_numbers(0, 0, 0, 0, 0, cards, 0, 0, 0, 0)
    scorer.sees("Play again")
    assert scorer.game()["status"] == "finished"
    last = scorer.page.locator(".scorecard tfoot td").last.bounding_box()
    assert last["x"] + last["width"] <= 360


def test_a_scorecard_that_is_too_wide_says_so(visit):
    scorer = visit(SMALL)
    sheet_of(scorer, names=["Ann", *(f"Player {number}" for number in range(11))])
    scorer.sees("Swipe the scorecard sideways")
    scorer.tap_numbers(*[0] * 11)
    asked = scorer.page.locator(".entry[aria-pressed=true]").bounding_box()
    assert 0 <= asked["y"] <= scorer.page.locator(".keypad").bounding_box()["y"] - asked["height"]


def test_the_deal_the_rounds_and_the_seats_can_be_changed(visit):
    scorer = visit(SMALL)
    sheet_of(scorer, cards=(4, 4, 4))
    scorer.press("Change this round")
    scorer.write("Cards", 14)
    scorer.choose("Dealer", 0)
    scorer.choose("Trump", "H")
    scorer.press("Save")
    scorer.sees("not enough cards")
    scorer.write("Decks", 2)
    scorer.press("Save")
    scorer.more("Change seats")
    scorer.press("Move Dan up")
    scorer.sees("Everyone keeps their scores")
    scorer.press("Save")
    scorer.more("Rounds and decks")
    for label, cards in {"Round 2": "", "Round 4": 2, "Round 5": 1}.items():
        scorer.write(label, cards)
    scorer.sees("Empty a box")
    scorer.press("Save")
    game = scorer.game()
    assert (game["hand_sizes"], game["round"]["trump"]) == ([14, 4, 2, 1], "H")
    assert (game["paper"]["decks"], game["paper"]["bidding_order"]) == (2, [1, 3, 2, 0])


def test_someone_who_joins_during_a_round_starts_with_the_next_and_can_be_undone(visit):
    scorer = visit(SMALL)
    sheet_of(scorer, cards=(4, 13))
    scorer.tap_numbers(1, 2)
    before = scorer.game()
    scorer.more("Someone joins")
    scorer.write("Name", "Eve")
    scorer.sees("Otherwise they start with the next round")
    scorer.press("Seat them")
    scorer.press("OK")
    game = scorer.game()
    assert (game["hand_sizes"], game["round"]["bids"]) == ([4, 10], [1, 2, None, None, None])
    scorer.press("Undo")
    game = scorer.game()
    assert all(game[name] == before[name] for name in ("hand_sizes", "seats", "round"))


def test_a_late_penalty_changes_the_winner_everywhere_and_can_be_changed_and_removed(visit):
    scorer = visit(SMALL)
    sheet_of(scorer, names=["Ann", "Bob"])
    scorer.tap_numbers(3, 1, 3, 1, 2)
    scorer.more("Stop here")
    scorer.press("Stop")
    scorer.more("Penalty or bonus")
    scorer.write("Points", 5)
    scorer.write("Reason", "Revoke")
    scorer.press("Save")
    scorer.sees("Bob wins")
    expect(scorer.page.locator(".scorecard tbody b")).to_have_text(["8", "11"])
    heights = [float(each.get_attribute("y")) for each in scorer.page.locator(".line text").all()]
    assert heights[1] < heights[0]
    scorer.press("Ann: \u22125, Revoke")
    scorer.write("Points", 1)
    scorer.press("Save")
    assert totals(scorer) == [12, 11]
    scorer.press("Ann: \u22121, Revoke")
    scorer.press("Remove")
    assert totals(scorer) == [13, 11]
    # Through the API, a penalty can be for the end of the game and no round.
    game = scorer.game()
    penalty = {"seat": 0, "points": -4, "reason": "Late", "revision": game["paper"]["revision"]}
    scorer.api(f"paper-games/{game['id']}/adjustments/", penalty)
    expect(scorer.page.locator(".scorecard tbody b")).to_have_text(["9", "11"])


def test_written_scores_and_final_totals_can_be_entered(visit):
    scorer = visit(SMALL)
    for way in ("scores", "totals"):
        scorer.open("/score/")
        scorer.write("Player 1", "Ann")
        scorer.write("Player 2", "Bob")
        scorer.unfold("What you write down")
        scorer.choose("We write down", way)
        scorer.press("Start")
        if way == "scores":
            scorer.press("Write the scores")
        else:
            scorer.write("Date", "2026-03-14")
        for name, points in (("Ann", 7), ("Bob", -3)):
            scorer.write(f"{name}: score" if way == "scores" else name, points)
        scorer.sees("Save")
        scorer.press("Save")
        scorer.sees("Round 2 of" if way == "scores" else "Ann wins")
        assert totals(scorer) == [7, -3]
    scorer.more("Correct the totals")
    scorer.write("Bob", 9)
    scorer.press("Save")
    assert (totals(scorer), scorer.game()["played_on"]) == ([7, 9], "2026-03-14")


def test_a_cancelled_game_is_found_again_on_another_day(visit):
    scorer = visit(SMALL)
    sheet_of(scorer)
    scorer.tap_numbers(1)
    scorer.more("Cancel the game")
    scorer.press("Cancel it")
    # The change is queued only once the dialog has closed, and until then all is saved.
    scorer.control("Bring it back").wait_for()
    scorer.is_saved()
    scorer.page.evaluate("localStorage.clear()")
    scorer.open().page.locator("section:has(h2:text('Cancelled')) a").click()
    scorer.press("Bring it back")
    scorer.sees("Bob bids")


def test_watchers_come_by_a_code_and_stay_out_once_sharing_is_stopped(visit):
    scorer, tablet = visit(SMALL), visit(TABLET)
    scorer.context.add_init_script(
        "if (location.host) navigator.wakeLock.request = async (type) => void (window.awake = type)"
    )
    sheet_of(scorer, names=["Ann", *FIVE[1:]])
    assert scorer.page.evaluate("awake") == "screen"
    scorer.press("Share")
    scorer.press("Let others watch")
    scorer.page.wait_for_function("() => document.querySelector('.qr')?.complete")
    scorer.sees("Anyone with this code")
    tablet.open(scorer.page.get_by_label("Link to watch").input_value()).sees("Evelien")
    size = "parseFloat(getComputedStyle(document.querySelector('.entries tbody th')).fontSize)"
    assert tablet.page.evaluate(size) >= 40
    scorer.press("Stop letting others watch")
    tablet.sees("Log in to see this page")
    scorer.press("Close")
    scorer.press("Share")
    scorer.sees("Let others watch")
    assert scorer.game()["public"] is False
    tablet.forgive("401|404")


def test_the_scorecard_is_sent_and_the_next_game_has_the_same_table(visit):
    scorer = visit(SMALL)
    sheet_of(scorer, cards=[2], names=["Ann", "Bob", "=Cat"])
    scorer.more("Change seats")
    scorer.press("Move Bob up")
    scorer.press("Save")
    scorer.tap_numbers(0, 2, 1, 0, 2, 0)
    scorer.sees("Ann wins")
    files = {}
    for kind in ("Picture", "Spreadsheet"):
        with scorer.page.expect_download() as download:
            scorer.press(kind)
        files[kind] = download.value.path().read_bytes()
    assert files["Picture"].startswith(b"\x89PNG")
    cells = openpyxl.load_workbook(io.BytesIO(files["Spreadsheet"])).active.values
    assert "Ann" in str(list(cells))
    scorer.press("Text")
    assert "1st Ann 12\n2nd Bob 10" in scorer.page.locator("textarea").input_value()
    scorer.press("Close")

    first = scorer.game()
    scorer.press("Play again")
    scorer.choose("First dealer", 2)
    scorer.press("Start")
    scorer.tap_numbers(0, 2, 1, 0, 2, 0)
    second = scorer.game()
    assert [seat["name"] for seat in second["seats"]] == ["Bob", "Ann", "=Cat"]
    assert second["rules"] == first["rules"]
    expect(scorer.page.get_by_role("table", name="Overall").locator("tbody tr").first).to_have_text(
        "1Ann2"
    )
    scorer.sees("In 2 games with these players")
    scorer.press("Oh Hell")
    scorer.sees("Ann won")


def test_a_groups_game_is_started_offline_by_ticking_who_came_and_counts(visit, server):
    with server.register("cottage") as client:
        body = {"name": "Cottage", "members": FIVE, "my_name": "Dan", "rules": {"hand_sizes": [2]}}
        club = client.post("clubs/", json=body | {"time_zone": "Pacific/Kiritimati"}).json()
    scorer = visit(SMALL)
    scorer.log_in("cottage", PASSWORD)
    scorer.press("Cottage")
    packed = "Object.keys(localStorage).some((key) => key.includes('plump'))"
    eventually(lambda: scorer.page.evaluate(packed), "the plans")
    scorer.context.set_offline(True)
    scorer.press("Oh Hell")
    scorer.press("Keep score")
    scorer.choose("Group", club["league"])
    scorer.press("Evelien")
    scorer.choose("First dealer", 1)
    scorer.sees("1 round")
    scorer.press("Start")
    scorer.tap_numbers(1, 2, 0, 2)
    scorer.sees("The standings follow when this game is saved")
    scorer.context.set_offline(False)
    overall = scorer.page.get_by_role("table", name="Overall").locator("tbody th")
    expect(overall).to_have_text(["Evelien", "Dan"])
    scorer.sees("All saved")
    assert numbers(scorer, "tricks") == [[0, 2]]
    scorer.forgive(NO_CONNECTION)


def test_a_mistyped_name_does_not_become_a_member_unasked(visit, server):
    with server.register("typist") as client:
        club = client.post("clubs/", json={"name": "Typists", "members": ["Max"]}).json()
    scorer = visit(SMALL)
    scorer.log_in("typist", PASSWORD)
    scorer.open(f"/score/?league={club['league']}")
    scorer.write("Player 2", "Mx")
    scorer.press("Start")
    scorer.sees("Mx is not a member.")
    scorer.press("Go back")
    scorer.write("Player 2", "max")
    scorer.press("Start")
    scorer.sees("Counts for Typists")
    assert len(scorer.api(f"clubs/{club['id']}/members/")["results"]) == 2
