"""Files to import, and what came of them."""

import json
from random import Random

from tests.support.processes import ROOT

SAMPLES = ROOT / "tests/sheets/samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())


def sample(name):
    return (SAMPLES / name).read_bytes()


def totals_file(*names, games=1):
    random = Random(len(names))
    rows = [
        ",".join(["2026-01-01", *(str(random.randint(40, 199)) for _ in names)])
        for _ in range(games)
    ]
    return "\n".join([f"Date,{','.join(names)}", *rows])


LARGE = totals_file("Bart", "Chloé", "Dirk", games=1500)


def stored_games(person):
    games = person.get("games/?page_size=200").ok()["results"][::-1]
    return [
        {
            "played_on": game["played_on"],
            "seats": [
                {key: seat[key] for key in ("name", "total", "place")} for seat in game["seats"]
            ],
        }
        for game in games
    ]


def codes(answer):
    return [problem["code"] for problem in answer.ok()["report"]["problems"]]
