import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.leagues import bringing_in, seasons, voiding
from games.leagues.models import Result
from games.models import Game
from tests.support.weekly import FIRST, HEAD, SECOND, THIRD, counts, matches, sheet

GROWN = sheet("2026-03-14,44,62,10,", f"{SECOND},30", head=f"{HEAD},Els")


def test_an_undo_leaves_things_as_they_were_and_the_file_can_come_again(either):
    either.add_name("Robert")
    either.send(sheet(FIRST))
    before = either.games(), either.names()
    job = either.send(GROWN, changed="correct", same="Bob=Robert")
    undone = either.undo(job).ok()
    assert (undone["status"], undone["can_undo"], either.undo(job).ok()) == (
        "undone",
        False,
        undone,
    )
    assert (either.games(), either.names()) == before
    again = either.send(GROWN, changed="correct")
    assert (matches(again), again["report"]["created"], again["report"]["corrected"]) == ({}, 1, 1)


def test_standings_and_ratings_return(league):
    league.send(sheet(FIRST))
    before = league.club.ratings(), league.club.standings()
    job = league.send(GROWN, changed="correct")
    assert league.club.ratings() != before[0]
    league.undo(job).ok()
    assert (league.club.ratings(), league.club.standings()) == before


def test_a_name_that_is_used_since_stays(league):
    job = league.send(sheet(FIRST))
    league.club.play("2026-05-05", Ana=1, Otto=2)
    league.club.invite(league.club.member("Bart"))
    league.undo(job).ok()
    assert league.names() == ["Ana", "Bart", "Otto"]


def test_imports_are_undone_from_the_latest_back(either):
    first, second = either.send(sheet(FIRST)), either.send(GROWN, changed="correct")
    assert either.undo(first).refusal == (409, "changed_since")
    either.undo(second).ok(), either.undo(first).ok()
    assert (either.games(), either.names()) == ([], [])


def test_a_change_by_hand_stands_in_the_way_until_it_is_undone(own):
    job = own.send(sheet(FIRST, SECOND))
    game = own.penalise(job, 1)
    answer = own.undo(job)
    assert (answer.error["params"]["game_id"], len(own.games())) == (str(game.id), 2)
    assert "Ana, Bart, Bob on 2026-03-21" in answer.error["detail"]
    own.person.post(f"paper-games/{game.id}/undo/", {"revision": 1}).ok()
    assert own.undo(job).ok()["status"] == "undone"


def test_a_closed_season_refuses_all_of_it_and_a_voided_game_nothing(league):
    league.send(sheet(FIRST))
    job = league.send(GROWN, changed="correct")
    voiding.void(Result.objects.latest("id"), "Wrong", league.person.player)
    seasons.close_season(league.club.season.id)
    before = league.games()
    assert (league.undo(job).refusal, league.games()) == ((409, "season_closed"), before)
    seasons.reopen_season(league.club.season.id)
    league.undo(job).ok()
    assert len(league.games()) == 1


def test_a_game_that_a_league_has_counted_since_is_not_its_keepers_to_undo(league):
    for name in ("Ana", "Bart", "Bob"):
        league.add_name(name)
    job = league.person.upload(sheet(FIRST)).ok()
    bringing_in.count_by_code(league.club.season, Game.objects.get().join_code)
    assert league.undo(job).refusal == (409, "changed_since")


def test_a_preview_has_nothing_to_undo(own):
    assert own.undo(own.preview(sheet(FIRST))).refusal == (409, "nothing_to_undo")


def call(*arguments):
    call_command(*map(str, arguments), stdout=(out := StringIO()))
    return out.getvalue()


@pytest.mark.parametrize("target", ["league", "owner", "server"])
def test_the_command_corrects_lists_undoes_and_forgets(league, tmp_path, target):
    flags = {
        "league": [f"--league={league.club.league.id}"],
        "owner": [f"--owner={league.person.user.username}"],
        "server": [],
    }[target]
    (file := tmp_path / "club.csv").write_text(sheet(FIRST, THIRD))
    call("import_games", file, *flags, "--same=Bob=Robert")
    file.write_text(sheet("2026-03-14,44,62,10", SECOND, THIRD))
    assert "use --changed correct" in call("import_games", file, *flags)
    report = json.loads(call("import_games", file, *flags, "--changed=correct", "--json"))
    assert (counts({"report": report}), report["corrected"]) == ((0, 2, 1, 0), 1)
    *listed, names, _ = call("imports", *flags).splitlines()
    assert (len(listed), names) == (3, "Remembered names: Bob is Robert.")
    with pytest.raises(CommandError, match="changed since"):
        call("imports", "--undo", listed[0].split()[0])
    call("imports", "--undo", report["import_id"])
    assert Game.objects.get(played_on="2026-03-14").seats.get(number=0).total == 41
    assert "names: none" in call("imports", *flags, "--forget")
