"""Each fault breaks the stack, and has mended it when it returns. `play` lets the games go on."""

import signal
import time

import httpx
import psycopg
from redis import Redis

from tests.support.processes import eventually

OUTAGE_SECONDS = 3


def _kill_in_a_transaction(stack, process, name):
    """Freeze the process until it is caught holding a game's lock, then kill it."""
    locking = """
        SELECT 1 FROM pg_stat_activity JOIN pg_locks USING (pid)
        WHERE application_name = %s AND state = 'idle in transaction'
        AND backend_xid IS NOT NULL AND relation = 'games_seat'::regclass
    """
    with psycopg.connect(stack.postgres.url, autocommit=True) as database:

        def caught():
            process.send(signal.SIGSTOP)
            time.sleep(0.01)
            if database.execute(locking, [name]).fetchone():
                return True
            process.send(signal.SIGCONT)
            return False

        eventually(caught, f"the {name} to be in a transaction")
    process.kill()


def kill_the_worker_mid_task(stack, play):
    play()
    _kill_in_a_transaction(stack, stack.worker, "worker")
    stack.worker.start()


def kill_the_web_process_mid_move(stack, play):
    play()
    _kill_in_a_transaction(stack, stack.web, "web")
    stack.web.start()


def _with_tasks_queued(stack, play, act):
    redis = Redis.from_url(stack.redis.url)

    def bot_turns():
        return [task for task in redis.lrange("turns", 0, -1) if b"games.advance" in task]

    stack.worker.send(signal.SIGSTOP)
    play()
    eventually(lambda: len(bot_turns()) > 1, "bot turns in the queue")
    time.sleep(1)
    act(redis, bot_turns())
    stack.worker.send(signal.SIGCONT)


def flush_redis(stack, play):
    _with_tasks_queued(stack, play, lambda redis, tasks: redis.flushall())


def deliver_tasks_twice(stack, play):
    # Side by side, so that two worker processes take a pair at the same moment.
    def double(redis, tasks):
        redis.rpush("turns", *(copy for task in tasks for copy in (task, task)))

    _with_tasks_queued(stack, play, double)


def restart_redis(stack, play):
    stack.redis.kill()
    play()
    time.sleep(OUTAGE_SECONDS)
    stack.redis.start()


def freeze_redis(stack, play):
    stack.redis.send(signal.SIGSTOP)
    play()
    time.sleep(OUTAGE_SECONDS)
    stack.redis.send(signal.SIGCONT)


def crash_postgresql(stack, play):
    play()
    time.sleep(0.7)
    stack.postgres.kill()
    for _ in range(OUTAGE_SECONDS):
        answer = httpx.get(f"{stack.web.url}/api/v1/lobby/", timeout=30)
        assert (answer.status_code, answer.json()["errors"][0]["code"]) == (503, "unavailable")
        assert httpx.get(f"{stack.web.url}/readyz", timeout=30).json()["database"] == "down"
        time.sleep(1)
    stack.postgres.start()


FAULTS = [
    kill_the_worker_mid_task,
    kill_the_web_process_mid_move,
    flush_redis,
    restart_redis,
    freeze_redis,
    crash_postgresql,
    deliver_tasks_twice,
]
WITHOUT_REDIS = [restart_redis, freeze_redis]
