"""Whether requests slow down as games pile up, and the bytes a game takes.

Run as `python -m tests.bench.scale`. It builds two databases, of 10,000 and of 100,000 games, and
asks a server on each in turn. The measured player and league have the same games in both.
"""

import statistics
import sys
import time
from collections import defaultdict
from datetime import date, timedelta
from functools import partial
from random import Random

from django.db import connection

from tests.bench.stack import SETTINGS, bench_stack, new_person, new_table, next_move, report
from tests.support.servers import Server

SMALL, LARGE, CARD_BY_CARD, IN_THE_LEAGUE = 10_000, 100_000, 1_000, 300
# Within one round, since the two servers would deal the next one differently.
OPEN_GAMES, MOVES_A_GAME = 3, 50
BETWEEN_VACUUMS = 20
COPIED = ("Game", "Seat", "Round", "Bid", "Trick", "PlayedCard", "Event")


def sql(statement, *parameters):
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters or None)
        return cursor.fetchone()[0] if cursor.description else None


def grown_by(grow):
    before = sql("SELECT pg_database_size(current_database())")
    grow()
    return sql("SELECT pg_database_size(current_database())") - before


def totals_only(count, people, random):
    from games.records.imports.outcome import Outcome
    from games.records.reading import ReadGame, Reading
    from games.records.sheet import Sheet, SheetSeat
    from games.rules import resolve_rules

    rules = resolve_rules(4)
    games = [
        ReadGame(
            Sheet(
                rules,
                [SheetSeat(name, random.randint(0, 200)) for name in random.sample(people, 4)],
                played_on=date(2024, 1, 1) + timedelta(days=random.randrange(900)),
            )
        )
        for _ in range(count)
    ]
    return Outcome(Reading(games))


def add_totals_only(count, random):
    from games.records.imports.destinations import Destination
    from games.records.imports.jobs import store_at_once

    for start in range(0, count, 1000):
        outcome = totals_only(min(1000, count - start), [f"P{n}" for n in range(40)], random)
        store_at_once(outcome, Destination(new_person()[0]), id, "games.csv")


def play_a_game(random):
    from games.models import Seat
    from games.online.moves import make_move

    game_id, tokens = new_table()
    players = [seat.player for seat in Seat.objects.filter(game=game_id)]
    while turn := next_move(game_id, random):
        seat, move = turn
        make_move(game_id, players[seat], move["move_number"], move.get("bid", move.get("card")))
    return game_id, players[0], tokens[0]


def keep_as_original(game_id):
    """Set its rows aside, since the game itself is compacted while it is being copied."""
    of_rounds = "round_id IN (SELECT id FROM games_round WHERE game_id = %s)"
    own = {"Game": "id = %s", "Bid": of_rounds, "Trick": of_rounds, "PlayedCard": of_rounds}
    for name in COPIED:
        rows = f"SELECT * FROM games_{name} WHERE {own.get(name, 'game_id = %s')}"
        sql(f"CREATE TEMP TABLE original_{name} AS {rows}", game_id)


def copy_original(first, last, stand_in):
    """Playing them all would take an hour. The copies have its rows, and ended a minute ago.

    Their seats have no people, and `stand_in` is the player of every event that names one.
    """
    from games import models

    numbers = "generate_series(%s::int, %s::int) n"
    sql(f"CREATE TEMP TABLE copies AS SELECT n, gen_random_uuid() id FROM {numbers}", first, last)
    shifted = "{} + copies.n * 1000000::bigint"
    shared = {
        "game_id": "copies.id",
        "round_id": shifted.format("round_id"),
        "seat_id": shifted.format("seat_id"),
    }
    own = {
        "Game": {
            "id": "copies.id",
            "join_code": "left(copies.id::text, 16)",
            "ended_at": "now() - interval '1 minute'",
        },
        "Seat": {"id": shifted.format("t.id"), "player_id": "NULL"},
        "Round": {"id": shifted.format("t.id")},
        "Event": {"player_id": f"CASE WHEN player_id IS NOT NULL THEN '{stand_in.id}'::uuid END"},
    }
    for name in COPIED:
        meta, new = getattr(models, name)._meta, shared | own.get(name, {})
        columns = [f.column for f in meta.concrete_fields if not f.primary_key or "id" in new]
        values = ", ".join(new.get(column, f't."{column}"') for column in columns)
        listed = ", ".join(f'"{column}"' for column in columns)
        # Each game starts when the one before is a seventh through, so that their rows mingle and
        # those that compaction leaves are scattered, as on a server.
        progress = "cume_dist() OVER (PARTITION BY copies.n ORDER BY t.id)"
        source = f"FROM original_{name} t, copies ORDER BY {progress} + copies.n / 7.0"
        sql(f"INSERT INTO {meta.db_table} ({listed}) SELECT {values} {source}")
    sql("DROP TABLE copies")


def stored_bytes():
    """Of every table's files, with its indexes and TOAST, and whatever space is free in them."""
    tables = "pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace"
    return int(sql(f"SELECT sum(pg_total_relation_size(oid)) FROM {tables}"))


