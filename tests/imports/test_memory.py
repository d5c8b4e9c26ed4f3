"""What one import leaves for the next: who is who, layouts and answers."""

import json

import pytest

from games.leagues import merging, unmerging
from games.models import ImportedGame, RememberedName
from games.records.imports import importer
from games.records.paper import claims
from games.records.sheets.layout import Holds, TableLayout
from games.records.sheets.layout_report import LayoutReport
from ohhell.guest_handover import hand_over
from players import guests, tokens
from tests.records.files import sample
from tests.support.database_text import tables_holding
from tests.support.people import PASSWORD, Caller, Person
from tests.support.weekly import FIRST, SECOND, THIRD, Uploader, counts, matches, problems, sheet


@pytest.fixture
def matched(either):
    either.add_name("Robert")
    either.send(sheet(FIRST), same="Bob=Robert")
    return either


def last_players(uploader):
    return list(uploader.games()[-1][1])


def test_a_match_is_remembered_through_a_rename_until_it_is_forgotten(matched):
    matched.rename("Robert", "Rob V"), matched.rename("Ana", "Anna B")
    job = matched.send(sheet(SECOND))
    assert (problems(job), last_players(matched)) == ([], ["Anna B", "Bart", "Rob V"])
    memory = f"imports/memory/{matched.query}"
    assert matched.person.delete(f"{memory}name=BOB").status == 204
    assert matched.person.get(memory).ok()["names"] == [{"name": "Ana", "player": "Anna B"}]
    assert matches(matched.preview(sheet(THIRD))) == {"Ana": "Anna B"}
    assert matches(matched.preview(sheet(THIRD), ignore_memory="true")) == {}
    matched.person.delete(memory).ok()
    assert matches(matched.preview(sheet(THIRD))) == {}


def test_a_match_from_release_1_is_found_in_its_games(matched):
    ImportedGame.objects.all().delete(), RememberedName.objects.all().delete()
    job = matched.send(sheet(FIRST, SECOND))
    assert (counts(job), problems(job)) == ((1, 1, 0, 0), [])
    assert matched.names() == ["Ana", "Bart", "Robert"]


def test_a_match_can_be_changed_and_the_old_games_with_it(matched):
    job = matched.send(sheet(FIRST, SECOND), same="Bob=Bob", changed="correct")
    assert counts(job) == (1, 0, 1, 0)
    matched.send(sheet(FIRST, SECOND, THIRD))
    assert [list(totals) for _, totals in matched.games()] == [["Ana", "Bart", "Bob"]] * 3


def test_a_match_does_not_spoil_a_file_that_has_both_names(matched):
    job = matched.send("Date,Bob,Robert\n2026-05-05,7,8")
    assert (job["status"], last_players(matched)) == ("done", ["Bob", "Robert"])
    matched.send(sheet(FIRST, SECOND))
    assert last_players(matched) == ["Ana", "Bart", "Robert"]
    matched.send("Date,Bob,Els\n2026-05-06,9,1")
    assert last_players(matched) == ["Bob", "Els"]


def test_a_match_follows_a_merge_its_undo_and_a_claim(league, ana):
    club = league.club
    club.member("Robert")
    league.send(sheet(FIRST), same="Bob=Robert")
    merge = merging.merge_members(club.member("Rob V"), club.member("Robert"))
    assert matches(league.preview(sheet(SECOND))) == {"Bob": "Rob V"}
    unmerging.undo_merge(merge)
    merging.claim(club.member("Robert"), ana.player, None)
    assert problems(league.send(sheet(FIRST, SECOND))) == []
    assert ana.player.seats.count() == 2


def test_a_match_on_ones_own_list_follows_a_claim_and_its_withdrawal(own):
    robert, keeper = own.add_name("Robert"), own.person.player
    own.send(sheet(FIRST), same="Bob=Robert")
    claims.say_it_is_me(keeper, robert.id)
    assert problems(own.send(sheet(FIRST, SECOND))) == []
    assert keeper.seats.count() == 2
    claims.withdraw_answer(keeper, robert.id)
    assert matches(own.preview(sheet(THIRD))) == {"Bob": "Robert"}


def test_a_guests_memory_and_preview_go_to_their_account(db):
    user, account = guests.create_guest("Gert"), Person("gertrude")
    guest = Caller(tokens.issue_token(user))
    guest.upload(sheet(FIRST), same="Bob=Gert").ok()
    job = guest.upload(sheet(FIRST, SECOND), dry_run="true").ok()
    hand_over(user, account.user)
    job = account.post(f"imports/{job['id']}/preview/", {}).ok()
    assert Uploader(account).confirm(job).ok()["report"]["created"] == 1
    assert account.player.seats.count() == 2


@pytest.mark.parametrize(
    ("head", "rows"),
    [
        ("Date,Ana,Bart,Bobby", [FIRST]),
        ("Date,Ana,Bart,Robert", [FIRST, SECOND]),
        ("Date,Ana V,Bart P,Bob Q", [FIRST]),
    ],
)
def test_a_respelled_heading_doubles_no_game_and_no_person(either, head, rows):
    either.send(sheet(*rows))
    job = either.send(sheet(*rows, THIRD, head=head))
    assert (counts(job), set(problems(job))) == ((1, len(rows), 0, 0), {"recognised_name"})
    assert either.names() == ["Ana", "Bart", "Bob"]
    assert problems(either.send(sheet(*rows, THIRD, head=head))) == []


