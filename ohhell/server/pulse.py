"""A heartbeat in the database. Turn deadlines are extended by the length of any gap in it."""

import asyncio
import logging
from concurrent.futures import Executor

from django.db import Error as DatabaseError
from django.db import connection

from games.online.uptime import PULSE, record_pulse

logger = logging.getLogger(__name__)


async def keep_pulse(request_threads: Executor) -> None:
    """Write each pulse on the request threads, so that an overloaded server counts as down."""
    while True:
        await asyncio.get_running_loop().run_in_executor(request_threads, _record_pulse_safely)
        await asyncio.sleep(PULSE.total_seconds())


def _record_pulse_safely() -> None:
    try:
        record_pulse()
    except DatabaseError:
        # Nothing is logged, since the gap in the pulses records the outage. Closing the connection
        # makes the next pulse reconnect.
        connection.close()
    except Exception:
        logger.exception("The pulse failed.")