def add_card_by_card(game_id, count):
    """Add copies a few at a time, and return the bytes that one takes.

    The real task compacts them, and a plain VACUUM then does what autovacuum would. It returns no
    space, so `card_by_card` includes all that the later games have not reused.
    """
    from games.models import Game
    from games.online.tasks import compact

    keep_as_original(game_id)
    stand_in, sizes, seconds, grown = new_person()[0], {}, 0, []
    # Start without dead rows, or the copies would get that space for nothing.
    sql("UPDATE games_game SET ended_at = ended_at - interval '1 minute'")
    compact()
    sql("VACUUM FULL")
    empty = stored_bytes()
    for first in range(1, count + 1, BETWEEN_VACUUMS):
        last = min(first + BETWEEN_VACUUMS - 1, count)
        copy_original(first, last, stand_in)
        sizes.setdefault("card_by_card_before_compaction", (stored_bytes() - empty) // last)
        start = time.perf_counter()
        compact()
        seconds += time.perf_counter() - start
        assert not Game.objects.filter(compacted_at=None).exists()
        sql("VACUUM ANALYZE")
        grown.append((last, stored_bytes() - empty))
    (half, half_way), (_, in_all) = grown[len(grown) // 2], grown[-1]
    sizes["card_by_card"] = in_all // count
    sizes["card_by_card_second_half"] = (in_all - half_way) // (count - half)
    sql("VACUUM FULL")
    sizes["card_by_card_after_vacuum_full"] = (stored_bytes() - empty) // count
    return sizes, round(1000 * seconds / count, 1)


def build_small(random):
    from games.leagues.ratings import update_ratings
    from games.leagues.uploads import IntoLeague
    from games.records.imports.jobs import store_at_once
    from tests.support.clubs import TestClub

    game_id, player, token = play_a_game(random)
    sizes, compaction_ms = add_card_by_card(game_id, CARD_BY_CARD - 1)
    club = TestClub()
    club.club.memberships.create(player=player, name="P0")
    outcome = totals_only(IN_THE_LEAGUE, [f"P{n}" for n in range(16)], random)
    store_at_once(outcome, IntoLeague(club.league), id, "games.csv")
    update_ratings(club.league)
    add_totals_only(SMALL - CARD_BY_CARD - IN_THE_LEAGUE, random)
    reads = {
        "my games": "games/",
        "my turn": "games/?my_turn=true",
        "standings": f"seasons/{club.season.id}/standings/",
        "statistics": f"players/{player.id}/statistics/",
    }
    return reads, token, sizes, compaction_ms


def use_database(name):
    connection.close()
    connection.settings_dict["NAME"] = name


def measure(servers, reads, token, games, random):
    from games.online.compaction import compact_due_games
    from games.online.wakeups import sweep

    seconds = defaultdict(lambda: defaultdict(list))

    def timed(what, size, call):
        start = time.perf_counter()
        answer = call()
        seconds[what][size].append(time.perf_counter() - start)
        assert answer is None or answer.status_code == 200, answer.text

    clients = {size: server.client(token) for size, server in servers.items()}
    for game in games * MOVES_A_GAME:
        seat, move = next_move(game[0], random)
        mover = {"Authorization": f"Bearer {game[1][seat]}"}
        for size, client in clients.items():
            timed(
                "move",
                size,
                partial(client.post, f"games/{game[0]}/moves/", json=move, headers=mover),
            )
            for what, path in reads.items():
                timed(what, size, partial(client.get, path))
    for _ in range(10):
        for size, database in ((SMALL, "small"), (LARGE, "postgres")):
            use_database(database)
            for _ in range(30):
                timed("sweeper", size, sweep)
                timed("compaction, with nothing due", size, compact_due_games)
    for what, by_size in seconds.items():
        small, large = (1000 * statistics.median(by_size[size]) for size in (SMALL, LARGE))
        yield (
            what,
            {
                "small_ms": round(small, 2),
                "large_ms": round(large, 2),
                "ratio": round(large / small, 2),
            },
        )


def main():
    with bench_stack() as stack:
        for process in (stack.web, stack.worker, stack.beat):
            process.kill()
        random = Random(1)
        print("building 10,000 games", file=sys.stderr)
        reads, token, sizes, compaction_ms = build_small(random)
        games = [new_table(min_cards=12) for _ in range(OPEN_GAMES)]
        sql("VACUUM ANALYZE")
        use_database("template1")
        sql("CREATE DATABASE small TEMPLATE postgres")
        use_database("postgres")
        print("building 100,000 games", file=sys.stderr)
        sizes["totals_only"] = grown_by(partial(add_totals_only, LARGE - SMALL, random)) // (
            LARGE - SMALL
        )
        sql("VACUUM ANALYZE")
        assert sql("SELECT count(*) FROM games_game") == LARGE + OPEN_GAMES
        urls = {"DATABASE_URL": stack.postgres.url_of("small"), "REDIS_URL": stack.redis.url}
        with Server(stack.web.data.parent, **SETTINGS, **urls) as small, stack.web as large:
            timings = dict(measure({SMALL: small, LARGE: large}, reads, token, games, random))
    report(
        {
            **timings,
            "bytes_a_game": sizes,
            "bytes_per_game": sizes["card_by_card"],
            "compaction_ms_a_game": compaction_ms,
        }
    )


if __name__ == "__main__":
    main()
