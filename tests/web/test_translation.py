"""The client on a phone, in a fourth language that shows unmarked text and tight layouts."""

import re
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ohhell.web.release import CLIENT
from tests.support.processes import ROOT
from tests.support.pseudo_language import PSEUDO, add_catalogue
from tests.support.servers import PASSWORD, Server
from tests.web.test_slow_games import play_until, sit_together
from tests.web.visitors import PHONE, demo_password

pytestmark = pytest.mark.standalone

SCRIPT = "text/javascript"
TWO_FRAMES = "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
SOURCES = sorted(CLIENT.rglob("*.js"))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It runs a copy of the project, which differs by one catalogue."""
    folder = tmp_path_factory.mktemp("pseudo")
    shutil.copytree(ROOT / "ohhell", folder / "ohhell")
    add_catalogue(folder / "ohhell" / "locale")
    program = (sys.executable, shutil.copy(ROOT / "manage.py", folder))
    with Server(folder, program=program).migrated() as running:
        yield running


def in_brackets(text):
    """Matches the text with brackets and padding anywhere."""
    letters = [re.escape(each).replace("/", r"\/") for each in re.sub(r"[⟦⟧\s]", "", text)]
    return re.compile("[⟦⟧·\\s]*".join(["^", *letters, "$"]))


@pytest.fixture
def visit_in_brackets(visit):
    """Like `visit`. Text fails the test if it is outside the brackets or does not fit."""
    faults = set()

    def new():
        visitor = visit(PHONE, locale=PSEUDO, translate=in_brackets, reduced_motion="reduce")
        visitor.context.expose_function("reportUnmarked", lambda words: faults.add(words))
        visitor.context.add_init_script(path=Path(__file__).with_name("brackets.js"))
        visitor.watch_the_layout(faults)
        visitor.faults = faults
        return visitor

    yield new
    assert faults == set(), "\n".join(faults)


def test_unmarked_text_and_text_that_does_not_fit_are_noticed(visit_in_brackets):
    ana = visit_in_brackets().open("/join/")
    ana.sees("Join a game")
    ana.page.evaluate("""() => {
        const tight = Object.assign(document.createElement("p"), { textContent: "⟦Narrow⟧" });
        tight.style.width = "2em";
        document.querySelector("main").append("Forgotten words", tight);
    }""")
    ana.page.evaluate(TWO_FRAMES)
    # Reports arrive in order, so the page's own have arrived once this one is answered.
    ana.page.evaluate("reportUnmarked('last')")
    ana.page.close()
    found = {fault.partition(" in <")[0] for fault in ana.faults}
    assert found == {"Forgotten words", "“⟦Narrow⟧” breaks within a word", "last"}
    ana.faults.clear()


def test_no_message_is_looked_up_while_the_modules_load(visit):
    """The catalogue may arrive later."""
    ana = visit()
    source = (CLIENT / "i18n.js").read_text("utf-8")
    noting = source.replace("entries.get(", "((key) => void (window.keys ??= []).push(key))(")
    ana.page.route("**/i18n.js*", lambda route: route.fulfill(body=noting, content_type=SCRIPT))
    ana.open("/join/").sees("Join a game")
    before = ana.page.evaluate("keys")
    assert before[0] == "No connection. Trying again…"
    modules = [f"/static/web/{path.relative_to(CLIENT).as_posix()}" for path in SOURCES]
    ana.page.evaluate("paths => Promise.all(paths.map((path) => import(path)))", modules)
    assert ana.page.evaluate("keys") == before


def look_at(visitor, *dialogs):
    for name in dialogs:
        visitor.press(name)
        visitor.page.locator("dialog").wait_for()
        visitor.press("Close")
        expect(visitor.page.locator("dialog")).to_have_count(0)


def test_an_online_game_shows_no_unmarked_text(visit_in_brackets):
    ana = visit_in_brackets()
    ana.new_game(bots=1, Largest_hand=2)
    waiting_room = ana.page.url
    look_at(ana, "How to play", "Cancel")
    ana.press("Oh Hell")
    ana.sees("1 seat free")
    ana.open(waiting_room).press("Add a bot")
    ana.page.get_by_role("button", name="Easy").click()
    ana.await_turn()
    look_at(ana, "Options", "Scores")
    ana.play_to_the_end()
    ana.press("Review")
    ana.page.locator(".replay").wait_for()
    expect(ana.page.locator("progress")).to_have_count(0)
    for step in (*(f"move={move}" for move in range(1, 6)), "after_round=1", "move=6", "move=7"):
        ana.press("Next")
        ana.page.wait_for_url(f"**?{step}")
    ana.press("Stats")
    ana.sees("Average place")
    ana.press("Oh Hell")
    ana.sees("Finished")


def test_a_tournament_shows_no_unmarked_text(visit_in_brackets):
    ana = visit_in_brackets().open("/tournaments/new/")
    ana.write("Name of the tournament", "Friday")
    ana.unfold("Rounds")
    ana.write("Largest hand", 1)
    ana.choose("Bot level", "easy")
    ana.press("Create it")
    look_at(ana, "Manage", "How to play")
    ana.press("Enter and play")
    ana.await_turn()
    ana.press("Options")
    question = ana.page.get_by_role("dialog", name="Give up your entry?")
    ana.press("Leave the game")
    question.get_by_role("button", name="Go back").click()
    ana.press("Close")
    ana.play_to_the_end()
    ana.sees("against par")
    ana.press("Standings")
    ana.press("Compare")
    ana.press("Par's replay")
    ana.sees("To the comparison")
    ana.open("/tournaments/").sees("Friday")
    ana.press("Today's tournament")
    ana.sees("Enter and play")
    ana.press("Oh Hell")
    ana.sees("Friday")
    ana.sees("Closes in")


def test_a_slow_game_shows_no_unmarked_text(visit_in_brackets):
    ana, bart = people = [visit_in_brackets() for _ in range(2)]
    for person, name in zip(people, ("Ana", "Bart"), strict=True):
        person.become_a_guest(name)
    path = sit_together(*people, turn_seconds=86400, rules={"hand_sizes": [1, 3]})
    play_until(path, people, lambda view: view["move_number"] > 9 and view["round"]["turn"] == 1)
    bart.open("/account/").press("Stop my clocks")
    ana.open(f"/{path}").sees("is away until")
    look_at(ana, "Since your last look", "Messages")
    ana.open("/new/").choose("Bots", 1)
    ana.choose("Time for a turn", 86400)
    ana.press("Make it 5 rounds")
    ana.press("Create the game")
    ana.press("Invite Bart")
    bart.open().press("Ana invites you to a game")
    bart.press("Decline")
    ana.sees("Declined")
    bart.forgive("404")


def test_house_rules_show_no_unmarked_text(visit_in_brackets):
    ana = visit_in_brackets().open()
    ana.become_a_guest("⟦Ana⟧")
    rules = {"hand_sizes": [2, 3], "trumps": ["S", "none", "turned"], "double_trumps": ["S"]}
    rules |= {"open_ended": True, "lowest_rank": "7", "first_lead": "dealer"}
    game = ana.api("games/", {"seats": 2, "bots": ["easy"], "rules": rules})
    ana.open("/new/")
    for start in ("Plump", "Contract Whist", "The rules we used last time"):
        ana.page.get_by_role("radio", name=start).check()
        expect(ana.page.locator(".result .plan")).to_be_visible()
    ana.open(f"/games/{game['id']}/").sees("Counts double")
    look_at(ana, "How to play")
    ana.press("Stop after this round")
    ana.sees("This is the last round")
    sheet = {"names": ["Ana", "Bart"], "rules": {"double_trumps": ["S"]}}
    ana.open(f"/games/{ana.api('paper-games/', sheet)['id']}/").press("spades")
    ana.sees("Counts double")


def test_the_score_keeper_shows_no_unmarked_text(visit_in_brackets):
    scorer = visit_in_brackets()
    # The form lists the names as they are typed, so they bring their own brackets.
    scorer.start_sheet("⟦Ana⟧", "⟦Bart⟧", "⟦Cis⟧")
    scorer.tap_numbers(1, 0, 1, 1, 0, 0)
    look_at(scorer, "Correct round 1", "Share")
    for item in (
        "Penalty or bonus",
        "Correct a name",
        "Someone joins",
        "Someone leaves or returns",
        "Change seats",
        "Rounds and decks",
        "Change the date",
    ):
        scorer.press("More")
        scorer.press(item)
        scorer.page.locator("dialog form").wait_for()
        scorer.press("Close")
        expect(scorer.page.locator("dialog")).to_have_count(0)
    scorer.more("History")
    scorer.sees("bid in round 1")
    scorer.press("Close")
    scorer.more("Stop here")
    expect(scorer.page.locator("dialog")).to_have_count(1)
    scorer.press("Stop")
    scorer.sees("wins")


def test_leagues_and_accounts_show_no_unmarked_text(visit_in_brackets, server):
    member = visit_in_brackets()
    for path in ("/join/", "/login/forgot/", "/login/new/", "/account/", "/games/mistyped/"):
        member.open(path).page.locator("main h1").wait_for()
    member.log_in("demo", demo_password(server))
    member.open("/account/").sees("On this device")
    look_at(member, "Delete")
    member.press("Groups")
    member.page.locator(".ranked button").first.click()
    expect(member.page.locator("dialog .chart")).to_be_visible()
    member.forgive("401")


def test_a_groups_pages_show_no_unmarked_text(visit_in_brackets, server):
    ana = visit_in_brackets().open("/league/new/")
    ana.sees("Your account")
    server.register("bracketed").close()
    ana.log_in("bracketed", PASSWORD)
    club = ana.api("clubs/", {"name": "Pub", "members": ["Bart"], "my_name": "Ana"})
    sheet = {"names": ["Ana", "Bart"], "totals": [2, 1]}
    ana.api("paper-games/", sheet)
    ana.api("paper-games/", {**sheet, "season": club["season"]})
    path = f"/league/{club['league']}/"
    ana.open(path).sees("Latest games")
    look_at(ana, "More")
    ana.open(f"{path}add/").sees("My games")
    look_at(ana, "Add")
    ana.open(f"{path}members/").sees("New members")
    ana.open(f"{path}rules/").sees("Usual number of players")
    ana.open(f"{path}settings/").sees("Seasons")
    look_at(ana, "New season")


def test_the_servers_own_pages_fit(visit, server):
    """tests/languages/ looks for their unmarked text."""
    organiser, faults = visit(PHONE, locale=PSEUDO, translate=in_brackets), set()
    organiser.watch_the_layout(faults)
    organiser.open("/clubs/login/").log_in("demo", demo_password(server))
    league = f"/leagues/{organiser.api('leagues/')['results'][0]['id']}/"
    member = organiser.open(league).page.locator(".league-table a").first.get_attribute("href")
    for path in ("/clubs/", league, member, "/nothing/", "/admin/"):
        organiser.open(path).page.evaluate(TWO_FRAMES)
    for name in ("Standings", "New club night"):
        organiser.press(name)
        organiser.page.wait_for_load_state()
        organiser.page.evaluate(TWO_FRAMES)
    organiser.forgive("404")
    assert faults == set(), "\n".join(faults)


def test_an_import_shows_no_unmarked_text(visit_in_brackets):
    guest = visit_in_brackets().open()
    guest.become_a_guest("⟦Els⟧")
    guest.open("/import/")
    cells = "Date\tAna\tBo\n2026-03-14\t{}\t62\n2026-03-21\t15\t20\n"
    guest.write("Or paste cells from a spreadsheet", cells.format(41))
    guest.press("Preview")
    look_at(guest, "Row 2")
    guest.press("Import 2 games")
    guest.press("Another file")
    guest.write("Or paste cells from a spreadsheet", cells.format(44))
    guest.press("Preview")
    guest.press("Correct 1 game")
    look_at(guest, "Undo this import")


FILL_IN = """async ([catalog, name]) => {
    const { addMessages, gettext, ngettext, pgettext } = await import("/static/web/i18n.js");
    const { h } = await import("/static/web/dom.js");
    addMessages({ catalog, pluralidx: (count) => (count > 1 ? 1 : 0) });
    const link = (text) => Object.assign(document.createElement("b"), { textContent: text });
    return [
        h("p", gettext("<link>Invite</link> %(name)s", { link, name })).innerHTML,
        [0, 2].map((count) => ngettext("%(count)s trick", "%(count)s tricks", count)),
        [pgettext("letter", "Q"), gettext("Q")],
    ];
}"""


def test_a_catalogue_can_reorder_slots_and_values_stay_text(visit):
    catalogue = {
        "<link>Invite</link> %(name)s": "%(name)s : <link>inviter</link>",
        "%(count)s trick": ["%(count)s pli", "%(count)s plis"],
        "letter\x04Q": "D",
    }
    assert visit().open().page.evaluate(FILL_IN, [catalogue, "<link>%(name)s</link>"]) == [
        "&lt;link&gt;%(name)s&lt;/link&gt; : <b>inviter</b>",
        ["0 pli", "2 plis"],
        ["D", "Q"],
    ]


FORMAT = """async (language) => {
    const { day, list, ordinal, points, signed, tenths } = await import("/static/web/formats.js");
    document.documentElement.lang = language ?? document.documentElement.lang;
    const numbers = [points(-1234.56), tenths(-0.01), signed(3)];
    return [day("2024-03-01"), list(["A", "B", "C"]), ...numbers, [1, 2, 3, 11, 21].map(ordinal)];
}"""


def test_dates_lists_and_numbers_follow_the_language_of_the_page(visit):
    page = visit().open().page
    places = ["1st", "2nd", "3rd", "11th", "21st"]
    english = ["1 Mar 2024", "A, B and C", "\u22121234.6", "0.0", "+3", places]
    assert page.evaluate(FORMAT, None) == english
    assert page.evaluate(FORMAT, "fr")[:4] == ["1 mars 2024", "A, B et C", "\u22121234,6", "0,0"]
