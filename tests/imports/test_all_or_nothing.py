"""An import is written in many transactions, and still seen as a whole or not at all."""

from io import StringIO
from itertools import count

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.leagues import groups, merging, seasons
from games.leagues.models import Result, ResultNotice
from games.models import Game, Import, ImportedGame, RememberedName
from games.records.imports import correcting, finishing, jobs, showing, undoing
from games.records.imports.destinations import open_destination
from games.records.paper.written_names import remove_name
from ohhell.account_deletion.in_advance import delete_what_is_private
from ohhell.guest_handover import hand_over
from players import guests, tokens
from players.club_admin import admin_url
from players.models import Batch, Membership, Player, Role, User
from tests.imports.workers import THREE, hidden_rows, imported, killed, let_leases_run_out, worked
from tests.records.files import totals_file
from tests.support.people import Caller, Person
from tests.support.weekly import FIRST, SECOND, THIRD, Uploader, counts, problems, sheet

pytestmark = pytest.mark.usefixtures("in_steps")

CHANGED = sheet("2026-03-14,44,62,10", "2026-03-21,25,19,57", "2026-03-28,33,9,70")


def what_is_seen(uploader, ana):
    """Answers of the API and rows of the admin, for the sender and for a member."""
    person, club = uploader.person, uploader.club
    paths = ["games/", "players/", "written-names/", "me/export/", "me/results/"]
    paths += [f"players/{each.player.id}/statistics/" for each in (person, ana)]
    paths += [f"imports/memory/{uploader.query}"]
    if club:
        season, league = f"seasons/{club.season.id}/", f"leagues/{club.league.id}/"
        member = f"{league}members/{club.member('Ana').id}/"
        paths += [f"{season}standings/", f"{season}results/", f"{season}results/export/csv/"]
        paths += [league, f"{league}ratings/", member, f"clubs/{club.club.id}/members/"]
        club.ratings()
    seen = {path: [each.get(path).json for each in (person, ana)] for path in paths}
    seen["download"] = [
        {
            name: rows
            for name, rows in each.get("me/export/everything/").ok().items()
            if name
            in (
                "games",
                "seats",
                "games_entered",
                "games_scored",
                "remembered_names",
                "rating_changes",
            )
        }
        for each in (person, ana)
    ]
    admin = Client()
    admin.force_login(
        User.objects.get_or_create(username="root", is_staff=True, is_superuser=True)[0]
    )
    for model in (Game, Result, Player, Membership):
        seen[model] = list(admin.get(admin_url(model, "changelist")).context["cl"].result_list)
    return seen


def test_nobody_sees_anything_of_an_import_before_its_last_step_or_after_its_undo(
    either, ana, monkeypatch
):
    if either.club:
        either.club.member("Ana", ana)
    imported(either, sheet("2026-01-01,1,2", head="Date,Ana,Bart"))
    before, during, show = what_is_seen(either, ana), [], showing.Storing._show

    def look_and_show(*arguments):
        during.append((Game.with_hidden.count(), what_is_seen(either, ana)))
        show(*arguments)

    monkeypatch.setattr(showing.Storing, "_show", look_and_show)
    job = imported(either, THREE)
    assert during == [(4, before)]
    assert what_is_seen(either, ana) != before
    monkeypatch.setattr(undoing, "ROWS_AT_ONCE", 1)
    assert either.undo(job).ok()["status"] == "undone"
    after = what_is_seen(either, ana)
    # Only the name that it added is left, until the worker has deleted the games.
    names = ["players/", "written-names/", Player, Membership]
    names += [path for path in after if str(path).endswith("/members/")]
    assert (Game.with_hidden.count(), after | {path: before[path] for path in names}) == (4, before)
    jobs.run_due_imports()
    assert (what_is_seen(either, ana), hidden_rows()) == (before, 0)


def test_a_worker_may_be_killed_in_any_step(either, ana):
    if either.club:
        either.club.member("Ana", ana)
    imported(either, sheet(FIRST, SECOND))
    file = sheet(
        "2026-03-14,44,62,10,",
        "2026-03-21,25,19,57,",
        f"{THIRD},5",
        "2026-04-04,1,2,3,4",
        head="Date,Ana,Bart,Bob,Els",
    )
    job, before, ends = either.send(file, changed="correct"), (either.games(), either.names()), []
    for step in count(1):
        with transaction.atomic():
            was_killed = killed(jobs.run_due_imports, at=step)
            assert (either.games(), either.names()) == before or len(either.games()) == 4
            let_leases_run_out()
            done = worked(either, job)
            report, notices = done["report"], ResultNotice.objects.count()
            assert (done["status"], report["created"], report["corrected"]) == ("done", 2, 2)
            assert (hidden_rows(), Batch.objects.exclude(wake_at=None).count()) == (0, 0)
            ends.append((either.games(), either.names(), notices))
            transaction.set_rollback(True)
        if not was_killed:
            break
    assert (step > 6, ends) == (True, [ends[-1]] * step)
    assert [totals["Bart"] for _, totals in ends[-1][0]] == [62, 19, 9, 2]


