"""Each fault breaks the stack, and has mended it when it returns. `play` lets the games go on."""

import signal
import time

import httpx
import psycopg
from redis import Redis

from tests.drill.players import PAUSE
from tests.support.processes import eventually

OUTAGE_SECONDS = 3
# Without it, a process could play its whole stretch of the games and never be caught in a move.
_SLOW_MOVES = """
    CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN PERFORM pg_sleep(0.3); RETURN NULL; END';
    CREATE TRIGGER linger AFTER UPDATE ON games_game FOR EACH ROW
    WHEN (NEW.last_event <> OLD.last_event AND current_setting('application_name') = '{name}')
    EXECUTE FUNCTION linger()
"""


def _kill_in_a_move(stack, play, process, name):
    """Kill the process while it has changed a game and not committed, and start it again."""
    lingering = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
    with psycopg.connect(stack.postgres.url, autocommit=True) as database:

        def caught():
            process.send(signal.SIGSTOP)
            if database.execute(lingering).fetchone():
                return True
            process.send(signal.SIGCONT)
            return False

        database.execute(_SLOW_MOVES.format(name=name))
        play()
        eventually(caught, f"the {name} to be in a move")
        process.kill()
        database.execute("DROP FUNCTION linger CASCADE")
    process.start()


def kill_the_worker_mid_task(stack, play):
    _kill_in_a_move(stack, play, stack.worker, "worker")


def kill_the_web_process_mid_move(stack, play):
    _kill_in_a_move(stack, play, stack.web, "web")


def _with_tasks_queued(stack, play, act):
    redis = Redis.from_url(stack.redis.url)

    def bot_turns():
        return [task for task in redis.lrange("turns", 0, -1) if b"games.advance" in task]

    def turns_pile_up():
        stack.worker.send(signal.SIGSTOP)
        time.sleep(1)
        if len(bot_turns()) > 1:
            return True
        # A busy web process may have given up on sending them, and only a sweep does so again.
        stack.worker.send(signal.SIGCONT)
        return False

    stack.worker.send(signal.SIGSTOP)
    play()
    eventually(turns_pile_up, "bot turns in the queue")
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
    # Every table has woken by then, and those with bots are far from the stretch's end.
    time.sleep(1.2 * PAUSE)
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
