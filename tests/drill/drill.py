import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg

from games.packing import unpack_cards
from tests.drill.faults import FAULTS, WITHOUT_REDIS
from tests.drill.players import Conditions, DrillTable
from tests.support.processes import eventually, explain
from tests.support.replay import check_record
from tests.support.servers import production_stack


def run_drill(folder, games, max_cards):
    """Play through every fault, check what must hold, and return the figures."""
    conditions = Conditions()
    with production_stack(folder, OHHELL_THROTTLE="off") as stack:
        accounts = [stack.web.register(f"player{number}") for number in range(min(games, 12))]
        tables = [
            # A quarter of the tables have no bots, and so keep moving without a worker.
            DrillTable(
                [accounts[(game + seat) % len(accounts)] for seat in range(2 if game % 4 else 4)],
                {"max_cards": max_cards},
                conditions,
            )
            for game in range(games)
        ]
        started = time.monotonic()
        recovery = _play_through_faults(stack, tables, conditions)
        seconds = time.monotonic() - started
        moves = sum(map(check_game, tables))
        with psycopg.connect(stack.postgres.url) as database:
            # One statement, since a game may be compacted at any moment.
            rows, packs = database.execute(
                "SELECT (SELECT count(*) FROM games_bid) + (SELECT count(*) FROM games_playedcard),"
                " ARRAY(SELECT cards FROM games_pack)"
            ).fetchone()
            assert rows + sum(len(unpack_cards(cards)) for cards in packs) == moves
        logs = "".join(part.log.read_text() for part in (stack.web, stack.worker, stack.beat))
        assert not any(client.headers["Authorization"].split()[1] in logs for client in accounts)
    without_redis = {
        fault.__name__: conditions.move_seconds[fault.__name__] for fault in WITHOUT_REDIS
    }
    assert all(conditions.moved_during[name] for name in without_redis)
    return {
        "games": games,
        "seconds": round(seconds),
        "moves": moves,
        "acknowledged_moves": sum(len(table.acknowledged) for table in tables),
        "streamed_events": sum(len(table.streamed) for table in tables),
        "retries": dict(Counter(conditions.retries)),
        "moves_without_redis": {
            name: {"count": len(times), "slowest_seconds": round(max(times), 2)}
            for name, times in without_redis.items()
        },
        "seconds_until_every_game_moved_again": recovery,
    }


def _play_through_faults(stack, tables, conditions):
    length = 4 * sum(cards + 1 for cards in tables[0].view["hand_sizes"])
    recovery = {}
    with ThreadPoolExecutor(2 * len(tables)) as pool:
        clients = [pool.submit(job) for table in tables for job in (table.play, table.listen)]

        def wait_for(check, what):
            def check_while_all_live():
                for part in vars(stack).values():
                    assert part.popen.poll() is None, f"{part.log.stem} ended before {what}."
                for client in clients:
                    if client.done():
                        client.result()
                return check()

            eventually(check_while_all_live, what, timeout=300)

        def allow(moves, fault):
            conditions.moves_allowed, conditions.fault = moves, fault

        def progressed(before, limit):
            now = [table.view["move_number"] for table in tables]
            return all(new > old or new >= limit for old, new in zip(before, now, strict=True))

        try:
            # Each fault gets its own stretch of every game, so none finds the games over.
            for stretch, fault in enumerate(FAULTS, 1):
                limit = length * stretch // (len(FAULTS) + 1)
                fault(stack, partial(allow, limit, fault.__name__))
                conditions.fault, mended = None, time.monotonic()
                before = [table.view["move_number"] for table in tables]
                wait_for(partial(progressed, before, limit), f"play after {fault.__name__}")
                recovery[fault.__name__] = round(time.monotonic() - mended, 1)
                wait_for(partial(progressed, [length] * len(tables), limit), "the stretch's end")
                assert all(table.view["status"] == "playing" for table in tables)
            allow(length, None)
            wait_for(lambda: all(client.done() for client in clients), "every game to finish")
            for client in clients:
                client.result()
        except BaseException as failure:
            explain(failure)
            conditions.stopped = True
            stack.web.kill()
            raise
    return recovery


def check_game(table):
    client = table.people[0]
    record = client.get(f"{table.path}record/").json()
    assert record["status"] == "finished"
    check_record(record)
    log = client.get(f"{table.path}events/?page_size=1000").json()
    assert log["next"] is None
    assert table.streamed == log["results"]
    moves = [event for event in log["results"] if "made_by" in event]
    assert [move["move_number"] for move in moves] == list(range(len(moves)))
    fields = ("seat", "move_number", "bid", "card")
    assert table.acknowledged == [
        {name: move[name] for name in fields if name in move}
        for move in moves
        if move["made_by"] == "player"
    ]
    recorded = [card for round in record["rounds"] for t in round["tricks"] for card in t["cards"]]
    assert recorded == [move["card"] for move in moves if "card" in move]
    return len(moves)
