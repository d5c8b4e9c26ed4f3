"""Records that this web process is up, so that downtime can be given back to the clocks."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from django.db import Error as DatabaseError
from django.db import connection

from games.online.uptime import PULSE, record_pulse


async def keep_pulse() -> None:
    # Driven by the event loop: when that hangs, nobody can move either.
    with ThreadPoolExecutor(1, thread_name_prefix="Pulse") as thread:
        while True:
            await asyncio.get_running_loop().run_in_executor(thread, _beat)
            await asyncio.sleep(PULSE.total_seconds())


def _beat() -> None:
    try:
        record_pulse()
    except DatabaseError:
        # The missing pulse is the record of it.
        connection.close()
