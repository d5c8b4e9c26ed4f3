"""Whether a tournament's answers slow down with its entrants.

Run as `python -m tests.bench.tournaments`. Besides one entrant who plays the daily tournament, each
has a finished entry with that one's bids and review.
"""

import statistics
import time
from copy import copy
from random import Random

from django.db import connection
from django.test.utils import setup_test_environment

from tests.bench.stack import bench_stack, report

SIZES, REQUESTS = (10, 1000, 10_000), 21


def add_entrants(tournament, played, count, random):
    from games.models import Bid, Review, Round
    from tests.support.tournaments import add_results

    own = played.seats.get(number=0)
    seats = add_results(tournament, {f"P{each}": random.randint(-20, 70) for each in range(count)})

    def copies(row, **changes):
        for index in range(count):
            twin = copy(row)
            twin.pk = None
            for name, values in changes.items():
                setattr(twin, name, values[index])
            yield twin

    Review.objects.bulk_create(copies(own.review, seat=seats), batch_size=500)
    for bid in own.bids.select_related("round"):
        rounds = Round.objects.bulk_create(copies(bid.round, game=[seat.game for seat in seats]))
        Bid.objects.bulk_create(copies(bid, round=rounds, seat=seats))
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")


def median_ms(client, path):
    times = []
    for _ in range(REQUESTS):
        start = time.perf_counter()
        client.get(path).raise_for_status()
        times.append(time.perf_counter() - start)
    return round(1000 * statistics.median(times), 1)


def main(stack):
    from games.records.reviews import review_a_round
    from tests.support.people import Person
    from tests.support.tournaments import TestTournament

    # The one real entrant plays through Django's test client.
    setup_test_environment()
    stack.worker.kill()
    ana = Person("ana")
    tournament = TestTournament.daily(ana)
    table = tournament.play(ana)
    tournament.play_par()
    while review_a_round():
        pass
    client = stack.web.client(ana.token)
    # Checking an answer against the schema takes longer than making it.
    client.event_hooks["response"] = []
    paths = {
        "standings, the first 50": f"{tournament.path}standings/?limit=50",
        "standings, the first 1,000": f"{tournament.path}standings/",
        "the daily tournament": "tournaments/daily/",
        "a comparison": f"{tournament.path}comparison/",
    }
    figures, entered = {}, 1
    for size in SIZES:
        add_entrants(tournament.row, table.game, size - entered, Random(size))
        figures[size], entered = (
            {name: median_ms(client, path) for name, path in paths.items()},
            size,
        )
    report({"median_ms_by_entrants": figures})


if __name__ == "__main__":
    with bench_stack() as running:
        main(running)