def test_an_undo_may_be_killed_in_any_step(league):
    imported(league, sheet(FIRST, SECOND))
    before = league.games()
    job = imported(league, CHANGED, changed="correct")
    after, destination = league.games(), open_destination(league.person.player, job["league"])
    for step in count(1):
        with transaction.atomic():
            was_killed = killed(lambda: undoing.undo_import(job["id"], destination), at=step)
            let_leases_run_out()
            expected = {"done": after, "undone": before}[worked(league, job)["status"]]
            assert (league.games(), hidden_rows()) == (expected, 0)
            transaction.set_rollback(True)
        if not was_killed:
            break
    assert (step > 3, expected) == (True, before)


def test_a_command_that_is_killed_leaves_nothing(own, tmp_path, time_machine):
    (file := tmp_path / "club.csv").write_text(THREE)
    assert killed(
        lambda: call_command("import_games", file, "--owner=keeper", stdout=StringIO()), at=5
    )
    assert (own.games(), own.names(), own.person.get("imports/").ok()["results"]) == ([], [], [])
    assert Game.with_hidden.exists()
    time_machine.move_to(Import.with_hidden.get().discard_at)
    jobs.run_due_imports()
    assert (hidden_rows(), Batch.objects.count()) == (0, 0)


def test_a_worker_that_was_taken_over_stores_nothing(either, meanwhile):
    meanwhile(lambda: (let_leases_run_out(), jobs.run_due_imports()))
    assert imported(either, THREE)["report"]["created"] == 3
    assert (len(either.games()), either.names(), hidden_rows()) == (3, ["Ana", "Bart", "Bob"], 0)


def test_a_small_upload_goes_ahead_and_its_games_are_not_stored_twice(
    either, meanwhile, monkeypatch
):
    def upload():
        monkeypatch.setattr(jobs, "SMALL_BYTES", 1000)
        assert counts(either.send(sheet(FIRST))) == (1, 0, 0, 0)

    meanwhile(upload)
    assert counts(imported(either, THREE)) == (2, 1, 0, 0)
    assert (len(either.games()), either.names(), hidden_rows()) == (3, ["Ana", "Bart", "Bob"], 0)


@pytest.mark.parametrize(("name", "batches"), [("Els", 1), ("bob", 2)])
def test_it_is_written_again_only_if_a_new_name_is_one_of_its_own(either, meanwhile, name, batches):
    written = set()
    meanwhile(lambda: (either.add_name(name), written.add(Batch.objects.get().id)))
    assert imported(either, THREE)["status"] == "done"
    assert len(written | {Import.objects.get().batch_id}) == batches
    assert sorted(map(str.lower, either.names())) == sorted({"ana", "bart", "bob", name.lower()})


def test_a_name_without_a_visible_game_can_be_removed(own, meanwhile):
    ana = own.add_name("Ana")
    meanwhile(lambda: remove_name(own.person.player, ana.id))
    imported(own, THREE)
    assert ([totals["Ana"] for _, totals in own.games()], hidden_rows()) == ([41, 25, 33], 0)


def test_members_can_be_merged_meanwhile(league, meanwhile):
    kept, extra = league.club.member("Anna"), league.club.member("Ana")
    meanwhile(lambda: merging.merge_members(kept, extra))
    assert imported(league, THREE)["status"] == "done"
    assert (Result.objects.count(), hidden_rows()) == (3, 0)


LATE_REFUSALS = {
    "season_closed": lambda club: seasons.close_season(club.season.id),
    "outside_season": lambda club: seasons.delete_season(club.season),
    "no_organiser": lambda club: club.club.memberships.update(role=Role.MEMBER),
}


@pytest.mark.parametrize("code", LATE_REFUSALS)
def test_a_refusal_that_is_found_late_leaves_nothing(league, monkeypatch, code):
    show = showing.Storing._show
    monkeypatch.setattr(
        showing.Storing, "_show", lambda *each: (LATE_REFUSALS[code](league.club), show(*each))
    )
    job = imported(league, THREE)
    assert (job["status"], set(problems(job)), job["report"]["created"]) == ("refused", {code}, 0)
    assert (league.games(), league.names(), hidden_rows()) == ([], [], 0)


def test_an_import_that_is_always_overtaken_is_refused(own, monkeypatch):
    show, names = showing.Storing._show, (f"Player {number}" for number in count())
    monkeypatch.setattr(
        showing.Storing, "_show", lambda *each: (own.add_name(next(names)), show(*each))
    )
    assert (problems(imported(own, THREE)), own.games(), hidden_rows()) == (
        ["stale_preview"],
        [],
        0,
    )


