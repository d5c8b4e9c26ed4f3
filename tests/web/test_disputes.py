"""A member disputes a result on one phone, and an organiser answers on another."""

import pytest
from playwright.sync_api import expect

from tests.support.servers import PASSWORD
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone

TWO_RESULTS = """
from players.models import Player
from tests.support.clubs import TestClub

club = TestClub("Peeters")
for name, role in (("keeper", "organiser"), ("doubter", "member")):
    club.club.memberships.create(player=Player.objects.get(name=name), name=name, role=role)
club.play(keeper=40, doubter=30, Oma=5)
club.play(keeper=40, doubter=12, Oma=5)
"""


def dispute(member, reason):
    member.press("Dispute")
    member.write("What is wrong?", reason)
    member.press("Send")
    member.sees(f"You dispute it: “{reason}”")


def test_a_dispute_is_answered_raised_again_and_withdrawn(visit, server):
    server.register("keeper").close(), server.register("doubter").close()
    server.manage("shell", "-v0", "-c", TWO_RESULTS)
    member, organiser = visit(PHONE), visit(PHONE)
    member.log_in("doubter", PASSWORD), organiser.log_in("keeper", PASSWORD)

    member.press("That is right")
    expect(member.page.get_by_text("doubter 12")).to_be_hidden()
    dispute(member, "I had <b>50</b>.")

    organiser.press("Groups")
    organiser.sees("doubter disputes it: “I had <b>50</b>.”")
    assert organiser.fits_the_screen()
    organiser.press("It stands")
    organiser.write("Answer", "The sheet says 30.")
    organiser.press("Send")
    expect(organiser.page.get_by_text("Disputed results")).to_be_hidden()

    member.page.reload()
    member.sees("An organiser says that it stands: “The sheet says 30.”")
    dispute(member, "Look again")
    member.press("Withdraw")
    expect(member.page.get_by_text("Results in your name")).to_be_hidden()
