"""Time and memory to import an export of many online games, and to undo that.

Run as `python -m tests.bench.exports GAMES`, with `--postgresql` for a throwaway PostgreSQL.
With `--upload`, the file goes through the API of a production stack instead of the command.
"""

import argparse
import json
import os
import re
import subprocess
import time
from contextlib import ExitStack
from datetime import date, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from games.rules import RoundState, deal_round, resolve_rules
from tests.support.processes import clean_environment
from tests.support.servers import MANAGE, production_stack
from tests.support.services import services

SEATS, DEALS = 4, 50


def played_round(rules, number, cards, random):
    dealer = number % SEATS
    deal = deal_round(rules, number, seats=SEATS, cards=cards, dealer=dealer, random=random)
    state = RoundState.start(rules, number, deal)
    while state.turn is not None:
        state = state.after(state.turn, random.choice(state.legal_bids() or state.legal_cards()))
    return {
        "number": number,
        "cards": cards,
        "dealer": dealer,
        "trump": state.trump,
        "doubled": False,
        "trump_card": deal.trump_card,
        "hands": deal.hands,
        "bids": state.bids,
        "tricks": [
            {"leader": t.leader, "cards": t.cards, "winner": t.winner} for t in state.tricks
        ],
        "tricks_won": state.tricks_won,
        "made": [bid == won for bid, won in zip(state.bids, state.tricks_won, strict=True)],
        "scores": state.scores(),
        "flags": [],
    }


def write_export(path, games):
    """Games of the default rules. A few are played, and repeated under other dates and names."""
    rules, random = resolve_rules(SEATS), Random(1)
    played = [
        [played_round(rules, n, cards, random) for n, cards in enumerate(rules.hand_sizes(), 1)]
        for _ in range(DEALS)
    ]
    with path.open("w") as file:
        file.write('{"format": "ohhell-games", "version": 1, "games": [')
        for number in range(games):
            record = {
                "format": "ohhell-game",
                "version": 1,
                "kind": "online",
                "played_on": str(date(2000, 1, 1) + timedelta(number // 10)),
                "rules": rules.to_json(),
                "seats": [{"name": f"Player {each}"} for each in random.sample(range(200), SEATS)],
                "rounds": played[number % DEALS],
            }
            file.write(",\n"[not number :] + json.dumps(record, separators=(",", ":")))
        file.write("\n]}\n")
    print(f"{games:,} games of {len(played[0])} rounds, {path.stat().st_size / 2**20:.0f} MB")


def run_command(what, env, *arguments):
    start = time.perf_counter()
    with subprocess.Popen([*MANAGE, *arguments], env=env, stdout=subprocess.PIPE) as process:
        output = process.stdout.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, output[-2000:]
    print(f"{what:20} {time.perf_counter() - start:7.1f} s {usage.ru_maxrss / 1024:5.0f} MB")
    return output


def by_command(path, env):
    subprocess.run([*MANAGE, "migrate"], env=env, check=True, capture_output=True)
    run_command("dry run", env, "import_games", path, "--dry-run")
    output = run_command("import", env, "import_games", path)
    run_command("undo", env, "imports", "--undo", re.search(r"--undo (\S+)", output)[1])


def peak_megabytes(pid):
    """Of the process, or of its largest child."""
    own = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return max([own, *map(peak_megabytes, children)])


def by_upload(path, stack):
    client, start = stack.web.register("ana"), time.perf_counter()
    with path.open("rb") as file:
        job = client.post("imports/", files={"file": file}, timeout=600).raise_for_status().json()
    print(f"{'upload':20} {time.perf_counter() - start:7.1f} s", end=" ")
    print(f"{peak_megabytes(stack.web.popen.pid):5.0f} MB in the web process")
    while job["report"] is None:
        time.sleep(1)
        job = client.get(f"imports/{job['id']}/").json()
    assert job["status"] == "done", job["report"]["problems"][:3]
    print(f"{'and import':20} {time.perf_counter() - start:7.1f} s", end=" ")
    print(f"{peak_megabytes(stack.worker.popen.pid):5.0f} MB in the worker")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("games", type=int)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--upload", action="store_true")
    given = parser.parse_args()
    with ExitStack() as running:
        folder = Path(running.enter_context(TemporaryDirectory()))
        write_export(path := folder / "games.json", given.games)
        if given.upload:
            return by_upload(path, running.enter_context(production_stack(folder)))
        settings = {"OHHELL_DATA_DIR": folder}
        if given.postgresql:
            settings["DATABASE_URL"] = running.enter_context(services())[0].url
        return by_command(path, clean_environment(**settings))


if __name__ == "__main__":
    main()
