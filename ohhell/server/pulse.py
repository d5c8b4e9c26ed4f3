"""Records that this web process is up, so that downtime can be given back to the clocks."""

import asyncio
import logging
from concurrent.futures import Executor

from django.db import Error as DatabaseError
from django.db import connection

from games.online.uptime import PULSE, record_pulse

logger = logging.getLogger(__name__)


async def keep_pulse(request_threads: Executor) -> None:
    """It queues with the moves, so a server too busy to take them counts as down."""
    while True:
        await asyncio.get_running_loop().run_in_executor(request_threads, _beat)
        await asyncio.sleep(PULSE.total_seconds())


def _beat() -> None:
    try:
        record_pulse()
    except DatabaseError:
        # The missing pulse is the record of it.
        connection.close()
    except Exception:
        logger.exception("The pulse failed.")