def test_another_name_above_one_game_is_only_a_suggestion(own):
    own.send(sheet(FIRST))
    job = own.preview(sheet(FIRST, SECOND, head="Date,Ana,Bart,Carl"), changed="correct")
    assert job["report"]["new_names"] == [{"name": "Carl", "suggestion": "Bob"}]
    done = own.confirm(job, same=["Carl=Bob"]).ok()
    assert (counts(done), own.names()) == ((1, 1, 0, 0), ["Ana", "Bart", "Bob"])


def test_a_typo_is_pointed_out_although_a_fellow_player_is_as_near(own):
    own.send("Date,Lisa,Lise\n2026-03-14,1,2")
    job = own.preview("Date,Lisa,Liss\n2026-03-21,30,40")
    assert job["report"]["new_names"] == [{"name": "Liss", "suggestion": "Lise"}]


def test_the_date_order_is_remembered_for_files_that_leave_it_open(either):
    either.send(sheet("03/04/2026,1,2,3"), date_order="dmy")
    assert either.send(sheet("05/04/2026,14,25,36"))["report"]["remembered_options"] == [
        "date_order"
    ]
    either.send(sheet("04/14/2026,40,50,60", "05/06/2026,70,80,90"))
    days = [day for day, _ in either.games()]
    assert days == ["2026-04-03", "2026-04-05", "2026-04-14", "2026-05-06"]


def test_the_encoding_is_remembered_but_not_forced_on_another_file(own):
    own.send("Date,Jiří,Bo\n2026-03-14,1,2".encode("cp1250"), encoding="cp1250")
    assert problems(own.send("Date,Jiří,Bo\n2026-03-21,31,42".encode("cp1250"))) == []
    own.send("Date,Hélène,Bo\n2026-03-28,53,64".encode("cp1252"))
    own.send("Date,Søren,Bo\n2026-04-04,75,86")
    assert own.names() == ["Bo", "Hélène", "Jiří", "Søren"]


def test_only_the_impossible_round_that_was_accepted_is_accepted_again(own):
    file = sample("impossible-tricks.csv")
    own.send(file, accept_impossible="true")
    assert own.send(file)["status"] == "done"
    assert own.send(file.replace(b"2025-", b"2024-"))["status"] == "refused"


def test_the_scoring_is_remembered_for_that_spreadsheet_only(own):
    head, first = "date,cards,Al bid,Al tricks,Bo bid,Bo tricks", "2026-03-14,2,2,0,1,2"
    own.send(sheet(first, head=head), scoring="blackout")
    grown = own.send(sheet(first, "2026-03-21,3,3,3,1,0", head=head))
    other = own.send(sheet("2026-05-05,4,1,1,2,3", head=head))
    assert [each["scoring"] for each in grown["report"]["details"]] == ["blackout"] * 2
    assert other["report"]["details"][0]["scoring"] != "blackout"


def test_the_reader_gets_the_confirmed_layouts_newest_first(own, monkeypatch):
    read_sheets, offered = importer.read_sheets, []

    def read_with_a_layout(data, options, progress, remembered, quick):
        offered[:] = [layout[0].first for layout in remembered]
        reading = read_sheets(data, options, progress, ())
        reading.layout = LayoutReport((TableLayout(holds=Holds.GAMES, first=len(data), fields=()),))
        return reading

    monkeypatch.setattr(importer, "read_sheets", read_with_a_layout)
    files = [sheet(FIRST), sheet(THIRD), sheet("2026-01-01,100,200,300")]
    own.send(files.pop())
    jobs = [own.confirm(own.preview(file)).ok() for file in files]
    own.preview("")
    assert offered == [len(file) for file in reversed(files)]
    own.undo(jobs[1]).ok()
    own.preview("")
    assert offered == [len(files[0])]


def test_a_deleted_account_leaves_no_name_in_memory_or_in_a_preview(league):
    leaver = Person("wilhelmina")
    league.club.member("Mina Z", leaver)
    file = sheet(FIRST, head="Date,Ana,Bart,Minnetje")
    league.confirm(league.preview(file), same=["Minnetje=Mina Z"]).ok()
    waiting = league.preview(f"{file}\n{SECOND}")
    Uploader(leaver).send(sheet("03/04/2026,1,2,3", head="Date,Al,Bo,Zebedeus"), date_order="dmy")
    Uploader(leaver).preview("Date,Al,Xaviera\n2026-01-01,1,2")
    sections = leaver.get("me/export/everything/").ok()["sections"]
    assert {"Minnetje", "Zebedeus"} <= {row["written"] for row in sections["remembered_names"]}
    assert "dmy" in json.dumps(sections["remembered_readings"])
    assert len(sections["kept_files"]) == 1
    leaver.post("me/delete/", {"password": PASSWORD}).ok()
    assert tables_holding("minnetje", "mina z", "zebedeus", "xaviera") == []
    assert league.confirm(waiting).refusal == (409, "not_a_preview")
