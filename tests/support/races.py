from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection


def race(*calls):
    """Start the calls together, each on its own thread and database connection."""
    start = Barrier(len(calls))

    def run(call):
        try:
            connection.ensure_connection()
            start.wait()
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
