"""A route that takes POST or PUT declares its rate limits, or is listed here as needing none."""

import pytest
from drf_spectacular.generators import EndpointEnumerator

from players.club_admin import admin_url
from tests.support.clubs import TestClub
from tests.support.tables import TestTable

# These create nothing of their own, or are limited by the middleware or the lock-out.
ONLY_THE_GENERAL_LIMITS = {
    "accounts": "LoginView LogoutView PasswordView",
    "clubs": "LeaveClubView",
    "emails": "ConfirmEmailView ResetPasswordView",
    "moves": "MovesView VoteView",
    "paper_edits": "SeatsView AdjustmentsView RemoveAdjustmentView FinishView GoOnView "
    "CancelView UndoView",
    "paper_games": "SharingView",
    "paper_queue": "ChangesView PlansView",
    "personal_data": "DeleteMeView",
    "rules": "PreviewView",
    "seats": "LeaveView ReclaimView CancelView BotView",
    "streams": "StreamTicketsView",
    "waits": "ClockView NextCardView SeenView",
}


def test_a_new_route_cannot_forget_its_limits():
    views = {
        callback.cls
        for _, _, method, callback in EndpointEnumerator().get_api_endpoints()
        if method in ("POST", "PUT")
    }
    unlimited = {
        f"{view.__module__}.{view.__name__}" for view in views if not hasattr(view, "rate_limits")
    }
    assert unlimited == {
        f"ohhell.api.{module}.{name}"
        for module, names in ONLY_THE_GENERAL_LIMITS.items()
        for name in names.split()
    }


@pytest.mark.parametrize(
    ("rate", "send"),
    [
        ("ACCOUNT_DOWNLOADS", lambda ana: ana.get("me/export/")),
        ("ACCOUNT_IMPORTS", lambda ana: ana.upload("")),
        ("ACCOUNT_NEW_GAMES", lambda ana: ana.post("paper-games/", {"names": ["A", "B", "C"]})),
        ("ACCOUNT_JOINS", lambda ana: ana.post("clubs/join/", {"token": "guess"})),
        ("ACCOUNT_JOINS", lambda ana: ana.post("tournaments/find/", {"code": "GUESS"})),
        ("ACCOUNT_JOINS", lambda ana: ana.post("paper-games/join/", {"code": "GUESS"})),
        ("ADDRESS_REGISTRATIONS", lambda ana: ana.post("auth/guest/")),
    ],
)
def test_a_declared_limit_refuses_the_request_after_it(ana, lower, rate, send):
    lower(rate)
    assert [send(ana).status == 429 for _ in range(3)] == [False, False, True]


def test_a_rematch_counts_as_a_new_game(ana, lower):
    table = TestTable([ana], bots=2, max_cards=1)
    table.finish()
    lower("ACCOUNT_NEW_GAMES")
    for _ in range(2):
        ana.post("games/", {"seats": 3})
    assert ana.post(f"{table.path}rematch/").refusal == (429, "throttled")


def test_listing_games_and_refused_games_use_up_no_new_games(ana, lower):
    lower("ACCOUNT_NEW_GAMES")
    for _ in range(3):
        ana.get("games/").ok()
        assert ana.post("games/", {"seats": 99}).status == 400
    assert [ana.post("games/", {"seats": 3}).status for _ in range(3)] == [201, 201, 429]


def test_asking_again_for_a_review_is_free(ana, lower):
    lower("ACCOUNT_REVIEWS")
    tables = [TestTable([ana], bots=2, max_cards=1) for _ in range(3)]
    for table in tables:
        table.finish()
    first, second, third = (f"{table.path}review/" for table in tables)
    statuses = [ana.post(path).status for path in (first, first, first, second, third, first)]
    assert statuses == [202, 202, 202, 202, 429, 202]


def test_the_invitation_page_limits_attempts_to_join(client, db, lower):
    lower("ADDRESS_JOINS")
    assert [client.post("/clubs/join/?token=x").status_code for _ in range(3)] == [404, 404, 429]


def test_the_admins_uploads_count_as_imports(client, db, lower):
    lower("ACCOUNT_IMPORTS")
    club = TestClub()
    client.force_login(club.organiser.user)
    answers = [client.post(admin_url(club.league, "upload"), {"text": "a"}) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [302, 302, 429]
