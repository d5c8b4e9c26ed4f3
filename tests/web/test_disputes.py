"""A member disputes a result on one phone, and an organiser answers on another."""

from playwright.sync_api import expect

from tests.support.servers import PASSWORD
from tests.web.visitors import PHONE

TWO_RESULTS = """
from players.models import Player
from tests.support.clubs import TestClub
club = TestClub("Peeters")
for name, role in (("keeper", "organiser"), ("doubter", "member")):
    club.club.memberships.create(player=Player.objects.get(name=name), name=name, role=role)
club.play(keeper=40, doubter=30, Oma=5)
club.play(keeper=40, doubter=12, Oma=5)
print(club.club.id)
"""
SHOW = """async ([part, clubId]) => {
  const root = document.querySelector("script[type=module][src]").src;
  const notices = await import(new URL("league/notices.js", root));
  const panel = await notices[part]({ signal: new AbortController().signal, clubId });
  document.querySelector("main").replaceChildren(panel ?? "");
}"""


def dispute(member, reason):
    member.press("Dispute")
    member.write("What is wrong?", reason)
    member.press("Send")
    member.sees(f"You dispute it: “{reason}”")


def test_a_dispute_is_answered_raised_again_and_withdrawn(visit, server):
    server.register("keeper").close(), server.register("doubter").close()
    club_id = server.manage("shell", "-v0", "-c", TWO_RESULTS).split()[-1]
    member, organiser = visit(PHONE), visit(PHONE)
    member.log_in("doubter", PASSWORD), organiser.log_in("keeper", PASSWORD)

    member.page.evaluate(SHOW, ["newResults", None])
    member.page.screenshot(path="/tmp/told1.png")
    member.press("That is right")
    expect(member.page.get_by_text("doubter 12")).to_be_hidden()
    dispute(member, "I had <b>50</b>.")
    member.page.screenshot(path="/tmp/told2.png")

    organiser.page.evaluate(SHOW, ["openDisputes", club_id])
    organiser.sees("doubter disputes it: “I had <b>50</b>.”")
    assert organiser.fits_the_screen()
    organiser.page.screenshot(path="/tmp/told3.png")
    organiser.press("It stands")
    organiser.write("Answer", "The sheet says 30.")
    organiser.page.screenshot(path="/tmp/told4.png")
    organiser.press("Send")
    expect(organiser.page.get_by_text("Disputed results")).to_be_hidden()

    member.page.evaluate(SHOW, ["newResults", None])
    member.sees("An organiser says that it stands: “The sheet says 30.”")
    dispute(member, "Look again")
    from tests.support.browser import log_in_to_admin  # SHOT
    p = visit().page; log_in_to_admin(p, server.url, "keeper", PASSWORD); p.screenshot(path="/tmp/told5.png"); p.get_by_text("disputes the game").click(); p.screenshot(path="/tmp/told6.png"); p.goto(server.url + "/admin/leagues/dispute/"); p.screenshot(path="/tmp/told7.png")  # SHOT
    member.press("Withdraw")
    expect(member.page.get_by_text("Results in your name")).to_be_hidden()
