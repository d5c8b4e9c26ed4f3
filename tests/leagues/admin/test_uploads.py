import json
from datetime import date
from io import StringIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from games.leagues import nights
from games.leagues.models import Night, Result, Season
from games.models import Import, ImportPart, Seat
from games.records.imports import jobs
from games.records.reading import MAX_BYTES
from players.club_admin import admin_url
from players.models import User
from tests.leagues.admin.pages import said, submit, words
from tests.records.files import LARGE
from tests.support.clubs import TestClub
from tests.support.weekly import FIRST, SECOND, THIRD, sheet

TOTALS = "Date,Ana,Cloé,Dirk\n2026-03-14,30,20,10\n2026-03-21,5,25,15\n"


@pytest.fixture
def upload(organiser, club):
    def send(text):
        file = SimpleUploadedFile("<games>.csv", text.encode())
        return organiser.post(admin_url(club.league, "upload"), {"file": file}).url

    return send


def games(club):
    return {row["name"]: row["games"] for row in club.standings()}


def test_a_preview_stores_nothing_and_a_near_match_must_be_answered(organiser, club, upload):
    club.member("ANA"), club.member("Chloé")
    preview = upload(TOTALS)
    page = submit(organiser, preview)
    assert "Looks like Chloé" in page.text
    assert "&lt;games&gt;.csv" in page.text
    assert (Result.objects.count(), club.club.memberships.count()) == (0, 3)
    (question,) = page.context["form"].errors
    submit(organiser, preview, {question: "=Chloé"})
    assert games(club) == {"ANA": 2, "Chloé": 2, "Dirk": 2}
    assert "imported already" in said(organiser.post(preview, follow=True))
    assert not ImportPart.objects.exists()


def test_a_growing_spreadsheet_adds_only_its_new_games(organiser, club, upload):
    submit(organiser, upload(TOTALS))
    submit(organiser, admin_url(Result.objects.first(), "void"), reason="Practice")
    submit(organiser, upload(TOTALS + "2026-03-28,1,2,3\n"))
    assert (Result.objects.count(), games(club)["Ana"]) == (3, 2)


def test_a_discarded_game_can_be_uploaded_again(organiser, club, upload):
    submit(organiser, upload(TOTALS))
    submit(organiser, admin_url(Result.objects.first(), "void"), reason="Wrong", discard="on")
    submit(organiser, upload(TOTALS))
    assert games(club)["Ana"] == 2


def test_each_game_goes_to_its_season_or_none_is_stored(organiser, club, upload):
    preview = upload(TOTALS + "2019-05-01,1,2,3\n")
    assert (
        "line 4:</strong> The league has no season on 2019-05-01" in submit(organiser, preview).text
    )
    assert not club.club.games.exists()
    old = Season.objects.create(
        league=club.league, name="2019", starts_on=date(2019, 1, 1), ends_on=date(2019, 12, 31)
    )
    submit(organiser, preview)
    assert (old.results.count(), club.season.results.count()) == (1, 2)


def test_an_ambiguous_date_names_the_field_that_settles_it(organiser, upload):
    preview = upload("Date,Ana,Bart\n03/04/2026,1,2\n")
    assert "Use “Date order: Day first” for the first" in organiser.get(preview).text
    submit(organiser, f"{preview}?date_order=dmy")
    assert Result.objects.get().game.played_on == date(2026, 4, 3)


def test_a_name_never_reaches_an_account_outside_the_club(organiser, club, upload, ana):
    submit(organiser, upload(TOTALS))
    assert club.member("Ana").player != ana.player
    assert ana.get("games/").ok()["results"] == []


def test_a_login_that_has_left_the_club_gets_no_more_results(organiser, club, upload, ana):
    club.member("Ana", ana)
    ana.post(f"clubs/{club.club.id}/leave/")
    assert "Ana has left with their login" in submit(organiser, upload(TOTALS)).text
    assert not Result.objects.exists()


def test_a_sheet_finds_its_table(organiser, club, upload):
    night = Night.objects.create(season=club.season, held_on=date(2026, 3, 21))
    nights.set_attendance(night, [club.member(name) for name in ("Ana", "Cloé", "Dirk")], Random(1))
    submit(organiser, upload(TOTALS))
    assert nights.tables_of(night)[1].result.game.played_on == night.held_on


def test_the_command_imports_into_a_league(club, tmp_path):
    (tmp_path / "games.csv").write_text(TOTALS, encoding="utf-8")
    for flags, created in ((["--dry-run"], 0), ([], 2), ([], 0)):
        out = StringIO()
        arguments = [tmp_path / "games.csv", "--json", f"--league={club.league.id}", *flags]
        call_command("import_games", *arguments, stdout=out)
        assert json.loads(out.getvalue())["created"] == created
    assert club.ratings()["Ana"].games == 2


def test_a_voided_sheet_can_still_be_discarded(organiser, club, upload):
    submit(organiser, upload(TOTALS))
    result = Result.objects.first()
    page = submit(organiser, admin_url(result, "void"), reason="Wrong")
    assert admin_url(result, "void") in page.text
    submit(organiser, admin_url(result, "void"))
    assert said(submit(organiser, upload(TOTALS))).endswith(": 1 game.")


def test_two_names_for_one_member_are_mended_in_the_form_and_not_by_an_option(
    organiser, club, upload
):
    club.member("Ana"), club.member("Chloé"), club.member("Dirk")
    preview = upload(TOTALS)
    (question,) = organiser.get(preview).context["form"].fields
    page = submit(organiser, preview, {question: "=Ana"})
    assert {problem["message"] for problem in page.context["problems"]} == {
        "Two players of this game would be one member. Check the names below."
    }