def test_a_club_can_be_deleted_meanwhile(league, meanwhile):
    league.add_name("Ana")
    meanwhile(lambda: groups.delete_club(league.club.club))
    league.send(THREE)
    jobs.run_due_imports()
    assert (Game.with_hidden.count(), Player.with_hidden.count(), Batch.objects.count()) == (
        0,
        1,
        0,
    )


def test_an_account_can_be_deleted_meanwhile(own, meanwhile):
    own.add_name("Ana")
    meanwhile(own.person.user.delete)
    own.send(THREE)
    jobs.run_due_imports()
    assert list(Player.with_hidden.values_list("name", flat=True)) == ["Deleted player"]
    assert (Game.with_hidden.count(), Import.with_hidden.count()) == (0, 0)


def test_a_leavers_import_is_stopped_and_cleared_before_the_last_transaction(own, meanwhile):
    def leave():
        games.append(Game.with_hidden.count())
        delete_what_is_private(own.person.player)
        games.append(Game.with_hidden.count())

    games = []
    meanwhile(leave)
    own.send(THREE)
    jobs.run_due_imports()
    assert games == [2, 0]
    assert (Game.with_hidden.count(), Import.with_hidden.count(), hidden_rows()) == (0, 0, 0)


def test_a_guests_import_goes_on_as_the_accounts(own, meanwhile):
    user = guests.create_guest("Bob")
    guest = Caller(tokens.issue_token(user))
    meanwhile(lambda: hand_over(user, own.person.user))
    job = worked(own, guest.upload(THREE).ok())
    assert (job["status"], own.names(), hidden_rows()) == ("done", ["Ana", "Bart", "Bob"], 0)
    assert len(own.person.get("games/").ok()["results"]) == 3


def test_a_game_that_is_changed_before_its_turn_keeps_that_change(own, monkeypatch):
    first, finish = imported(own, THREE), finishing.finish

    def change_and_finish(*arguments):
        running = own.person.get("imports/").ok()["results"][0]
        assert (running["status"], running["can_undo"]) == ("storing", False)
        own.penalise(first, 2)
        finish(*arguments)

    monkeypatch.setattr(finishing, "finish", change_and_finish)
    job = imported(own, CHANGED, changed="correct")
    assert (job["report"]["corrected"], problems(job)[0]) == (2, "changed_since")
    assert [each["action"] for each in job["report"]["details"]] == ["correct", "correct", "leave"]
    assert own.games()[2][1] == {"Ana": 33, "Bart": 4, "Bob": 71}


def test_a_game_that_is_changed_while_a_large_undo_checks_is_kept(own, monkeypatch):
    job, to_take_back, waiting = imported(own, THREE), correcting.to_take_back, [1]

    def change_first(batch):
        while waiting:
            own.penalise(job, waiting.pop())
        return to_take_back(batch)

    monkeypatch.setattr(undoing, "ROWS_AT_ONCE", 1)
    monkeypatch.setattr(correcting, "to_take_back", change_first)
    worked(own, own.undo(job).ok())
    assert (own.games(), hidden_rows()) == ([("2026-03-21", {"Ana": 25, "Bart": 13, "Bob": 57})], 0)


def test_names_go_although_the_file_came_again_before_its_undo_was_cleared(either, monkeypatch):
    monkeypatch.setattr(undoing, "ROWS_AT_ONCE", 1)
    either.undo(imported(either, THREE)).ok()
    again = imported(either, THREE)
    assert (len(either.games()), hidden_rows()) == (3, 0)
    worked(either, either.undo(again).ok())
    assert (either.games(), either.names()) == ([], [])


def test_an_import_from_before_there_were_batches_can_be_undone(either):
    job = imported(either, THREE)
    added = [str(each.id) for each in Player.objects.exclude(batch=None)]
    for model in (Game, Player, ImportedGame, RememberedName, Import):
        model.objects.update(batch=None)
    Import.objects.update(new_players=added)
    Batch.objects.all().delete()
    either.undo(job).ok()
    assert (either.games(), either.names(), hidden_rows()) == ([], [], 0)
    assert not RememberedName.objects.exists()


def test_the_last_step_does_not_grow_with_the_import(db, monkeypatch):
    monkeypatch.setattr("games.records.imports.staging.ROWS_A_STEP", 2000)
    show, sizes = showing.Storing._show, []

    def measured(*arguments):
        with CaptureQueriesContext(connection) as queries:
            show(*arguments)
        sizes.append(len(queries))

    monkeypatch.setattr(showing.Storing, "_show", measured)
    for games in (2, 600):
        imported(Uploader(Person(f"keeper{games}")), totals_file("Ana", "Bart", games=games))
    assert (sizes[0], Game.objects.count()) == (sizes[1], 602)
