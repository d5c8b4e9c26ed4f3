"""The status of Celery beat and of each queue's workers."""

import time
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.online.overdue import count_overdue_games
from ohhell.status.parts import State, Verdict, started_within, time_since
from ohhell.task_figures import BEAT, Figures

# Beat reports every 5 seconds, and sends a task to `turns` every second and to `jobs` every 10.
SILENT_AFTER_SECONDS = {BEAT: 20, "turns": 20, "jobs": 45}
BEHIND_AFTER_SECONDS = {"turns": 5, "jobs": 20}
# A worker's first start compiles the bots.
TIME_TO_START = timedelta(minutes=1)


def check_redis(figures: Figures | None) -> Verdict:
    if figures:
        return Verdict(State.OK, _("Redis answers."))
    return Verdict(
        State.PROBLEM,
        _("Redis does not answer. People can move, but bots, deadlines, mail and imports wait."),
        _(
            "Start or restart Redis. If it is running, check REDIS_URL; the server's log has the "
            "reason. With Docker Compose, run `docker compose restart redis`. Nothing is lost "
            "meanwhile."
        ),
    )


def check_beat(figures: Figures | None) -> Verdict:
    if figures is None:
        return _without_redis()
    if _is_alive(figures, BEAT):
        return Verdict(
            State.OK, _("It is running. It keeps time for deadlines, reminders and retries.")
        )
    if _is_starting(figures):
        return _starting()
    return Verdict(
        State.PROBLEM,
        f"{_('It is not running, so deadlines, reminders and retries wait.')} "
        f"{_last_sign(figures, BEAT)}",
        _restart("celery -A ohhell beat", "beat"),
    )


def check_queue(figures: Figures | None, queue: str) -> Verdict:
    if figures is None:
        return _without_redis()
    if _is_alive(figures, queue):
        return _check_pace(figures, queue)
    if _is_starting(figures):
        return _starting()
    if not _is_alive(figures, BEAT):
        return Verdict(
            State.UNKNOWN,
            _("Without the scheduler it may simply have nothing to do."),
            _("Get the scheduler running first."),
        )
    effects = {
        "turns": _("No worker is taking this work, so bots do not move and no turn runs out."),
        "jobs": _("No worker is taking this work, so mail, imports, ratings and reviews wait."),
    }
    return Verdict(
        State.PROBLEM,
        f"{effects[queue]} {_last_sign(figures, queue)}",
        _restart("celery -A ohhell worker", f"worker-{queue}"),
    )


def _check_pace(figures: Figures, queue: str) -> Verdict:
    if started_within(TIME_TO_START):
        return Verdict(State.OK, _("This work is being done."))
    if (delay := figures.last_delay(queue)) > BEHIND_AFTER_SECONDS[queue]:
        return Verdict(
            State.PROBLEM,
            _("The workers are behind: the latest task waited %(seconds)s seconds.")
            % {"seconds": round(delay)},
            _("If this lasts, give the workers more processes, or add a worker.")
            if settings.REDIS_URL
            else _("If this lasts, close other programs on this computer, or use a faster one."),
        )
    if queue == "turns" and (games := count_overdue_games()):
        summary = ngettext(
            "A worker is running, but %(count)s game is stuck.",
            "A worker is running, but %(count)s games are stuck.",
            games,
        )
        return Verdict(
            State.PROBLEM,
            summary % {"count": games},
            _("If this lasts, look in the log for errors with `game=` in them."),
        )
    return Verdict(State.OK, _("This work is being done, without delay."))


def _is_alive(figures: Figures, part: str) -> bool:
    return time.time() - (figures.last_seen(part) or 0) < SILENT_AFTER_SECONDS[part]


def _is_starting(figures: Figures) -> bool:
    redis_is_new = settings.REDIS_URL and time.time() - figures.since < SILENT_AFTER_SECONDS[BEAT]
    return bool(redis_is_new) or started_within(TIME_TO_START)


def _starting() -> Verdict:
    return Verdict(
        State.UNKNOWN,
        _("It has not reported yet, which is normal just after a start."),
        _("Look again in a minute."),
    )


def _without_redis() -> Verdict:
    return Verdict(State.UNKNOWN, _("It cannot work or report while Redis does not answer."))


def _last_sign(figures: Figures, part: str) -> str:
    if (seen := figures.last_seen(part)) is None:
        return _("It has not been heard from.")
    moment = datetime.fromtimestamp(seen, UTC)
    return _("It was last heard from %(time)s ago.") % {"time": time_since(moment)}


def _restart(command: str, service: str) -> str:
    if not settings.REDIS_URL:
        return _("Stop ohhell and start it again. Games carry on where they were.")
    return _(
        "Start or restart `%(command)s`, with the same settings as the server. With Docker "
        "Compose, run `docker compose restart %(service)s`; if that does not help, "
        "`docker compose logs %(service)s` says why."
    ) % {"command": command, "service": service}