def test_a_full_club_is_a_problem_that_matching_names_solves(organiser, club, upload, settings):
    settings.THROTTLE = True
    for name in ("Xena", "Yves", "Zeno"):
        club.member(name)
    club.club.member_limit = club.club.memberships.count()
    club.club.save()
    url = upload("date,Xena,Yves,Opa\n2026-03-14,41,62,27\n")
    page = organiser.get(url)
    assert "This club can have" in page.text
    assert "This club can have" in submit(organiser, url).text
    assert not Result.objects.exists()
    (question,) = page.context["form"].fields
    assert "1 game" in said(submit(organiser, url, {question: "=Zeno"}))


def test_an_upload_tells_the_members_but_not_its_sender(organiser, club, upload, ana):
    club.member("Anneke", ana)
    url = upload("date,Anneke,Club organiser,Opa\n2026-03-14,41,62,27\n")
    submit(organiser, url)
    assert len(ana.get("me/results/").ok()["results"]) == 1
    assert club.organiser.get("me/results/").ok()["results"] == []


def test_next_week_takes_one_click_and_can_be_undone(organiser, club, upload):
    club.member("Robert")
    preview = upload(sheet(FIRST))
    bob = next(each.name for each in organiser.get(preview).context["form"] if each.label == "Bob")
    submit(organiser, preview, {bob: "=Robert"})
    preview = upload(sheet("2026-03-14,70,62,10", SECOND))
    assert "New: 1 . Unchanged: 0 . Changed: 1 ." in words(organiser.get(preview))
    assert "Corrected from <games>.csv: 1 game." in said(submit(organiser, preview))
    wins = {row["name"]: row["wins"] for row in club.standings()}
    assert wins == {"Ana": 1, "Bart": 0, "Robert": 1}
    assert "was undone" in organiser.post(preview, {"undo": ""}, follow=True).text
    assert (club.standings()[0]["name"], Result.objects.count()) == ("Bart", 1)
    organiser.post(admin_url(club.league, "forget_uploads"), {"name": "Bob"})
    assert organiser.get(upload(sheet(SECOND))).context["report"]["matched_names"] == []


def test_each_changed_game_has_its_own_choice(organiser, upload):
    submit(organiser, upload(sheet(FIRST, SECOND, THIRD)))
    rows = (row + "0" for row in (FIRST, SECOND, THIRD))
    submit(organiser, upload(sheet(*rows)), {"game-1": "leave", "game-2": "add"})
    totals = Seat.objects.filter(number=2).order_by("game__created_at").values_list("total")
    assert list(totals) == [(100,), (57,), (71,), (710,)]


def test_a_page_from_before_another_reading_stores_nothing(organiser, upload):
    preview = upload("Date,Ana,Bart\n03/04/2026,1,2\n")
    page = organiser.get(preview, {"date_order": "dmy"})
    organiser.post(preview, {"read_again": "", "date_order": "mdy"})
    assert "has changed since you saw it" in said(submit(organiser, preview, page=page))
    assert not Result.objects.exists()


def test_reading_again_takes_a_layout_and_keeps_it(organiser, upload):
    preview = upload(TOTALS)
    assert "must be" in organiser.post(preview, {"read_again": "", "layout": '{"tables": 1}'}).text
    organiser.post(preview, {"read_again": "", "layout": '{"tables": []}'})
    organiser.post(preview, {"read_again": "", "date_order": "dmy"})
    assert Import.objects.get().options["layout"] == {"tables": []}


def test_a_superuser_pastes_a_long_sheet_and_a_worker_imports_it(client, club):
    client.force_login(User.objects.create_superuser("root"))
    preview = client.post(admin_url(club.league, "upload"), {"text": LARGE}).url
    assert "<progress" in client.get(preview).text
    jobs.run_due_imports()
    assert "<progress" in submit(client, preview).text
    jobs.run_due_imports()
    assert "Games added: 1500" in words(client.get(preview))


def test_an_upload_is_its_leagues_alone_and_has_the_limits_of_the_api(organiser, club, upload):
    other = TestClub("Other")
    job = other.organiser.upload(TOTALS, league=str(other.league.id)).ok()
    organiser.post(admin_url(club.league, "preview", job["id"]), {"undo": ""})
    assert Result.objects.count() == 2
    file = SimpleUploadedFile("a.csv", b"x" * (MAX_BYTES + 1))
    assert "limit of 10 MB" in organiser.post(admin_url(club.league, "upload"), {"file": file}).text


def test_the_advice_about_a_missing_date_is_given_once(organiser, upload):
    assert len(organiser.get(upload("Game,Ana,Bart\n1,1,2")).context["problems"]) == 1


def test_matching_a_name_anew_shows_the_old_games_as_changed_first(organiser, club, upload):
    club.member("Robert")
    club.organiser.upload(sheet(FIRST), league=str(club.league.id), same="Bob=Robert").ok()
    preview = upload(sheet(FIRST, SECOND))
    (question,) = organiser.get(preview).context["form"].fields
    page = submit(organiser, preview, {question: "+"})
    assert ("nothing was imported" in page.text, Result.objects.count()) == (True, 1)
    submit(organiser, preview, page=page)
    assert games(club) == {"Ana": 2, "Bart": 2, "Bob": 2}
