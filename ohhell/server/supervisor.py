"""Starts, replaces and stops the web processes of `serve --workers`.

uvicorn's own supervisor takes no subclass of its server, which is what closes the streams. It also
gives every worker the same socket, kills one that is slow to answer a ping, and leaves them all
running when it is killed itself.
"""

import logging
import multiprocessing
import signal
import socket
import time
from collections.abc import Callable, Sequence
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

from ohhell.metrics import forget_worker, shared_metrics_folder
from ohhell.server.web_process import run_worker

logger = logging.getLogger(__name__)

# Well over the 5 seconds that a worker gives its requests, and the 4 that its chores may take.
STOP_SECONDS = 20


class WorkerDidNotStart(Exception):
    pass


class _Worker:
    def __init__(self, number: int, listener: socket.socket, *arguments: Any) -> None:
        # A fork would copy the locks that this process's other threads hold.
        spawn = multiprocessing.get_context("spawn")
        self._number = number
        self._ready, ready = spawn.Pipe(duplex=False)
        self.process = spawn.Process(target=run_worker, args=(number, listener, ready, *arguments))
        # The worker inherits this, so Ctrl-C prints no traceback while it is still importing.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            with ready:
                self.process.start()
        finally:
            signal.signal(signal.SIGINT, handler)

    def wait_until_ready(self) -> None:
        try:
            with self._ready:
                self._ready.recv()
        except EOFError:
            self.process.join()
            raise WorkerDidNotStart(f"{self.describe_end()} before it could serve.") from None

    def describe_end(self) -> str:
        code = self.process.exitcode or 0
        cause = f"signal {-code}" if code < 0 else f"exit code {code}"
        return f"Web process {self._number} (pid {self.process.pid}) ended with {cause}"


def supervise(
    listeners: Sequence[socket.socket],
    changed_settings: dict[str, Any],
    on_ready: Callable[[], None],
) -> None:
    """Keep a worker on each listener, until KeyboardInterrupt or `WorkerDidNotStart`.

    The listeners stay open here, so the connections for a worker that died wait for the next one.
    """
    with shared_metrics_folder() as folder:

        def start(number: int) -> _Worker:
            return _Worker(number, listeners[number - 1], changed_settings, folder)

        try:
            workers = {number: start(number) for number in range(1, len(listeners) + 1)}
            for worker in workers.values():
                worker.wait_until_ready()
            on_ready()
            while True:
                _replace_ended(workers, start, folder)
        finally:
            for listener in listeners:
                listener.close()
            _stop_workers()


def _replace_ended(
    workers: dict[int, _Worker], start: Callable[[int], _Worker], metrics_folder: Path | None
) -> None:
    sentinels = wait([worker.process.sentinel for worker in workers.values()])
    ended = [number for number, worker in workers.items() if worker.process.sentinel in sentinels]
    for number in ended:
        process = workers[number].process
        process.join()
        if metrics_folder and process.pid:
            forget_worker(metrics_folder, process.pid)
        logger.warning("%s. Starting another.", workers[number].describe_end())
        workers[number] = start(number)
    for number in ended:
        workers[number].wait_until_ready()


def _stop_workers() -> None:
    processes, deadline = multiprocessing.active_children(), time.monotonic() + STOP_SECONDS
    try:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join(max(0, deadline - time.monotonic()))
    finally:
        # A second Ctrl-C gets here without the wait.
        for process in multiprocessing.active_children():
            logger.warning("Killing the web process with pid %s: it has not stopped.", process.pid)
            process.kill()
            process.join()
