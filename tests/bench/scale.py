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


def copy_game(game_id, copies):
    """Playing them all would take an hour. The copies have its rows, events too, but no people."""
    from games import models

    sql(
        "CREATE TEMP TABLE copies AS SELECT n, gen_random_uuid() id FROM generate_series(1, %s) n",
        copies,
    )
    shifted = "{} + copies.n * 1000000::bigint"
    own = {
        "game_id": "copies.id",
        "round_id": shifted.format("round_id"),
        "seat_id": shifted.format("seat_id"),
        "player_id": "NULL",
        "join_code": "left(copies.id::text, 16)",
    }
    for name in ("Game", "Seat", "Round", "Bid", "Trick", "PlayedCard", "Event"):
        meta = getattr(models, name)._meta
        columns = [field.column for field in meta.concrete_fields]
        new = own | {"id": "copies.id" if name == "Game" else shifted.format("t.id")}
        mine = "t.game_id = %s" if "game_id" in columns else "t.id = %s"
        if "round_id" in columns:
            mine = "round_id IN (SELECT id FROM games_round WHERE game_id = %s)"
        values = ", ".join(new.get(column, f't."{column}"') for column in columns)
        listed = ", ".join(f'"{column}"' for column in columns)
        source = f"FROM {meta.db_table} t, copies WHERE {mine} ORDER BY copies.n, t.id"
        sql(f"INSERT INTO {meta.db_table} ({listed}) SELECT {values} {source}", game_id)


def build_small(random):
    from games.leagues.ratings import update_ratings
    from games.leagues.uploads import IntoLeague
    from games.records.imports.jobs import store_at_once
    from tests.support.clubs import TestClub

    game_id, player, token = play_a_game(random)
    sizes = {
        "card_by_card": grown_by(partial(copy_game, game_id, CARD_BY_CARD - 1)) // CARD_BY_CARD
    }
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
    return reads, token, sizes


def use_database(name):
    connection.close()
    connection.settings_dict["NAME"] = name


def measure(servers, reads, token, games, random):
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
        reads, token, sizes = build_small(random)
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
    report({**timings, "bytes_a_game": sizes})


if __name__ == "__main__":
    main()
