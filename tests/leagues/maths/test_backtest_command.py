import json
import subprocess
from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.records.import_options import ReadOptions
from games.records.imports import importer
from ohhell.management.commands import backtest_ratings
from tests.records.files import EXPECTED, SAMPLES
from tests.support.processes import clean_environment
from tests.support.servers import MANAGE


def call(*arguments):
    printed = StringIO()
    call_command("backtest_ratings", *map(str, arguments), stdout=printed)
    return printed.getvalue()


@pytest.fixture
def measure(tmp_path):
    def measure(text, *options):
        (tmp_path / "games").write_text(text, encoding="utf-8")
        return json.loads(call(tmp_path / "games", "--json", *options))

    return measure


def record(played_on, start_time=None, absent="", **totals):
    seats = [{"name": n, "total": total, "absent": n == absent} for n, total in totals.items()]
    game = {"format": "ohhell-game", "version": 1, "rules": {}, "seats": seats, "rounds": []}
    return game | {"played_on": played_on, "start_time": start_time}


@pytest.mark.standalone
def test_it_prints_one_json_object_and_needs_no_database(tmp_path):
    done = subprocess.run(
        [*MANAGE, "backtest_ratings", "-", "--warm-up", "1", "--json"],
        input=(SAMPLES / "totals.csv").read_bytes(),
        env=clean_environment(OHHELL_DATA_DIR=tmp_path),
        capture_output=True,
        check=True,
    )
    assert {"pairs", "accuracy", "log_loss"} <= json.loads(done.stdout).keys()
    assert not (tmp_path / "ohhell.sqlite3").exists()


@pytest.mark.parametrize("name", ["long.csv", "made-flags.csv", "scorecards.xlsx", "totals.csv"])
def test_every_untied_pair_of_a_sample_is_scored(name):
    tables = [[seat["total"] for seat in game["seats"]] for game in EXPECTED[name]]
    pairs = sum(a > b for totals in tables for a in totals for b in totals)
    assert json.loads(call(SAMPLES / name, "--warm-up", 0, "--json"))["pairs"] == pairs


def test_games_are_replayed_in_order_of_play_and_names_are_folded(measure):
    games = [
        record("2026-03-14", Ana=9, Bart=5, Els=3, Gus=1),
        record("2026-03-14", "20:00:00", ANA=9, bart=5, Els=1),
        record("2026-03-07", ana=9, Bart=1),
    ]
    results = [measure(json.dumps(games), "--warm-up", count) for count in (1, 2)]
    assert [(result["pairs"], result["people"]) for result in results] == [(9, 4), (6, 4)]


def test_someone_absent_ranks_last(measure):
    games = [record("2026-03-07", Ana=9, Bart=1), record("2026-03-14", absent="Ana", Ana=9, Bart=1)]
    assert measure(json.dumps(games), "--warm-up", 1)["accuracy"] == 0


def test_bots_are_never_rated(monkeypatch):
    data = json.dumps(record("2026-03-07", Ana=9, Bot=5, Els=1)).encode()
    outcome = importer.read_file(data, ReadOptions(), lambda share: None)
    outcome.reading.games = [replace(outcome.reading.games[0], bots={1: "normal"})]
    monkeypatch.setattr(backtest_ratings, "read_given_file", lambda given: outcome)
    result = json.loads(call("games.json", "--warm-up", 0, "--json"))
    assert (result["pairs"], result["people"]) == (1, 2)


def test_a_misspelt_name_is_pointed_out_and_can_be_merged(measure, capsys):
    games = json.dumps([record("2026-03-07", Ana=9, Chloé=1), record("2026-03-14", Ana=9, Cloé=2)])
    assert measure(games)["people"] == 3
    assert "--same" in capsys.readouterr().err
    assert measure(games, "--same", "Cloé=Chloé")["people"] == 2


def test_without_json_the_figures_stand_beside_those_of_a_coin():
    assert "(a coin gets 0.6931" in call(SAMPLES / "totals.csv", "--warm-up", 0)


def test_a_warm_up_that_takes_every_game_is_explained():
    assert "Lower --warm-up" in call(SAMPLES / "totals.csv")
    result = json.loads(call(SAMPLES / "totals.csv", "--json"))
    assert (result["pairs"], result["accuracy"], result["log_loss"]) == (0, None, None)


@pytest.mark.parametrize(
    ("name", "said"), [("impossible-tricks.csv", "line 3"), ("missing.csv", "Cannot read")]
)
def test_a_refused_file_exits_with_1_and_says_why(name, said, capsys):
    with pytest.raises(SystemExit, match="1"):
        call_command("backtest_ratings", str(SAMPLES / name), "--json")
    printed = capsys.readouterr()
    assert said in printed.err
    assert json.loads(printed.out)["problems"][0]["level"] == "error"


@pytest.mark.parametrize("option", ["--warm-up=-1", "--warm-up=many", "--same=Ana"])
def test_a_bad_option_is_named(option):
    with pytest.raises(CommandError, match=option.partition("=")[0]):
        call(SAMPLES / "totals.csv", option)
